family: technical-id
about: Identifiers that machines make, inside logs, code and JSON.
baits:
  uuid:
    pattern: "{{uuid}}"
  commit-hash:
    pattern: "{{commit}}"
  four-part-version:
    pattern: "{{number 1-12}}.{{number 0-9}}.{{number 0-40}}.{{number 1-250}}"
    mimics: IP_ADDRESS
  epoch-milliseconds:
    pattern: "{{timestamp unix-ms}}"
    mimics: CARD
