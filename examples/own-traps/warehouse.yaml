# yaml-language-server: $schema=../../pack.schema.json
family: warehouse
about: Pallet and bin numbers from a warehouse system.
lang: en

lists:
  goods: [printer paper, olive oil, ceramic tiles, garden chairs, cable reels]

baits:
  # Passes the ΑΦΜ check on purpose, so only the words around it can clear it.
  pallet:
    pattern: "4########"
    mimics: AFM
    passes: [gr.afm]
  # Declares nothing, so it fails every check.
  bin:
    pattern: "8##-##-####"
    mimics: SSN

templates:
  - id: put-away
    text: "Pallet {{bait.pallet}} ({{list.goods}}) [[goes to|was moved to]] bin {{bait.bin}}."

  - id: receipt
    lang: el
    text: "Η παλέτα {{bait.pallet}} παρελήφθη στις {{date}}[[ χωρίς φθορές|]]."

  - id: stock-count
    split: holdout
    genre: log
    text: |-
      {{timestamp}} count bin={{bait.bin}} expected={{number 20-90}} found={{number 1-19}}
