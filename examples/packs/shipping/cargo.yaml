# yaml-language-server: $schema=../../../pack.schema.json
family: cargo
about: Ships that bear people's names, and the numbers of ships, containers and goods.
lang: en

schemes:
  imo: { digits: 7, weights: [7, 6, 5, 4, 3, 2], mod: 10 }
  ean: { digits: 13, weights: [1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3], mod: 10, complement: true }
  # ISO 6346. The letters skip the multiples of 11.
  container:
    letters: 4
    digits: 7
    weights: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512]
    mod: 11
    remainders: { 10: 0 }
    letterValues:
      { A: 10, B: 12, C: 13, D: 14, E: 15, F: 16, G: 17, H: 18, I: 19, J: 20, K: 21, L: 23, M: 24,
        N: 25, O: 26, P: 27, Q: 28, R: 29, S: 30, T: 31, U: 32, V: 34, W: 35, X: 36, Y: 37, Z: 38 }

lists:
  port: [Piraeus, Limassol, Rotterdam, Felixstowe, Valencia, Gioia Tauro]
  given: [Eleni, Marina, Clara, Helen, Margaret, Thomas, Edward, Nikolas]
  saint: [Άγιος Γεράσιμος, Καπετάν Στρατής, Μαρία Κ., Δέσποινα Π., Νικόλαος Δ., Κυρά Βασιλική]

baits:
  imo: { pattern: "9######", passes: [imo], mimics: CUSTOMER_ID }
  container: { pattern: "{{letters 3}}U[[#######| ###### #]]", passes: [container], mimics: PASSPORT }
  barcode: { pattern: "520##########", passes: [ean], mimics: CARD }
  vessel: { pattern: "{{list.given}} {{surname}}", mimics: NAME, allow: [PRODUCT] }
  greek-vessel: { pattern: "{{list.saint}}", mimics: NAME, allow: [PRODUCT] }
  port: { pattern: "{{list.port}}", allow: [LOCATION] }

templates:
  - id: arrival
    text: "The {{bait.vessel}} (IMO {{bait.imo}}) [[berthed|is due]] at {{bait.port}} on {{date}} with {{number 400-2900}} boxes on board."

  - id: gate-log
    genre: log
    text: |-
      {{repeat 2-4}}{{timestamp}} [[GATE-IN|GATE-OUT|LOAD]] {{bait.container}} gross={{number 4000-29000}}kg{{between}}
      {{/repeat}}

  - id: damage
    genre: email
    text: |-
      Container {{bait.container}} came off the {{bait.vessel}} with a torn seal. {{number 2-14}} cartons of item {{bait.barcode}} are wet.
      Please hold the delivery until the surveyor has seen them.

  - id: sailing
    lang: el
    text: "Το πλοίο «{{bait.greek-vessel}}», με αριθμό IMO {{bait.imo}}, [[παραμένει δεμένο λόγω ισχυρών ανέμων|θα αποπλεύσει με καθυστέρηση δύο ωρών]]."

  - id: customs
    lang: el
    text: "Το εμπορευματοκιβώτιο {{bait.container}} εκτελωνίστηκε στις {{date}}. Περιέχει {{number 20-900}} κιβώτια του είδους {{bait.barcode}}."

  - id: charter
    split: holdout
    text: "Owners confirm that the {{bait.vessel}}, {{bait.imo}}, will be redelivered at {{bait.port}} on or about {{date +12}}."
