family: greeklish
lang: el
