family: date
lang: el
