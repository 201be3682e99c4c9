family: date
about: Dates that are nobody's birthday.
baits:
  past-date:
    pattern: "{{number 10-28}}/0{{number 1-9}}/{{number 1962-2003}}"
    mimics: DATE_OF_BIRTH
