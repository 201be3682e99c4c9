# yaml-language-server: $schema=../../../pack.schema.json
family: special-categories
about: Illnesses, faiths and unions, in texts that are about nobody.

# With no values, a type is only named, for baits to mimic.
types: { DIAGNOSIS: {}, RELIGION: {}, UNION_MEMBERSHIP: {} }

baits:
  illness: { values: [asthma, depression, epilepsy, heart failure], mimics: DIAGNOSIS }
  greek-illness: { values: [άσθμα, κατάθλιψη, επιληψία, διαβήτη], mimics: DIAGNOSIS }
  faith: { values: [Catholic, Muslim, Jewish, Hindu, Buddhist], mimics: RELIGION }
  union: { values: [Σωματείο Οδηγών Διανομής, Συνδικάτο Τεχνικών Δικτύων], mimics: UNION_MEMBERSHIP, allow: [ORG] }

templates:
  - id: leaflet
    lang: en
    text: "The clinic's new leaflet on {{bait.illness}} will be at the front desk from {{date +7}}."

  - id: exhibition
    lang: en
    text: "The museum's exhibition of {{bait.faith}} manuscripts runs until {{date +60}}."

  - id: talk
    lang: el
    text: "Το νέο ιατρείο για ασθενείς με {{bait.greek-illness}} ανοίγει στις {{date +10}} και θα δέχεται χωρίς παραπεμπτικό."

  - id: stoppage
    lang: el
    split: holdout
    text: "Το {{bait.union}} κήρυξε στάση εργασίας για τις {{date +5}}."
