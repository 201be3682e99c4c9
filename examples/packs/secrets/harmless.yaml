# yaml-language-server: $schema=../../../pack.schema.json
family: secrets
about: Digests, build ids and placeholders, which look like keys and open nothing.
lang: en

types: { API_KEY: {}, ACCESS_TOKEN: {}, PASSWORD: {} }

baits:
  digest: { pattern: "{{hex 64}}", mimics: API_KEY }
  cache-key: { pattern: "build_cache_{{hex 32}}", mimics: API_KEY }
  placeholder: { values: [your-key-here, xxxxxxxxxxxxxxxx, "$BILLING_API_KEY", REPLACE_ME], mimics: API_KEY }
  trace: { pattern: "00-{{hex 32}}-{{hex 16}}-01", mimics: ACCESS_TOKEN }
  stars: { values: ["********", "(not shown)"], mimics: PASSWORD }

templates:
  - id: release-note
    text: "Version {{semver}} is out. The archive's SHA-256 is {{bait.digest}}."

  - id: manual
    text: "Set BILLING_API_KEY={{bait.placeholder}} before you start the [[server|worker]], which listens on port {{number 3000-9000}}."

  - id: build-log
    genre: log
    text: |-
      {{timestamp}} INFO restored key={{bait.cache-key}}
      {{timestamp}} INFO login password={{bait.stars}} traceparent={{bait.trace}}

  - id: image
    split: holdout
    genre: log
    text: "{{timestamp}} pulled image sha256:{{bait.digest}} in {{number 2-40}}s"
