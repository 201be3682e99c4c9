family: surname-company
lang: en
