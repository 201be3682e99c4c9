family: check-digit
lang: en
