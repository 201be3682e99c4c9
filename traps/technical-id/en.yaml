family: technical-id
lang: en
