family: empty-cue
lang: el
lists:
  tax-label:
    - "{{bait.tax-cue: ΑΦΜ}}"
    - "{{bait.tax-cue: Α.Φ.Μ.}}"
  blank: ["______________", "……………………", "[            ]"]
templates:
  - id: el-signup-help
    text: |-
      Στο βήμα {{number 2-6}} της [[εγγραφής|αίτησης|ενεργοποίησης]] συμπληρώνετε {{bait.tax-cue: ΑΦΜ 9}} ψηφίων και {{bait.amka-cue: ΑΜΚΑ 11}} ψηφίων, χωρίς κενά ή παύλες. Αν η σελίδα μείνει αδρανής για {{number 10-45}} λεπτά, τα πεδία αδειάζουν. Η πλατφόρμα κλείνει στις {{date +20}}.
  - id: el-blank-declaration
    genre: form
    text: |-
      ΑΙΤΗΣΗ ΓΙΑ [[ΧΟΡΗΓΗΣΗ ΒΕΒΑΙΩΣΗΣ|ΚΑΡΤΑ ΣΤΑΘΜΕΥΣΗΣ|ΜΕΙΩΣΗ ΤΕΛΩΝ]] (έντυπο {{number 1-60}}, έκδοση {{date numeric}})
      {{bait.name-cue: Ονοματεπώνυμο}}: {{list.blank =line}}
      {{list.tax-label}}: {{=line}}
      {{bait.id-card-cue: Αριθμός ταυτότητας}}: {{=line}}
      Συμπληρώνεται με κεφαλαία γράμματα.
  - id: el-validator-log
    genre: log
    text: |-
      {{timestamp}} WARN κενό πεδίο {{bait.tax-cue: ΑΦΜ: 4012}} εγγραφές παραλείφθηκαν
      {{timestamp}} ERROR η υπηρεσία ελέγχου {{bait.amka-cue: ΑΜΚΑ}} δεν απάντησε σε {{number 1500-9000}} ms
      {{timestamp}} INFO νέα προσπάθεια σε {{number 5-90}} δευτερόλεπτα
  - id: el-phishing-warning
    genre: email
    text: |-
      Θέμα: Προσοχή σε [[παραπλανητικά μηνύματα|ψεύτικες ειδοποιήσεις επιστροφής|ύποπτα SMS]]

      Δεν θα σας ζητήσουμε ποτέ {{bait.card-cue: αριθμό κάρτας}} ή {{bait.iban-cue: IBAN}} για να «ξεκλειδώσουμε» κάποια πληρωμή. Από τις {{date -30}} έχουν καταγραφεί {{number 40-900}} τέτοιες απόπειρες. Μην πατάτε συνδέσμους και μην απαντάτε.
  - id: el-column-dictionary
    genre: table
    text: |-
      Γραμμογράφηση αρχείου [[μισθοδοσίας|επιδομάτων|αποζημιώσεων]], έκδοση {{number 2-9}}.{{number 0-20}} ({{date numeric}})
      | Πεδίο | Μήκος | Υποχρεωτικό |
      |---|---|---|
      | {{bait.tax-cue: ΑΦΜ}} | 9 | ναι |
      | {{bait.amka-cue: ΑΜΚΑ}} | 11 | ναι |
      | {{bait.iban-cue: IBAN}} | 27 | [[ναι|όχι]] |
      | Αιτιολογία | {{number 30-140}} | όχι |
  - id: el-regex-request
    genre: prompt
    text: |-
      {{instruction}}Γράψε μου σε [[Python|TypeScript|C#|PHP|Go]] μια συνάρτηση που ελέγχει αν ένα κείμενο είναι [[έγκυρο {{bait.tax-cue: ΑΦΜ}}|έγκυρος {{bait.amka-cue: ΑΜΚΑ}}|ελληνικό {{bait.iban-cue: IBAN}}]]. Θα τρέχει σε περίπου {{number 2000-90000 grouped}} εγγραφές τη μέρα, οπότε τη θέλω γρήγορη και όχι πάνω από {{number 15-60}} γραμμές.{{/instruction}}
  - id: el-ui-strings
    genre: json
    text: |-
      {"locale": "el-GR", "revision": {{number 10-990}}, "updated": "{{date iso}}", "errors": {"E{{number 100-399}}": "Η {{bait.birth-cue: ημερομηνία γέννησης}} δεν μπορεί να είναι μελλοντική", "E{{number 400-799}}": "Το {{bait.phone-cue: κινητό τηλέφωνο}} πρέπει να έχει 10 ψηφία"}}
  - id: el-designers-chat
    genre: chat
    text: |-
      [{{time}}] στη νέα φόρμα το κουτάκι για {{bait.tax-cue: αφμ 120}} pixel το έκανες; κόβεται στο κινητό
      [{{time}}] ναι, θα το πάω στα {{number 18-32}}0. να βάλω και {{bait.birth-cue: ημ. γέννησης}} από κάτω;
      [{{time}}] [[όχι, το νομικό είπε να μην τη ζητάμε|μόνο ως προαιρετικό πεδίο|άσ' το για την επόμενη έκδοση]]
  - id: el-processor-clause
    genre: contract
    text: |-
      {{number 3-18}}.{{number 1-7}} Ο εκτελών την επεξεργασία τηρεί κρυπτογραφημένα τα πεδία «{{bait.id-card-cue: Αριθμός Δελτίου Ταυτότητας}}» και «{{bait.passport-cue: Αριθμός Διαβατηρίου}}» και τα διαγράφει εντός {{number 15-120}} ημερών από [[τη λήξη|τη λύση|την καταγγελία]] της σύμβασης. Κάθε παράβαση επισύρει ποινική ρήτρα {{money 1000-20000 round}}.
  - id: el-counter-sign
    letters: upper
    text: |-
      Από {{date numeric}}
      Για απόδοση {{bait.tax-cue: ΑΦΜ: γκισέ 4}}
      Για έκδοση {{bait.amka-cue: ΑΜΚΑ: γραφείο 112}}
      [[Τηρείται σειρά προτεραιότητας|Η εξυπηρέτηση γίνεται με ραντεβού]], έως {{number 40-150}} άτομα την ημέρα
  - id: el-migration-sql
    genre: code
    text: |-
      -- Μετάπτωση {{number 10-480 padded}} της {{date numeric}}: το {{bait.tax-cue: ΑΦΜ}} γίνεται κείμενο, για να μη χάνεται το αρχικό μηδέν
      ALTER TABLE [[pelates|melh|dikaiouxoi]]
        ALTER COLUMN {{bait.tax-cue: afm}} TYPE char(9),
        ADD COLUMN {{bait.amka-cue: amka char(11)}},
        ADD COLUMN sxolia varchar({{number 80-500}});
  - id: el-quality-counts
    genre: csv
    text: |-
      έλεγχος ποιότητας;πλήθος εγγραφών;τελευταία εκτέλεση
      Λείπει ο {{bait.amka-cue: ΑΜΚΑ}};{{number 100-9800}};{{date numeric}}
      Άκυρο {{bait.iban-cue: IBAN}};{{number 20-2400}};{{date numeric}}
      Κενή {{bait.address-cue: διεύθυνση κατοικίας}};{{number 100-9800}};{{date -7 numeric}}
  - id: el-parking-camera
    genre: ticket
    text: |-
      Βλάβη {{digits 4}}: η κάμερα στην είσοδο {{number 1-6}} δεν διαβάζει {{bait.plate-cue: αριθμό κυκλοφορίας}} όταν [[βρέχει|έχει αντηλιά|νυχτώνει]]. Η οθόνη γράφει «{{bait.plate-cue: ΠΙΝΑΚΙΔΑ: ERR 4040}}» για όλα τα οχήματα και η μπάρα ανοίγει με το χέρι. Εκκρεμεί από τις {{date -4}}.
  - id: el-personal-number-faq
    genre: markdown
    text: |-
      ### {{number 2-48}}. Τι αλλάζει στις αιτήσεις μας;

      Στο βήμα {{number 1-7}} [[της ηλεκτρονικής φόρμας|της εφαρμογής|της προεγγραφής]] δεχόμαστε πλέον και {{bait.personal-number-cue: Προσωπικό Αριθμό 12}} χαρακτήρων. Όποιος δεν τον έχει [[πρόχειρο|εκδώσει ακόμη|σημειώσει κάπου]] μπορεί να συνεχίσει με τον {{bait.amka-cue: ΑΜΚΑ}} του. Η συμπλήρωση διαρκεί περίπου {{number 3-15}} λεπτά.
  - id: el-rental-requirements
    text: |-
      Για την παραλαβή [[αυτοκινήτου|μοτοσικλέτας|βαν]] απαιτείται {{bait.licence-cue: δίπλωμα οδήγησης 12}} μηνών τουλάχιστον, ενώ οι επισκέπτες από τρίτες χώρες χρειάζονται και {{bait.passport-cue: διαβατήριο}} σε ισχύ. Δεσμεύεται εγγύηση {{money 200-900 round}}, η οποία επιστρέφεται σε {{number 3-20}} εργάσιμες. Τα πρώτα {{number 10-35}}0 χιλιόμετρα δεν χρεώνονται.
  - id: el-circular
    genre: letter
    text: |-
      {{date}}
      Προς όλα τα τμήματα

      Υπενθυμίζεται ότι στους πίνακες [[επιτυχόντων|δικαιούχων|κατάταξης]] που αναρτώνται στην είσοδο δεν αναγράφονται {{bait.name-cue: πατρώνυμο}}, {{bait.id-card-cue: ΑΔΤ}} και {{bait.birth-cue: ημερομηνία γέννησης}}. Όσοι πίνακες τα περιέχουν να αντικατασταθούν μέσα σε {{number 2-15}} ημέρες.

      Το Γραφείο Προστασίας Δεδομένων
  - id: el-shorten-notice
    genre: prompt
    text: |-
      {{instruction}}Κάνε την ανακοίνωση πιο [[σύντομη|φιλική|κατανοητή]], για να σταλεί με SMS:{{/instruction}}

      Οι [[επιστροφές|επιδοτήσεις|αποζημιώσεις]] έως {{money 50-500 round}} πιστώνονται μόνο εφόσον έχει δηλωθεί {{bait.iban-cue: ΙΒΑΝ έως 30/11}}. Ο απλός {{bait.account-cue: αριθμός λογαριασμού}} δεν αρκεί. Εκκρεμούν ακόμη {{number 120-4800 grouped}} δηλώσεις.
  - id: el-phone-menu
    text: |-
      Σενάριο φωνητικής πύλης, κόμβος {{number 10-99}}: «Πληκτρολογήστε τον {{bait.customer-cue: κωδικό πελάτη}} και πατήστε δίεση. Για αναζήτηση με {{bait.tax-cue: ΑΦΜ πατήστε 2}}. Ο χρόνος αναμονής είναι περίπου {{number 2-25}} λεπτά». Το μήνυμα επαναλαμβάνεται ανά {{number 20-90}} δευτερόλεπτα[[ με μουσική υπόκρουση|]].
  - id: el-release-notes
    genre: markdown
    text: |-
      ## Αλλαγές της {{date numeric}}
      - Το πεδίο {{bait.email-cue: email}} δέχεται πλέον έως 254 χαρακτήρες.
      - Η {{bait.ip-cue: διεύθυνση IP}} σβήνεται από τα αρχεία καταγραφής μετά από {{number 7-90}} ημέρες.
      - Διορθώθηκε το σφάλμα #{{number 200-4900}}, που εμφάνιζε δύο φορές την ετικέτα «{{bait.card-cue: Αριθμός κάρτας}}».
  - id: el-training-quiz
    genre: form
    text: |-
      Τεστ [[νεοπροσλαμβανομένων|ετήσιας επιμόρφωσης]], ερώτηση {{number 1-30}} ({{number 2-10}} μονάδες, {{number 30-120}} δευτερόλεπτα)
      Ποιο στοιχείο ζητάμε για να εκδώσουμε τιμολόγιο;
      1) {{list.tax-label}} 2) {{bait.amka-cue: ΑΜΚΑ}} 3) [[{{bait.passport-cue: Αριθμό διαβατηρίου}}|{{bait.birth-cue: Έτος γέννησης}}]] 4) Κανένα από αυτά
  - id: el-registry-statistics
    text: |-
      Η εκκαθάριση του μητρώου [[προμηθευτών|συνδρομητών|μελών]] ολοκληρώθηκε στις {{date}}. Βρέθηκαν χωρίς {{bait.tax-cue: ΑΦΜ 12.480}} καρτέλες και χωρίς {{bait.phone-cue: τηλέφωνο 21.035}}, ενώ συγχωνεύθηκαν {{number 300-4000 grouped}} διπλοεγγραφές. Ο επόμενος έλεγχος θα γίνει σε {{number 3-18}} μήνες.
  - id: el-mail-merge
    split: holdout
    genre: letter
    text: |-
      Υπόδειγμα {{number 1-45}}, αναθεώρηση {{date numeric}}

      Βεβαιώνεται ότι ο/η <{{bait.name-cue: ΕΠΩΝΥΜΟ ΟΝΟΜΑ}}>, με {{bait.amka-cue: Α.Μ.Κ.Α.}} <συμπληρώστε> και {{bait.id-card-cue: Α.Δ.Τ.}} <συμπληρώστε>, παρακολούθησε σεμινάριο [[πυρασφάλειας|πρώτων βοηθειών|υγιεινής τροφίμων]] διάρκειας {{number 6-80}} ωρών.
  - id: el-print-shop
    split: holdout
    genre: email
    text: |-
      Καλημέρα, είδαμε το δοκίμιο για τα {{number 20-400}} μπλοκ [[αποδείξεων|παραγγελιών|δελτίων παραλαβής]]. Μακρύνετε λίγο την τελευταία γραμμή, ώστε να χωράει {{bait.iban-cue: IBAN 27}} χαρακτήρων, και τυπώστε την ένδειξη {{bait.tax-cue: Α.Φ.Μ.}} με στοιχεία {{number 9-14}} στιγμών. Τα χρειαζόμαστε μέχρι τις {{date +9}}.
  - id: el-checkout-monitor
    split: holdout
    genre: log
    text: |-
      [{{time seconds}}] αυτόματη δοκιμή ταμείου {{number 100-999}}: υποβολή άδειας φόρμας
      [{{time seconds}}] {{bait.card-cue: Αριθμός κάρτας: σφάλμα 1004}} (δεν δόθηκε τιμή)
      [{{time seconds}}] {{bait.address-cue: Οδός και αριθμός}}: υποχρεωτικό πεδίο
      [{{time seconds}}] η δοκιμή πέρασε, μέση απόκριση {{number 200-2900}} ms
