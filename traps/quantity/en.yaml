family: quantity
lang: en
