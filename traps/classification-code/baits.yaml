family: classification-code
about: Codes from public classifications and standards, in catalogues, tenders and statistics.
baits:
  standard:
    values: ["ISO 9001:2015", "ISO 14001:2015", "ISO 45001:2018", "ISO/IEC 27001:2022"]
