family: check-digit
lang: el
