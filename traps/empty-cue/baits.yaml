family: empty-cue
about: The name of an identifier, such as ΑΦΜ or SSN, with no value beside it.
# One kind for each type that a cue promises. Each template gives its own text: the cue, with the
# innocent token after it where a detector would take that for the value.
baits:
  tax-cue:
    mimics: AFM
  amka-cue:
    mimics: AMKA
  id-card-cue:
    mimics: ID_CARD
  personal-number-cue:
    mimics: PERSONAL_NUMBER
  iban-cue:
    mimics: IBAN
  card-cue:
    mimics: CARD
  account-cue:
    mimics: ACCOUNT_NUMBER
  customer-cue:
    mimics: CUSTOMER_ID
  birth-cue:
    mimics: DATE_OF_BIRTH
  name-cue:
    mimics: NAME
  address-cue:
    mimics: ADDRESS
  email-cue:
    mimics: EMAIL
  phone-cue:
    mimics: PHONE
  ip-cue:
    mimics: IP_ADDRESS
  passport-cue:
    mimics: PASSPORT
  licence-cue:
    mimics: DRIVING_LICENCE
  plate-cue:
    mimics: PLATE
  ssn-cue:
    mimics: SSN
  itin-cue:
    mimics: ITIN
  nino-cue:
    mimics: NINO
  nhs-cue:
    mimics: NHS_NUMBER
  ppsn-cue:
    mimics: PPSN
  sin-cue:
    mimics: SIN
  tfn-cue:
    mimics: TFN
  medicare-cue:
    mimics: MEDICARE
  ird-cue:
    mimics: IRD
