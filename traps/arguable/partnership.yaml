set: arguable
family: partnership
about: Partnerships that bear their partners' names. The string names a firm, but it also identifies the living people who own it, so policies differ on masking it.
templates:
  - id: el-lowest-bid
    lang: el
    text: |-
      Προσωρινή ανάδοχος για [[τους ελαιοχρωματισμούς|τη συντήρηση των ανελκυστήρων|την επισκευή της στέγης]] αναδεικνύεται η ομόρρυθμη εταιρεία «{{a.name initial upper}} - {{b.name initial upper}} Ο.Ε.», που προσέφερε έκπτωση {{number 4-38}}% επί του προϋπολογισμού.
  - id: en-engagement
    lang: en
    country: gb
    genre: contract
    text: |-
      The trustees appoint {{a.surname}} & {{b.surname}}, a partnership of [[chartered surveyors|solicitors|accountants]], for {{number 12-48}} months from {{date}}. The firm's annual fee is capped at {{money 3000-24000 round}}.
  - id: el-supplier-ledger
    lang: el
    genre: csv
    text: |-
      επωνυμία;δραστηριότητα;υπόλοιπο
      {{a.name reversed upper}} & ΣΙΑ Ε.Ε.;[[αρτοποιείο|τυπογραφείο|υδραυλικά]];{{money 100-7000 bare}}
      {{b.surname upper}} ΚΑΙ {{c.surname upper}} Ο.Ε.;[[μεταφορές|κουφώματα|ανταλλακτικά]];{{money 100-7000 bare}}
  - id: en-firm-merger
    lang: en
    country: us
    text: |-
      {{a.surname}}, {{b.surname}} & {{c.surname}} LLP, still run by its three founding partners, will open a second office on {{date +45}}. The firm plans to add {{number 4-25}} associates to its [[tax|land use|employment]] practice.
  - id: el-law-firm
    lang: el
    people: { a: { register: formal } }
    genre: email
    text: |-
      Θέμα: Προσφορά για νομικό έλεγχο

      Η δικηγορική εταιρεία «{{a.name}} και Συνεργάτες» ζητά {{money 1200-9000 round}} για τον έλεγχο [[των μισθωτηρίων|των συμβάσεων προμήθειας|του καταστατικού]]. Η προσφορά της ισχύει έως τις {{date +20}}.
  - id: en-compare-quotes
    lang: en
    country: ie
    genre: prompt
    text: |-
      {{instruction}}Which of these two quotes for the [[parish hall|clubhouse|school]] extension is better value?{{/instruction}}

      {{a.name}} & Partners, architects: {{money 8000-19000 round}}, drawings in {{number 4-12}} weeks
      {{b.surname}} and {{c.surname}} Design Partnership: {{money 8000-19000 round}}, site visits included
  - id: el-shop-renaming
    lang: el
    people: { a: { register: formal } }
    split: holdout
    text: |-
      Καταχωρίστηκε στις {{date}} τροποποίηση του καταστατικού της ετερόρρυθμης εταιρείας με την επωνυμία «{{a.name}} και Σία Ε.Ε.». Η διάρκειά της παρατείνεται κατά {{number 5-30}} έτη και στον σκοπό προστίθεται [[η εμπορία μελιού|η ενοικίαση ποδηλάτων|το ηλεκτρονικό εμπόριο]].
  - id: en-saleyard-report
    lang: en
    country: nz
    split: holdout
    text: |-
      Top price at the sale on {{date}} went to the farming partnership {{a.name initial}} & {{b.name initial}}, whose pen of {{number 20-180}} [[ewes|store lambs|hoggets]] made {{money 110-240 round}} a head.
