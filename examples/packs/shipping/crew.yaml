# yaml-language-server: $schema=../../../pack.schema.json
set: gold-el
family: crew
about: Seafarers, beside the ships that they serve on.

schemes:
  imo: { digits: 7, weights: [7, 6, 5, 4, 3, 2], mod: 10 }
  # An invented company's own check digit.
  crew: { digits: 8, luhn: true }

types:
  CREW_NUMBER: { pattern: "N-########", passes: [crew] }

names:
  surnames: [Καρνάγιας, Φλεβάρης, Μπουρλοτιέρης, Σοροκάδης, Γαρμπής, Λεβαντάκος, Μαϊστρόπουλος, Τραμουντάνας]
  given:
    m: [Σιδερής, Σταμάτης, Ισίδωρος, Μάρκος]
    f: [Μαρκέλλα, Αργυρώ, Καλλιόπη]

baits:
  imo: { pattern: "9######", passes: [imo], mimics: CREW_NUMBER }
  vessel: { values: [Καπετάν Στρατής, Μαρία Κ., Δέσποινα Π., Νικόλαος Δ.], mimics: NAME, allow: [PRODUCT] }

templates:
  - id: sign-on
    text: "{{Ο a.name}} ({{a.crew-number}}) ναυτολογήθηκε στο πλοίο «{{bait.vessel}}» (IMO {{bait.imo}}) στις {{date}}."

  - id: relief
    genre: email
    text: |-
      {{Αγαπητέ κύριε a.surname}},
      η σύμβασή σας στο «{{bait.vessel}}» λήγει στις {{date +20}}. Θα σας αντικαταστήσει {{ο b.name}}.
      Για τα εισιτήρια της επιστροφής χρειαζόμαστε επιβεβαίωση ότι ισχύει το διαβατήριο {{a.passport}}.

  - id: allotment
    split: holdout
    text: "Η μηνιαία παρακράτηση από τον μισθό {{του a.name}}, με αριθμό μητρώου {{a.crew-number}}, κατατίθεται στον λογαριασμό {{a.iban}}."
