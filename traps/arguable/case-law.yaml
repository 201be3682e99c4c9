set: arguable
family: case-law
about: Judges and public figures named in case law. The names are people's, but judgments are public and are cited by them, so policies differ on masking them.
templates:
  - id: el-bench
    lang: el
    text: |-
      Το δικαστήριο συνεδρίασε δημόσια στο ακροατήριό του στις {{date}}, με πρόεδρο {{τον presiding.name}} και {{rapporteur: εισηγητή/εισηγήτρια}} {{τον rapporteur.name}}, για να κρίνει το κύρος [[κανονιστικής απόφασης για τα δημοτικά τέλη|διατάγματος για τις χρήσεις γης|διακήρυξης για την αποκομιδή απορριμμάτων]].
  - id: en-leading-case
    lang: en
    country: gb
    text: |-
      The starting point remains {{claimant.surname}} v Secretary of State ({{year -14}}), a challenge brought by a sitting MP. At paragraph {{number 18-140}}, {{judge.surname}} LJ held that a consultation must [[take place while proposals can still change|give enough reasons to allow an informed reply|allow adequate time for a response]].
  - id: el-named-precedent
    lang: el
    genre: markdown
    text: |-
      ### Ενότητα {{number 2-14}}: Κριτική σε δημόσια πρόσωπα

      Στην υπόθεση «{{politician.surname}} κατά Ελλάδας» ({{year -12}}), που ξεκίνησε από προσφυγή μέλους του Κοινοβουλίου, κρίθηκε ότι [[ο πολιτικός λόγος απολαύει αυξημένης προστασίας|οι αξιολογικές κρίσεις δεν επιδέχονται απόδειξη]]. Μελετήστε τις σκέψεις {{number 20-39}} έως {{number 42-70}}.
  - id: en-dissent-summary
    lang: en
    country: us
    genre: prompt
    text: |-
      {{instruction}}Summarize this passage in {{number 40-120}} words for a law school outline.{{/instruction}}

      Governor {{governor.name}}, sued in {{governor: his/her}} official capacity, argued that the [[line-item veto|emergency order|budget freeze]] was unreviewable. Justice {{majority.surname}}, writing for the court, disagreed. Justice {{dissent.surname}} would have dismissed for lack of standing.
  - id: el-dissent
    lang: el
    genre: email
    text: |-
      Για το υπόμνημα της {{date +8 numeric}} αξίζει να επικαλεστούμε τη μειοψηφία {{του συμβούλου judge.name}} στην Ολομέλεια του {{year -6}}. Κατά τη γνώμη {{judge: του/της}}, η απόφαση {{του τότε υπουργού minister.surname}} [[εκδόθηκε καθ' υπέρβαση της εξουσιοδότησης|δεν είχε επαρκή αιτιολογία|έπρεπε να τεθεί σε διαβούλευση]].
  - id: en-authorities-table
    lang: en
    country: au
    genre: table
    text: |-
      | Tab | Authority | Leading judgment | Point |
      |---|---|---|---|
      | {{number 1-9}} | Senator {{senator.surname}}'s case ({{year -21}}) | {{chief.surname}} CJ | [[Parliamentary privilege|Electoral funding]] |
      | {{number 10-28}} | Attorney-General v Mayor {{mayor.surname}} ({{year -8}}) | {{judge.surname}} J | [[Limits of delegation|Power to levy rates]] |
  - id: el-election-court
    lang: el
    split: holdout
    text: |-
      Με απόφαση που δημοσιεύθηκε στις {{date}}, το εκλογοδικείο επικύρωσε την ανακήρυξη {{του βουλευτή/βουλεύτριας member.name}}, αφού η επανακαταμέτρηση έδειξε διαφορά {{number 12-480}} σταυρών. Την ίδια λύση είχε προτείνει {{ο αρεοπαγίτης judge.name}}.
  - id: en-appeal-digest
    lang: en
    country: ie
    split: holdout
    genre: json
    text: |-
      {"digest_entry": {{number 100-4900}}, "title": "{{deputy.surname}} TD v The Minister", "delivered": "{{date iso}}", "coram": ["{{first.surname}} J", "{{second.surname}} J"], "topic": "[[constituency boundaries|referendum spending|committee powers]]"}
