family: classification-code
lang: el
lists:
  goods:
    - "{{bait.cpv: 30192000-1}} (Προμήθειες γραφείου)"
    - "{{bait.cpv: 30197630-1}} (Χαρτί εκτύπωσης)"
    - "{{bait.cpv passes=au.tfn,nz.ird: 09135100-5}} (Πετρέλαιο θέρμανσης)"
    - "{{bait.cpv: 39130000-2}} (Έπιπλα γραφείων)"
    - "{{bait.passing-cpv passes=gr.afm: 34110000-1}} (Επιβατικά αυτοκίνητα)"
    - "{{bait.passing-cpv passes=gr.afm: 39830000-9}} (Προϊόντα καθαρισμού)"
    - "{{bait.passing-cpv passes=gr.afm: 44810000-1}} (Χρώματα)"
  services:
    - "νομικών υπηρεσιών (CPV {{bait.passing-cpv passes=gr.afm: 79100000-5}})"
    - "υπηρεσιών εκτύπωσης (CPV {{bait.passing-cpv passes=gr.afm: 79800000-2}})"
    - "υπηρεσιών διάθεσης και επεξεργασίας απορριμμάτων (CPV {{bait.passing-cpv passes=gr.afm: 90510000-5}})"
    - "υπηρεσιών καθαρισμού (CPV {{bait.cpv: 90910000-9}})"
    - "υπηρεσιών φύλαξης (CPV {{bait.cpv: 79713000-5}})"
    - "υπηρεσιών συντήρησης ανελκυστήρων (CPV {{bait.cpv passes=gr.afm,ca.sin: 50750000-7}})"
  activity:
    - "την παραγωγή νωπού ψωμιού ({{bait.kad: 10.71.11.00}})"
    - "την παραγωγή τυριού ({{bait.kad: 10.51.40.00}})"
    - "την παραγωγή μπίρας ({{bait.kad: 11.05.10.00}})"
    - "την παραγωγή έτοιμου σκυροδέματος ({{bait.kad: 23.63.10.00}})"
    - "την παραγωγή ακατέργαστου ελαιολάδου ({{bait.kad: 10.41.23.00}})"
  food-export:
    - "εξαιρετικά παρθένου ελαιολάδου (κωδικός ΣΟ {{bait.cn: 1509 20 00}})"
    - "φέτας (κωδικός ΣΟ {{bait.cn: 0406 90 32}})"
    - "φυσικού μελιού (κωδικός ΣΟ {{bait.cn: 0409 00 00}})"
    - "ακτινιδίων (κωδικός ΣΟ {{bait.cn: 0810 50 00}})"
    - "καρπουζιών (κωδικός ΣΟ {{bait.cn: 0807 11 00}})"
  ceramics:
    - "τα κεραμικά πλακάκια πάνε στο {{bait.taric: 6907210000}}"
    - "οι νιπτήρες πορσελάνης πάνε στο {{bait.taric: 6910100000}}"
    - "τα τούβλα πάνε στο {{bait.taric passes=au.medicare: 6904100000}}"
    - "τα κεραμίδια πάνε στο {{bait.taric: 6905100000}}"
    - "τα πιάτα πορσελάνης πάνε στο {{bait.taric: 6911100090}}"
  medical-diagnosis:
    - "{{bait.icd-10: J18.9}} | Πνευμονία, μη καθορισμένη"
    - "{{bait.icd-10: I50.0}} | Συμφορητική καρδιακή ανεπάρκεια"
    - "{{bait.icd-10: N39.0}} | Ουρολοίμωξη"
    - "{{bait.icd-10: E11.9}} | Διαβήτης τύπου 2 χωρίς επιπλοκές"
  surgical-diagnosis:
    - "{{bait.icd-10: S72.0}} | Κάταγμα αυχένα μηριαίου"
    - "{{bait.icd-10: K80.2}} | Χολολιθίαση χωρίς χολοκυστίτιδα"
    - "{{bait.icd-10: K40.9}} | Βουβωνοκήλη"
  substance:
    - "παρακεταμόλη ({{bait.atc: N02BE01}})"
    - "μετφορμίνη ({{bait.atc: A10BA02}})"
    - "ατορβαστατίνη ({{bait.atc: C10AA05}})"
    - "αμοξικιλλίνη ({{bait.atc: J01CA04}})"
    - "ομεπραζόλη ({{bait.atc: A02BC01}})"
    - "σαλβουταμόλη ({{bait.atc: R03AC02}})"
  rubble:
    - "{{bait.waste-code: 17 01 01}};σκυρόδεμα"
    - "{{bait.waste-code: 17 01 02}};τούβλα"
    - "{{bait.waste-code: 17 04 05}};σίδηρος και χάλυβας"
    - "{{bait.waste-code: 17 02 01}};ξύλο"
  packaging:
    - "{{bait.waste-code: 15 01 01}};συσκευασία από χαρτί και χαρτόνι"
    - "{{bait.waste-code: 15 01 02}};πλαστική συσκευασία"
    - "{{bait.waste-code: 15 01 07}};γυάλινη συσκευασία"
  product-standard:
    - "Τα όργανα της παιδικής χαράς θα πληρούν το πρότυπο ΕΛΟΤ {{bait.european-standard: EN 1176}}"
    - "Η διαγράμμιση του οδοστρώματος θα πληροί το πρότυπο ΕΛΟΤ {{bait.european-standard: EN 1436}}"
    - "Τα στηθαία ασφαλείας θα πληρούν το πρότυπο ΕΛΟΤ {{bait.european-standard: EN 1317}}"
    - "Οι κυβόλιθοι από σκυρόδεμα θα πληρούν το πρότυπο ΕΛΟΤ {{bait.european-standard: EN 1338}}"
  chemical:
    - "υποχλωριώδες νάτριο, διάλυμα\nΑριθμός CAS: {{bait.cas: 7681-52-9}}\nΜεταφορά: {{bait.un-number: UN 1791}}"
    - "θειικό οξύ, πυκνό\nΑριθμός CAS: {{bait.cas: 7664-93-9}}\nΜεταφορά: {{bait.un-number: UN 1830}}"
    - "υδροξείδιο του νατρίου, στερεό\nΑριθμός CAS: {{bait.cas: 1310-73-2}}\nΜεταφορά: {{bait.un-number: UN 1823}}"
    - "υδροχλωρικό οξύ\nΑριθμός CAS: {{bait.cas: 7647-01-0}}\nΜεταφορά: {{bait.un-number: UN 1789}}"
templates:
  - id: call-for-offers
    genre: letter
    text: |-
      ΠΡΟΣΚΛΗΣΗ ΥΠΟΒΟΛΗΣ ΠΡΟΣΦΟΡΩΝ
      Το Γενικό Νοσοκομείο {{town gen}} προτίθεται να προμηθευτεί είδη με κωδικό CPV {{list.goods}}, εκτιμώμενης αξίας {{money 14000-29000}} χωρίς ΦΠΑ. Σφραγισμένοι φάκελοι γίνονται δεκτοί έως τις {{date +12}}.
  - id: commitment-of-funds
    text: |-
      Εγκρίνουμε τη δέσμευση πίστωσης ύψους {{money 800-60000}} σε βάρος του ΑΛΕ {{bait.ale}} του τακτικού προϋπολογισμού, οικονομικού έτους {{year}}. Η δαπάνη καταχωρίστηκε με α/α {{number 100-9000}} στο βιβλίο εγκρίσεων και εντολών πληρωμής.
  - id: eligible-activities
    genre: markdown
    text: |-
      ## Ποιες επιχειρήσεις επιδοτούνται

      Επιλέξιμοι είναι, μεταξύ άλλων, οι ΚΑΔ:
      - {{bait.kad: 55.10.10.00}}
      - {{bait.kad}}

      Η ενίσχυση καλύπτει το {{number 35-70}}% των δαπανών και η πλατφόρμα κλείνει στις {{date +40}}.
  - id: tariff-chat
    genre: chat
    text: |-
      [{{time}}] Ποια δασμολογική κλάση βάζω στη διασάφηση;
      [{{time}}] Κατά το TARIC, {{list.ceramics}}
      [{{time}}] [[Ωραία|Έγινε]], το περνάω και για τις {{number 6-24}} παλέτες
  - id: waste-report
    genre: csv
    text: |-
      κωδικός ΕΚΑ;περιγραφή;τόνοι;εργασία
      {{list.rubble}};{{number 12-900}};[[ανακύκλωση|αποθήκευση]]
      {{list.packaging}};{{number 1-80}},{{number 1-9}};[[ανακύκλωση|διαλογή]]
  - id: service-contract
    genre: contract
    text: |-
      Αντικείμενο της σύμβασης είναι η παροχή {{list.services}} προς τον Δήμο για {{number 6-24}} μήνες. Το τίμημα ορίζεται σε {{money 9000-120000}} και βαρύνει τον κωδικό προϋπολογισμού {{bait.municipal-budget-code}}.
  - id: admissions-statistics
    genre: table
    text: |-
      Σύνολο εισαγωγών στα νοσοκομεία της Περιφέρειας, {{year -1}}
      ICD-10 | Διάγνωση | Περιστατικά
      {{list.medical-diagnosis}} | {{number 400-3900 grouped}}
      {{list.surgical-diagnosis}} | {{number 300-1900 grouped}}
  - id: tender-feed
    genre: json
    text: |-
      {"διαδικασία": "[[ανοικτή|κλειστή|με διαπραγμάτευση]]", "αναθέτουσα": "Περιφέρεια", "cpv": "[[{{bait.passing-cpv}}|{{bait.cpv}}]]", "nuts": "{{bait.nuts}}", "προϋπολογισμός": {{money 30000-600000 machine}}, "λήξη": "{{date +30 iso}}"}
  - id: budget-transfer
    genre: email
    text: |-
      Θέμα: Ανακατανομή πιστώσεων

      Ο {{bait.kae}} του νοσοκομείου έχει απορροφηθεί κατά {{number 85-99}}% (στοιχεία της {{date -1 numeric}}). Προτείνουμε να ενισχυθεί με {{money 3000-40000 round}} από τον {{bait.kae: ΚΑΕ 1429}}, που παραμένει [[σχεδόν ανέπαφος|αδιάθετος]].

      Τμήμα Προϋπολογισμού
  - id: explain-activity-code
    genre: prompt
    text: |-
      {{instruction}}Σε μια προκήρυξη του ΕΣΠΑ βλέπω τον κωδικό δραστηριότητας {{bait.compact-kad}} χωρίς τελείες, ενώ στη σελίδα {{number 8-140}} εμφανίζεται η γραφή {{bait.kad}}. [[Εξήγησέ μου|Πες μου σύντομα|Δείξε μου με παράδειγμα]] πώς διαβάζονται τα ψηφία ανά επίπεδο.{{/instruction}}
  - id: ledger-import
    genre: log
    text: |-
      {{timestamp}} INFO εισαγωγή προϋπολογισμού: {{number 200-1900}} γραμμές
      {{timestamp}} ERROR ο ΑΛΕ {{bait.ale}} δεν έχει αντιστοίχιση στο λογιστικό σχέδιο
      {{timestamp}} WARN διπλή εγγραφή για cpv={{bait.passing-cpv}}, παραλείπεται
  - id: works-specification
    genre: contract
    text: |-
      Άρθρο {{number 3-48}} της τεχνικής συγγραφής υποχρεώσεων
      {{list.product-standard}}. Για τις λοιπές εργασίες εφαρμόζεται, όπου απαιτείται, η ΕΛΟΤ ΤΠ {{bait.technical-specification}}. Δείγματα υποβάλλονται στην επίβλεψη {{number 10-30}} ημέρες πριν από την ενσωμάτωση.
  - id: export-news
    text: |-
      Ο συνεταιρισμός [[ανακοίνωσε|εκτιμά]] ότι οι εξαγωγές {{list.food-export}} έφτασαν τους {{number 120-2400 grouped}} τόνους, αυξημένες κατά {{number 3-28}}% σε ετήσια βάση. Κύριος προορισμός παραμένει η [[Γερμανία|Ιταλία|Πολωνία|Ολλανδία]].
  - id: pharmacy-stock
    genre: email
    text: |-
      Προς όλες τις κλινικές:
      Το απόθεμα του φαρμακείου σε {{list.substance}} επαρκεί για {{number 5-25}} ημέρες. Μέχρι την επόμενη παραλαβή, στις {{date +4}}, οι παραγγελίες να γίνονται με τον κωδικό ATC και όχι με την εμπορική ονομασία.
  - id: code-as-date
    genre: ticket
    text: |-
      Αίτημα {{digits 4}}: το υπολογιστικό φύλλο χαλάει τους κωδικούς αποβλήτων
      Μόλις επικολλήσουμε τον ΕΚΑ {{bait.waste-code}}, [[το κελί γίνεται ημερομηνία|χάνονται τα κενά]] και η ετήσια έκθεση απορρίπτεται. Μπορεί η στήλη να κλειδωθεί ως κείμενο;
  - id: sector-query
    genre: code
    text: |-
      -- Πλήθος ανωνύμων εταιρειών ανά κλάδο, μόνο συγκεντρωτικά
      SELECT kad, COUNT(*) FROM epixeiriseis
      WHERE kad IN ('{{bait.compact-kad}}', '{{bait.compact-kad: 55101000}}')
        AND nuts3 = '{{bait.nuts}}' AND etos >= {{number 2012-2022}}
      GROUP BY kad HAVING COUNT(*) > {{number 10-50}};
  - id: chemical-label
    genre: form
    text: |-
      ΚΑΡΤΕΛΑ ΑΠΟΘΗΚΗΣ ΧΗΜΙΚΩΝ
      Ουσία: {{list.chemical}}
      Ποσότητα: {{number 20-950}} kg
      Επόμενος έλεγχος: {{date +90}}
  - id: company-purpose
    genre: letter
    text: |-
      Προς τους μετόχους

      Το διοικητικό συμβούλιο εισηγείται να επεκταθεί ο σκοπός της εταιρείας, ώστε να καλύπτει, κατά την ονοματολογία ΚΑΔ 2008, και {{list.activity}}. Η επένδυση υπολογίζεται σε {{money 80000-900000 round}} και θα τεθεί σε ψηφοφορία στις {{date +25}}.
  - id: summarise-execution
    genre: prompt
    text: |-
      {{instruction}}Γράψε [[δύο προτάσεις|ένα σύντομο σχόλιο]] για την απορρόφηση των πιστώσεων του υπουργείου.{{/instruction}}

      ΑΛΕ | Διαμόρφωση | Απορρόφηση
      {{bait.ale}} | {{money 20000-900000 round}} | {{number 55-98}}%
      {{bait.ale passes=au.medicare: 2420404001}} | {{money 5000-90000 round}} | {{number 8-50}}%
  - id: which-budget-line
    genre: chat
    letters: unaccented
    text: |-
      {{time}} σε ποιον κωδικό του προϋπολογισμού χρεώνουμε το πρωτογενές αίτημα;
      {{time}} στον {{bait.municipal-budget-code}}, έχει υπόλοιπο {{money 300-9000 round}}
      {{time}} και cpv;
      {{time}} [[βάλε|γράψε]] {{bait.passing-cpv}} προσωρινά και το ξαναβλέπουμε
  - id: customs-notice
    genre: letter
    letters: upper
    text: |-
      Ανακοίνωση προς τις μεταφορικές εταιρείες. Από {{date +7 numeric}} τα φορτία με κωδικό TARIC {{bait.taric}} θα ζυγίζονται στην πύλη {{number 1-9}} του εμπορευματικού σταθμού. Για οχήματα με σήμανση επικίνδυνου φορτίου {{bait.un-number}} απαιτείται προειδοποίηση {{number 2-12}} ωρών.
  - id: formulary-catalogue
    genre: json
    text: |-
      {"κατάλογος": "κωδικολόγια ηλεκτρονικής συνταγογράφησης", "έκδοση": {{number 20-180}}, "ενημέρωση": "{{date iso}}", "νέα_μετάφραση": {"atc": "{{bait.atc}}", "icd10": "{{bait.icd-10}}"}}
  - id: supplier-criteria
    genre: form
    text: |-
      ΦΥΛΛΟ ΕΛΕΓΧΟΥ ΔΙΚΑΙΟΛΟΓΗΤΙΚΩΝ, ΤΜΗΜΑ {{number 1-14}}
      Κωδικός είδους (CPV): {{bait.cpv}}
      Πιστοποίηση κατά {{bait.standard}}: [[προσκομίστηκε|εκκρεμεί|έχει λήξει]]
      Ισχύς προσφοράς: έως {{date +180}}
  - id: audit-finding
    split: holdout
    text: |-
      Εύρημα {{number 1-19}}: Ο εσωτερικός έλεγχος εντόπισε {{number 3-40}} εντάλματα του φορέα που λογιστικοποιήθηκαν στον αναλυτικό λογαριασμό εξόδων {{bait.ale}}, μολονότι η έγκριση είχε δοθεί σε άσχετο κωδικό της παλιάς ταξινόμησης ({{bait.kae}}). Συνιστάται [[τακτοποιητική εγγραφή|επανέλεγχος]].
  - id: green-point
    split: holdout
    genre: markdown
    text: |-
      **Πράσινο σημείο {{town gen}}: τι ρίχνουμε πού**
      * Κάδος {{number 1-4}}: λαμπτήρες φθορισμού, ΕΚΑ {{bait.waste-code: 20 01 21}}*
      * Κάδος {{number 5-9}}: [[τηγανέλαια, ΕΚΑ {{bait.waste-code: 20 01 25}}|ρούχα, ΕΚΑ {{bait.waste-code: 20 01 10}}]]

      Ο αστερίσκος δηλώνει επικίνδυνο απόβλητο. Από {{date}} δεχόμαστε έως {{number 10-60}} κιλά ανά επίσκεψη.
  - id: saved-search
    split: holdout
    genre: email
    text: |-
      Βρέθηκαν {{number 3-60}} καινούργιοι διαγωνισμοί για το φίλτρο «κοινό λεξιλόγιο συμβάσεων {{bait.passing-cpv}}, γεωγραφική ενότητα {{bait.nuts}}». Ο πλησιέστερος αποσφραγίζεται στις {{date +6}}. Η ειδοποίηση στάλθηκε αυτόματα.
  - id: tell-codes-apart
    split: holdout
    genre: prompt
    text: |-
      {{instruction}}Στις {{date +10 day-month}} κάνω μάθημα σε {{number 12-45}} [[σπουδαστές λογιστικής|στελέχη εξαγωγικών εταιρειών]]. Φτιάξε άσκηση που να δείχνει γιατί ο ΚΑΔ {{bait.kad}} χαρακτηρίζει δραστηριότητα, ενώ ο δασμολογικός κωδικός {{bait.taric}} εμπόρευμα.{{/instruction}}
