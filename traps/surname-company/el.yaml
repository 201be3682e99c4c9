family: surname-company
lang: el
