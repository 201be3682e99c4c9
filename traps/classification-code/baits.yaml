family: classification-code
about: Codes from public classifications and standards, in catalogues, tenders and statistics.
# A code drawn from here stands with no subject. Codes paired with their subjects are in the lists of el.yaml and en.yaml.
baits:
  # Activities
  kad:
    values:
      - "56.10.11.01"
      - "47.11.10.01"
      - "55.20.11.06"
      - "62.01.11.04"
      - "41.20.20.01"
      - "56.30.10.04"
      - "46.31.12.00"
      - "49.41.19.00"
      - "43.21.10.00"
      - "73.11.11.00"
      - "10.71.11.00"
      - "70.22.11.00"
      - "68.20.12.00"
      - "52.10.19.00"
    mimics: IP_ADDRESS
  compact-kad:
    values:
      - "56101101"
      - "47111001"
      - "55201106"
      - "62011104"
      - "41202001"
      - "56301004"
      - "46311200"
      - "49411900"
      - "43211000"
      - "73111100"
      - "70221100"
      - "68201200"
    mimics: AFM
  naics:
    values: ["541511", "236220", "561720", "484121", "722511", "541330", "311811", "238220", "423430", "493110"]
  sic:
    values: ["62012", "56101", "41100", "70229", "47910", "68209", "49410", "10710", "82990", "43210"]
    mimics: ADDRESS

  # Purchases and budgets
  cpv:
    values:
      - "30192000-1"
      - "30197630-1"
      - "30125110-5"
      - "33140000-3"
      - { text: "30213100-6", passes: [au.tfn] }
      - "39130000-2"
      - { text: "34350000-5", passes: [ca.sin] }
      - "90910000-9"
      - "79713000-5"
      - { text: "50750000-7", passes: [gr.afm, ca.sin] }
      - "79530000-8"
      - "45233120-6"
      - { text: "66510000-8", passes: [au.tfn] }
    mimics: AFM
  passing-cpv:
    values:
      - { text: "79100000-5", passes: [gr.afm] }
      - { text: "79800000-2", passes: [gr.afm] }
      - { text: "34110000-1", passes: [gr.afm] }
      - { text: "39830000-9", passes: [gr.afm] }
      - { text: "44810000-1", passes: [gr.afm] }
      - { text: "90510000-5", passes: [gr.afm] }
    mimics: AFM
  unspsc:
    values:
      - "43211503"
      - "43211507"
      - "14111507"
      - "44103103"
      - "76111501"
      - "44121701"
      - "43212105"
      - "56101703"
      - "42132203"
    mimics: ACCOUNT_NUMBER
  ale:
    values:
      - "2130289001"
      - "2130205001"
      - "2420989001"
      - "2410102001"
      - "2420204001"
      - "2420403001"
      - "2420201001"
      - "2410301001"
      - "2120201001"
      - { text: "2440101001", passes: [gb.nhs, au.medicare] }
      - "2420301001"
      - "2420405001"
    mimics: PHONE
  kae:
    values:
      - "ΚΑΕ 1329"
      - "ΚΑΕ 1311"
      - "ΚΑΕ 1312"
      - "ΚΑΕ 1611"
      - "ΚΑΕ 1111"
      - "ΚΑΕ 1731"
      - "ΚΑΕ 1381"
      - "ΚΑΕ 1899"
      - "ΚΑΕ 1723"
      - "ΚΑΕ 1439"
      - "ΚΑΕ 7123"
      - "ΚΑΕ 1261"
    mimics: PLATE
  municipal-budget-code:
    pattern: "02.[[10|15|20|30|35|70]].[[6117|6142|6162|6495]].0{{number 1-12 padded}}"
    mimics: IP_ADDRESS

  # Customs
  cn:
    values:
      - "1509 20 00"
      - "0406 90 32"
      - "0409 00 00"
      - "2515 11 00"
      - "2523 29 00"
      - "6907 21 00"
      - "6911 10 00"
      - "7225 11 00"
      - "2201 10 11"
      - "2103 20 00"
    mimics: PHONE
  taric:
    values:
      - "6911100090"
      - "6907210000"
      - "6910100000"
      - { text: "6904100000", passes: [au.medicare] }
      - "6905100000"
      - "2523290000"
      - "2201101100"
      - "2102300000"
      - "6404110000"
      - "7225 11 00 11"
      - "6907 22 00 00"
      - "2106 90 92 85"
    mimics: PHONE
  hts:
    values:
      - { text: "6109.10.0012", passes: [au.medicare] }
      - "8507.60.0020"
      - "8471.30.0100"
      - "8517.13.0000"
      - "9503.00.0073"
      - "6110.20.2079"
      - { text: "9506.91.0030", passes: [gb.nhs] }
      - "3304.99.5000"
      - "8504.40.9580"
      - "6305.33.0010"
    mimics: PHONE

  # Health, for catalogues and statistics only
  icd-10:
    values: ["E11.9", "I10", "J18.9", "N39.0", "M54.5", "K21.9", "I50.0", "J45.9", "E78.0", "N18.3", "S72.0", "H25.9"]
  atc:
    values:
      - "N02BE01"
      - "A10BA02"
      - "C10AA05"
      - "A02BC01"
      - "J01CA04"
      - "M01AE01"
      - "C08CA01"
      - "R03AC02"
      - "B01AC06"
      - "C03CA01"
    mimics: PASSPORT
  cpt:
    values: ["99213", "99214", "80053", "85025", "93000", "71046", "36415", "80061", "83036", "97110"]
    mimics: ADDRESS
  snomed:
    values:
      - { text: "195967001", passes: [gr.afm] }
      - "233604007"
      - "271737000"
      - "396275006"
      - { text: "235595009", passes: [gr.afm] }
      - "709044004"
      - "840539006"
      - "444814009"
    mimics: SSN

  # Places
  nuts:
    values:
      - "EL301"
      - "EL303"
      - "EL307"
      - "EL421"
      - "EL431"
      - "EL434"
      - "EL522"
      - "EL543"
      - "EL612"
      - "EL613"
      - "EL632"
      - "EL651"
  census-area:
    pattern: "E010{{number 1000-32000 padded}}"
    mimics: PASSPORT

  # Waste and chemicals
  waste-code:
    values:
      - "17 01 01"
      - "20 01 21"
      - "15 01 01"
      - "15 01 02"
      - "17 04 05"
      - "20 03 01"
      - "16 06 01"
      - "13 02 05"
      - "20 01 08"
      - "16 01 03"
      - "17 09 04"
      - "19 08 05"
    mimics: DATE_OF_BIRTH
  un-number:
    values: ["UN 1203", "UN 1202", "UN 1263", "UN 1950", "UN 3480", "UN 1791", "UN 1830", "UN 1170"]
    mimics: PLATE
  cas:
    values:
      - "7681-52-9"
      - "1310-73-2"
      - "7664-93-9"
      - "7722-84-1"
      - "13463-67-7"
      - "68891-38-3"
      - "55965-84-9"
      - "138261-41-3"
      - "131860-33-8"
    mimics: SSN

  # Standards
  standard:
    values: ["ISO 9001:2015", "ISO 14001:2015", "ISO 45001:2018", "ISO/IEC 27001:2022"]
  european-standard:
    values:
      - "EN 1436"
      - "EN 1176"
      - "EN 1177"
      - "EN 1317"
      - "EN 1338"
      - "EN 1340"
      - "EN 1090"
      - "EN 1992"
      - "EN 1998"
      - "EN 1838"
    mimics: PLATE
  technical-specification:
    values:
      - "1501-03-02-02-00"
      - "1501-01-01-01-00"
      - "1501-01-02-01-00"
      - "1501-02-04-00-00"
      - "1501-03-03-01-00"
      - "1501-05-03-03-00"
      - "1501-05-03-11-04"
      - "1501-08-01-03-01"
    mimics: PHONE
