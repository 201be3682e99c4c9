family: eponym
about: Diseases, methods and places named after people, and ordinary words that are also names.
baits:
  disease:
    mimics: NAME
  method:
    mimics: NAME
  place:
    mimics: NAME
  word:
    mimics: NAME
