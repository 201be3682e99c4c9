# yaml-language-server: $schema=../../../pack.schema.json
set: gold-en
family: special-categories
about: What a text says of one person's health, religion or union membership.

types:
  DIAGNOSIS:
    values: [type 2 diabetes, asthma, depression, epilepsy, rheumatoid arthritis, heart failure]
  RELIGION:
    values: [Catholic, Muslim, Jewish, Hindu, Sikh, Buddhist]
  UNION_MEMBERSHIP:
    values: [Warehouse Workers' Alliance, Union of Network Technicians, Delivery Drivers' Guild]

templates:
  - id: sick-leave
    text: "{{a.name}} has {{a.diagnosis}} and will be off [[until {{date +14}}|for two weeks]]."

  - id: admission
    genre: form
    text: |-
      Patient: {{a.name}}
      Date of birth: {{a.birthdate}}
      Religion: {{a.religion}}
      Known conditions: {{a.diagnosis}}

  - id: dues
    genre: email
    text: "{{a.name}} joined the {{a.union-membership}} last month, so please deduct the dues from {{a: his/her}} pay."

  - id: rota
    split: holdout
    genre: chat
    text: "{{a.given}} is {{a.religion}} and has asked for the festival off. {{b.given}} can't cover nights because of {{b: his/her}} {{b.diagnosis}}."
