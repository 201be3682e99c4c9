family: classification-code
lang: en
