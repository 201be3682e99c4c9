family: date
lang: en
