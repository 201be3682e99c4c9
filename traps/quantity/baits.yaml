family: quantity
about: Measurements, totals and ratios whose digits look like phones, cards or postcodes.
baits:
  large-total:
    pattern: "{{number 100000000-999999999 grouped}}"
    mimics: PHONE
  # The same nine digits with no separators, as Greek and American readers would mistake them.
  bare-total:
    pattern: "{{number 400000000-699999999}}"
    mimics: AFM
  row-count:
    pattern: "{{number 400000000-665999999}}"
    mimics: SSN
  spaced-thousands:
    pattern: "{{number 200-699}} ### ###"
    mimics: PHONE
  # Two to seven gigabytes.
  byte-count:
    pattern: "[[210#|2310|69[[3|4|7|8]]#|{{number 201-689}}{{number 2-9}}]]######"
    mimics: PHONE
  long-decimal:
    pattern: "0.[[4#|5{{number 1-5}}]]#############{{number 1-9}}"
    mimics: CARD
  precise-measurement:
    pattern: "{{number 201-989}}.######[[#|]]"
    mimics: PHONE
  decimal-comma:
    pattern: "{{number 2100-2899}},######"
    mimics: PHONE
  # Three readings in a row, as an instrument prints them.
  reading-series:
    pattern: "4{{number 10-39}} 4{{number 10-39}} 4{{number 10-39}}"
    mimics: PHONE
  operating-range:
    pattern: "{{number 25-95}}0-{{number 12-36}}[[00|50]]"
    mimics: PHONE
  # Spelt out beside its test, so that the two agree.
  reference-range:
    mimics: PHONE
  five-digit-amount:
    pattern: "{{number 10431-85999}}"
    mimics: ADDRESS
  # Open water only, so that a drawn point is never a home.
  ionian-coordinates:
    pattern: "[[36|37]].######, [[18|19]].######"
    mimics: PHONE
  atlantic-coordinates:
    pattern: "{{number 42-52}}.######, -{{number 20-39}}.######"
    mimics: PHONE
  # Spelt out beside its landmark.
  landmark-coordinates:
    mimics: PHONE
