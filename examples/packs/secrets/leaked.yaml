# yaml-language-server: $schema=../../../pack.schema.json
set: gold-en
family: secrets
about: Keys, tokens and passwords that someone has pasted where they should not.

# Each says that it is fake, and has no real provider's prefix, so that no scanner of repositories raises an alarm.
types:
  API_KEY: { pattern: "[[demo|acme]]_fake_{{hex 32}}" }
  ACCESS_TOKEN: { pattern: "FAKE.{{chars 24 ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789}}.{{hex 12}}" }
  PASSWORD: { pattern: "Fake-{{list.word}}-{{list.word}}##!" }

lists:
  word: [harbour, lantern, pebble, walnut, thistle, copper]

templates:
  - id: dotenv
    genre: log
    text: |-
      # left here by {{a.email}}
      BILLING_API_KEY={{a.api-key}}
      DB_PASSWORD={{a.password}}
      RELEASE={{bait.commit}}

  - id: help-request
    genre: chat
    text: "I get a 401 from `curl -H 'Authorization: Bearer {{a.access-token}}'`, request id {{bait.request-id}}. What am I doing wrong?"

  - id: handover
    genre: email
    text: |-
      Hi {{b.given}},
      while I'm away, use my key for the nightly export: {{a.api-key}}. If it asks for a password, that's {{a.password}}
      {{a.given}}

  - id: crash-log
    split: holdout
    genre: log
    text: '{{timestamp}} ERROR refresh failed user={{a.email}} token="{{a.access-token}}" build={{bait.commit}}'

baits:
  commit: { pattern: "{{commit}}", mimics: API_KEY }
  request-id: { pattern: "{{uuid}}", mimics: ACCESS_TOKEN }
