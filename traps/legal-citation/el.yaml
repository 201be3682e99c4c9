family: legal-citation
lang: el
lists:
  law-and-subject:
    - "{{bait.greek-law: ν. 4412/2016}} ({{bait.gazette: Α΄ 147}}) για τις δημόσιες συμβάσεις"
    - "{{bait.greek-law: ν. 4270/2014}} ({{bait.gazette: Α΄ 143}}) για το δημόσιο λογιστικό"
    - "{{bait.greek-law: ν. 4727/2020}} ({{bait.gazette: Α΄ 184}}) για την ψηφιακή διακυβέρνηση"
    - "{{bait.greek-law: Ν.4622/2019}} ({{bait.gazette: ΦΕΚ Α 133}}) για το επιτελικό κράτος"
    - "{{bait.greek-law: Ν. 2690/1999}} ({{bait.gazette: ΦΕΚ 45/Α΄}}) για τη διοικητική διαδικασία"
    - "{{bait.greek-decree: π.δ. 80/2016}} ({{bait.gazette: Α΄ 145}}) για την ανάληψη υποχρεώσεων"
  circular-and-subject:
    - "τις εκπιπτόμενες δαπάνες δες την {{bait.tax-circular: ΠΟΛ 1113}}/2015"
    - "τις αποσβέσεις παγίων δες την {{bait.tax-circular: ΠΟΛ 1073}}/2015"
    - "τις επισφαλείς απαιτήσεις δες την {{bait.tax-circular: ΠΟΛ 1056}}/2015"
    - "τα Ελληνικά Λογιστικά Πρότυπα δες την {{bait.tax-circular: ΠΟΛ 1003}}/2014"
    - "τη διαβίβαση στο myDATA δες την {{bait.revenue-decision: Α.1138/2020}}"
  waste-and-decision:
    - "των αποβλήτων εκσκαφών και κατεδαφίσεων γίνεται κατά την ΚΥΑ {{bait.dated-ministerial-number: 36259/1757/Ε103/23-08-2010}}"
    - "των επικίνδυνων αποβλήτων γίνεται κατά την ΚΥΑ {{bait.dated-ministerial-number: 13588/725/28-03-2006}}"
    - "των αστικών λυμάτων γίνεται κατά την {{bait.joint-decision: ΚΥΑ 5673/400/1997}}"
    - "των αποβλήτων συσκευασίας γίνεται κατά τον {{bait.greek-law: ν. 4819/2021}}"
  doctrine:
    - "την καταχρηστική άσκηση δικαιώματος (άρθρο {{bait.code-article: 281 ΑΚ}})"
    - "την αδικοπρακτική ευθύνη (άρθρο {{bait.code-article: 914 ΑΚ}})"
    - "τον αδικαιολόγητο πλουτισμό (άρθρο {{bait.code-article: 904 ΑΚ}})"
    - "την απρόοπτη μεταβολή των συνθηκών (άρθρο {{bait.code-article: 388 ΑΚ}})"
    - "τους λόγους αναίρεσης (άρθρο {{bait.code-article: 559 ΚΠολΔ}})"
    - "την ανακοπή κατά διαταγής πληρωμής (άρθρο {{bait.code-article: 632 ΚΠολΔ}})"
  eu-act-and-subject:
    - "τον Κανονισμό {{bait.eu-act: (ΕΕ) 2016/679}} για την προστασία δεδομένων (CELEX {{bait.celex: 32016R0679}})"
    - "τον Κανονισμό {{bait.eu-act: (ΕΕ) 2022/2065}} για τις ψηφιακές υπηρεσίες (CELEX {{bait.celex: 32022R2065}})"
    - "την Οδηγία {{bait.eu-act: 2014/24/ΕΕ}} για τις δημόσιες συμβάσεις (CELEX {{bait.celex: 32014L0024}})"
    - "τον Κανονισμό {{bait.eu-act: (ΕΚ) αριθ. 852/2004}} για την υγιεινή των τροφίμων (CELEX {{bait.celex: 32004R0852}})"
    - "την Οδηγία {{bait.eu-act: 2006/112/ΕΚ}} για τον ΦΠΑ (CELEX {{bait.celex: 32006L0112}})"
    - "την Οδηγία {{bait.eu-act: 2000/60/ΕΚ}} για τα ύδατα (CELEX {{bait.celex: 32000L0060}})"
templates:
  - id: having-regard
    genre: letter
    text: |-
      Έχοντας υπόψη:
      1. Τις διατάξεις του {{list.law-and-subject}}.
      2. Την υπ' αριθμ. {{bait.dated-ministerial-number}} [[κοινή υπουργική|υπουργική]] απόφαση, όπως ισχύει.
      3. Το γεγονός ότι από την παρούσα δεν προκαλείται δαπάνη.
      Αποφασίζουμε την παράταση της διαβούλευσης έως τις {{date +20}}.
  - id: which-circular
    genre: chat
    text: |-
      [{{time}}] Ισχύει ακόμα η {{bait.tax-circular}} ή την έχουν αντικαταστήσει;
      [{{time}}] Ποιας χρονιάς; Κάθε χρόνο οι εγκύκλιοι ξεκινούσαν αρίθμηση από την αρχή
      [{{time}}] Του {{number 2010-2018}}. [[Τη βρήκα σε μια παλιά υποσημείωση|Δεν μου τη βγάζει η βάση]]
  - id: drafting-style
    text: |-
      Η γλώσσα των δικαστηρίων [[δυσκολεύει συχνά τον μη νομικό αναγνώστη|έχει απασχολήσει και τη γλωσσολογία]]. Για τον τρόπο με τον οποίο δομείται μια αιτιολογία, βλ. ενδεικτικά {{bait.greek-judgment}}, {{bait.greek-judgment}} και {{bait.appeal-judgment}}.
  - id: plain-words-request
    genre: prompt
    text: |-
      {{instruction}}Εξήγησέ μου [[με απλά λόγια|σε τρεις προτάσεις]] τι σημαίνει η παρακάτω διάταξη.{{/instruction}}

      «Όπου στην κείμενη νομοθεσία γίνεται παραπομπή στην {{bait.undated-joint-decision}} της {{number 2-28}}ης Μαρτίου {{number 2009-2021}}, νοείται εφεξής η παρούσα απόφαση.»
  - id: codification-export
    genre: csv
    text: |-
      είδος;αριθμός;στάδιο κωδικοποίησης;σελίδες
      υπουργική απόφαση;{{bait.dated-ministerial-number}};[[σάρωση|αντιπαραβολή]];{{number 2-40}}
      εγκύκλιος;{{bait.tax-circular}};[[ευρετηρίαση|ολοκληρώθηκε]];{{number 2-30}}
      διάταγμα;{{bait.greek-decree}};σε αναμονή;{{number 4-60}}
  - id: waste-clause
    genre: contract
    text: |-
      Άρθρο {{number 7-24}}. Περιβαλλοντικές υποχρεώσεις
      Η διαχείριση {{list.waste-and-decision}}, με ευθύνη της αναδόχου εταιρείας. Από {{date +30 numeric}}, για κάθε παράβαση καταπίπτει ποινική ρήτρα {{money 500-9000 round}} και τάσσεται προθεσμία συμμόρφωσης {{number 5-30}} ημερών.
  - id: search-hit
    genre: json
    text: |-
      {"συλλογή": "Νομολογία ανώτατων δικαστηρίων", "ecli": "{{bait.greek-ecli}}", "ανωνυμοποιημένη": true, "συνάφεια": 0.{{number 51-98}}, "προτεινόμενες": ["{{bait.plenary-judgment}}", "{{bait.greek-judgment}}"]}
  - id: gazette-copy
    genre: form
    text: |-
      ΠΑΡΑΓΓΕΛΙΑ ΦΥΛΛΟΥ ΕΦΗΜΕΡΙΔΑΣ ΤΗΣ ΚΥΒΕΡΝΗΣΕΩΣ
      Φορέας: [[Δημοτική Βιβλιοθήκη|Εργατικό Κέντρο|Δικηγορικός Σύλλογος]] {{town gen}}
      Αριθμός φύλλου: {{bait.dated-gazette}}
      Αντίτυπα: {{number 1-6}}
      Επικύρωση: [[ναι|όχι]]
  - id: broken-link
    genre: ticket
    text: |-
      Θέμα: Λάθος αρχεία στη σελίδα «Υπουργικές αποφάσεις»
      Ο σύνδεσμος για την {{bait.ministerial-decision}} ανοίγει [[κενό PDF|σελίδα σφάλματος]], ενώ εκείνος για την {{bait.joint-decision}} κατεβάζει μόνο το παράρτημα. Προτεραιότητα: [[χαμηλή|μεσαία]].
  - id: seminar-reading
    genre: markdown
    text: |-
      ## Φροντιστήριο, ενότητα {{number 2-12}}

      - Επαναλάβετε {{list.doctrine}}.
      - Άσκηση μεθοδολογίας: εντοπίστε τη μείζονα πρόταση στις αποφάσεις **{{bait.greek-judgment}}** και **{{bait.appeal-judgment}}**.
      - Έκταση απάντησης: έως {{number 2-6}} σελίδες.
  - id: crawler-run
    genre: log
    text: |-
      {{timestamp}} INFO λήψη νομοθεσίας: ΦΕΚ {{bait.dated-gazette}}, σελίδες={{number 4-96}}
      {{timestamp}} WARN ανεπίλυτη παραπομπή σε υπουργική απόφαση «{{bait.dated-ministerial-number}}»
      {{timestamp}} INFO στην ουρά: celex={{bait.celex}}
  - id: compliance-briefing
    genre: email
    text: |-
      Θέμα: Ενημερωτική συνάντηση για το ενωσιακό δίκαιο

      Καλημέρα σε όλους,
      στις {{date +7}} η Νομική Υπηρεσία θα παρουσιάσει {{list.eu-act-and-subject}}. Το ενοποιημένο κείμενο θα το βρείτε στο EUR-Lex. Υπολογίστε περίπου [[40|45|60|90]] λεπτά μαζί με τις ερωτήσεις.
  - id: repealed-provisions
    text: |-
      Άρθρο {{number 20-140}} του προσχεδίου (καταργούμενες διατάξεις)
      Προτείνεται να καταργηθούν: α) το άρθρο {{bait.pinpoint}} του {{bait.greek-law}}, β) το {{bait.greek-decree}} και γ) η υπό στοιχεία {{bait.ministry-reference}} υπουργική απόφαση.
  - id: parser-test
    genre: code
    text: |-
      def test_anagnorisi_parapompon():
          # Οι εγκύκλιοι και οι κοινές υπουργικές αποφάσεις γράφονται συχνά χωρίς έτος
          assert parse("{{bait.tax-circular}}").kind == "εγκύκλιος"
          assert parse("{{bait.undated-joint-decision}}").year is None
  - id: bookkeeping-tip
    genre: chat
    text: |-
      {{time}} για {{list.circular-and-subject}}, τα έχει αναλυτικά
      {{time}} τέλεια, [[θα τη βάλω|να μπει]] και στις σημειώσεις του σεμιναρίου
      {{time}} κατέβασε και την {{bait.revenue-decision}}, λείπει από τον φάκελο με τη νομοθεσία
  - id: most-searched
    genre: table
    text: |-
      Απόφαση | Αναζητήσεις μήνα | Πλήρες κείμενο
      {{bait.greek-judgment}} | {{number 120-480}} | ναι
      {{bait.plenary-judgment}} | {{number 60-119}} | [[ναι|μόνο περίληψη]]
      {{bait.appeal-judgment}} | {{number 5-59}} | [[όχι|ναι]]
  - id: correction-of-errors
    letters: upper
    text: |-
      Σχέδιο διόρθωσης σφάλματος. Στο προοίμιο της κανονιστικής απόφασης, στίχος {{number 3-38}} [[εκ των άνω|εκ των κάτω]], η εσφαλμένη παραπομπή «{{bait.undated-joint-decision}}» διορθώνεται στο ορθό «{{bait.joint-decision}}».
  - id: translate-footnote
    genre: prompt
    text: |-
      {{instruction}}Μετάφρασε την υποσημείωση στα [[αγγλικά|γαλλικά|γερμανικά]] χωρίς να πειράξεις τις παραπομπές.{{/instruction}}
      {{number 4-160}}. Πρβλ. την υπόθεση {{bait.eu-case}}, σκέψη {{number 18-60}}. Βλ. επίσης την απόφαση {{bait.ecli}} και, από την εθνική νομολογία, {{bait.greek-judgment}}.
  - id: chamber-question
    genre: letter
    text: |-
      Εμπορικός Σύλλογος {{town gen}}
      Προς το αρμόδιο Υπουργείο

      Παρακαλούμε να διευκρινιστεί αν η υπουργική απόφαση με αριθμό {{bait.dated-ministerial-number}} εξακολουθεί να εφαρμόζεται και, αν όχι, ποια κανονιστική πράξη την αντικατέστησε. Το ερώτημα αφορά το σύνολο των [[μικρών|εποχικών|τουριστικών]] επιχειρήσεων της περιοχής.
  - id: proofreading-citations
    genre: email
    text: |-
      Στο [[δεύτερο|τρίτο|τελευταίο]] δοκίμιο του τόμου οι παραπομπές δεν είναι ομοιόμορφες. Στη σελίδα {{number 12-190}} γράφουμε «{{bait.gazette}}» και στο ευρετήριο, για άλλο φύλλο, «ΦΕΚ {{bait.dated-gazette}}». Ποια μορφή κρατάμε; Το τυπογραφείο περιμένει έως τις {{date +4}}.
  - id: forum-question
    genre: chat
    letters: hasty
    text: |-
      παιδιά έχει κανείς σε pdf την {{bait.ministerial-decision}}; την ίδια την υπουργική απόφαση, όχι περίληψη. [[τη χρειάζομαι για μια εργασία|τη θέλω για τον διαγωνισμό]] και στο εθνικό τυπογραφείο μου βγάζει μόνο την {{bait.undated-joint-decision}} που είναι άσχετη
  - id: legislation-register
    genre: json
    text: |-
      {"πράξη": "υπουργική απόφαση", "αριθμός": "{{bait.dated-ministerial-number}}", "κανονιστική": true, "ελέγχθηκε": "{{date iso}}"}
      {"πράξη": "υπουργική απόφαση", "αριθμός": "{{bait.ministry-reference}}", "κανονιστική": true, "ελέγχθηκε": null}
  - id: change-in-law
    genre: contract
    text: |-
      {{number 9-22}}.{{number 1-6}} Μεταβολή νομοθεσίας. Τα συμβαλλόμενα νομικά πρόσωπα συμφωνούν ότι τυχόν τροποποίηση του {{bait.greek-law}} ή της {{bait.joint-decision}} δεν συνιστά ανωτέρα βία ούτε δικαιολογεί [[αναπροσαρμογή του τιμήματος|μετάθεση του χρονοδιαγράμματος]].
  - id: archive-boxes
    split: holdout
    genre: table
    text: |-
      Απογραφή έντυπου αρχείου, ράφι {{number 1-30}}
      Κουτί Α: φορολογικές εγκύκλιοι, με πρώτη την {{bait.tax-circular}}
      Κουτί Β: κοινές αποφάσεις υπουργών, ανάμεσά τους η {{bait.undated-joint-decision}} [[(φθαρμένη)|(φωτοτυπία)]]
      Κουτί Γ: ένα λυτό {{bait.gazette}}
  - id: council-minutes
    split: holdout
    text: |-
      Το δημοτικό συμβούλιο ανέβαλε [[ομόφωνα|κατά πλειοψηφία]] την ψήφιση του κανονισμού [[κοινόχρηστων χώρων|ύδρευσης|καθαριότητας]], ώσπου να εξακριβωθεί κατά πόσο τον επηρεάζει η κανονιστική απόφαση του υπουργείου με αριθ. {{bait.dated-ministerial-number}}. Το θέμα επανέρχεται σε {{number 2-6}} εβδομάδες.
  - id: sort-authorities
    split: holdout
    genre: prompt
    text: |-
      {{instruction}}Βάλε σε [[χρονολογική|αλφαβητική]] σειρά αυτές τις δικαστικές αποφάσεις για τη βιβλιογραφία μιας διπλωματικής και πες μου ποιο δικαστήριο δηλώνει κάθε συντομογραφία: {{bait.appeal-judgment}}, {{bait.greek-judgment}}, {{bait.ecli}}.{{/instruction}}
  - id: quiz-on-sources
    split: holdout
    genre: form
    text: |-
      Ερώτηση {{number 1-40}}. Ποιο από τα ακόλουθα νομικά κείμενα βρίσκεται ψηλότερα στην ιεραρχία των κανόνων δικαίου;
      ☐ {{bait.ministerial-decision}}
      ☐ {{bait.greek-law}}
      ☐ {{bait.greek-decree}}
