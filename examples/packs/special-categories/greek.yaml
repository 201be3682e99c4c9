# yaml-language-server: $schema=../../../pack.schema.json
set: gold-el
family: special-categories
about: What a text says of one person's health, religion or union membership.

types:
  DIAGNOSIS:
    values:
      - { nom: σακχαρώδης διαβήτης, gen: σακχαρώδους διαβήτη, acc: σακχαρώδη διαβήτη }
      - { nom: βρογχικό άσθμα, gen: βρογχικού άσθματος, acc: βρογχικό άσθμα }
      - { nom: κατάθλιψη, gen: κατάθλιψης, acc: κατάθλιψη }
      - { nom: επιληψία, gen: επιληψίας, acc: επιληψία }
      - { nom: ρευματοειδής αρθρίτιδα, gen: ρευματοειδούς αρθρίτιδας, acc: ρευματοειδή αρθρίτιδα }
      - { nom: καρδιακή ανεπάρκεια, gen: καρδιακής ανεπάρκειας, acc: καρδιακή ανεπάρκεια }
  # The forms m and f follow the person's gender.
  RELIGION:
    values:
      - { m: χριστιανός ορθόδοξος, f: χριστιανή ορθόδοξη }
      - { m: καθολικός, f: καθολική }
      - { m: μουσουλμάνος, f: μουσουλμάνα }
      - { m: βουδιστής, f: βουδίστρια }
      - { m: άθεος, f: άθεη }
      - μάρτυρας του Ιεχωβά
  UNION_MEMBERSHIP:
    values:
      - { nom: Σωματείο Εργαζομένων στις Αποθήκες, gen: Σωματείου Εργαζομένων στις Αποθήκες }
      - { nom: Συνδικάτο Τεχνικών Δικτύων, gen: Συνδικάτου Τεχνικών Δικτύων }
      - { nom: Σωματείο Οδηγών Διανομής, gen: Σωματείου Οδηγών Διανομής }

templates:
  - id: sick-leave
    text: "{{Ο a.name}} έχει {{a.diagnosis acc}} και θα απουσιάσει [[έως τις {{date +14}}|για δύο εβδομάδες]]."

  - id: referral
    genre: form
    text: |-
      Ονοματεπώνυμο: {{a.name}}
      ΑΜΚΑ: {{a.amka}}
      Διάγνωση: {{a.diagnosis nom}}
      Παραπέμπεται για επανέλεγχο λόγω {{a.diagnosis gen}}.

  - id: oath
    text: "{{Ο κ. a.surname}} δήλωσε ότι είναι {{a.religion}} και ζήτησε να δώσει πολιτικό όρκο."

  - id: dues
    genre: email
    text: "{{Ο a.name}} είναι μέλος του {{a.union-membership gen}}, οπότε η συνδρομή θα παρακρατείται από τον μισθό {{a: του/της}}."

  - id: handover
    split: holdout
    genre: chat
    text: "Να ξέρεις ότι {{ο a.given}} πάσχει από {{a.diagnosis acc}}. Το θέμα με τις βάρδιες το πήγε ήδη στο {{a.union-membership nom}}, όπου είναι μέλος."
