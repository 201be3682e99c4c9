family: check-digit
about: Numbers shaped like identifiers. Some miss a check by one digit; the others pass it, and only context rejects them.
baits:
  protocol-number:
    pattern: "4########"
    mimics: AFM
    passes: [gr.afm]
  batch-number:
    pattern: "4########"
    mimics: AFM
    nearMiss: gr.afm
  order-number:
    pattern: "999#######"
    mimics: NHS_NUMBER
    passes: [gb.nhs]
  product-barcode:
    maker: ean13
    mimics: CARD
    passes: [card]
  isbn:
    maker: isbn13
    mimics: CARD
