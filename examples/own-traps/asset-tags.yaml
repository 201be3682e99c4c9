family: asset-tags
about: Asset tags that happen to pass the check of our staff numbers.
lang: en
baits:
  asset-tag:
    maker: asset-tag
    passes: [acme.staff]
templates:
  - id: audit
    text: "The projector with asset tag {{bait.asset-tag}} was serviced on {{date}}."
