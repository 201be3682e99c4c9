family: quantity
about: Measurements, totals and ratios whose digits look like phones, cards or postcodes.
baits:
  large-total:
    pattern: "{{number 100000000-999999999 grouped}}"
    mimics: PHONE
