family: technical-id
lang: el
