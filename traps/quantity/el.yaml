family: quantity
lang: el
