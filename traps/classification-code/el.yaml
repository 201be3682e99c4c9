family: classification-code
lang: el
