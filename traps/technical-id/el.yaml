family: technical-id
lang: el
templates:
  - id: playground-award
    genre: letter
    text: |-
      ΑΝΑΡΤΗΤΕΑ ΣΤΟ ΔΙΑΔΙΚΤΥΟ
      ΑΔΑ: {{bait.ada}}

      Η αρμόδια επιτροπή του Δήμου, αφού έλαβε υπόψη το πρωτογενές αίτημα {{bait.adam-request}}, εγκρίνει τους όρους του διαγωνισμού για [[δάπεδα ασφαλείας σε παιδικές χαρές|κάδους ανακύκλωσης|στέγαστρα στάσεων]], εκτιμώμενης αξίας {{money 35000-190000 round}} χωρίς ΦΠΑ.
  - id: blurry-logo
    genre: chat
    text: |-
      [{{time}}] frontend: γιατί βγαίνει θολή η εικόνα στο [[τάμπλετ|κινητό]];
      [{{time}}] design: λείπει το {{bait.retina-image}} από τον φάκελο, το ανεβάζω τώρα
      [{{time}}] frontend: ωραία, βάλε και το {{bait.issue-key}} στο μήνυμα του commit να κλείσει μόνο του
  - id: mydata-wholesale
    genre: log
    text: |-
      {{timestamp}} INFO myDATA: διαβιβάστηκε τιμολόγιο χονδρικής μεταξύ ανωνύμων εταιρειών, {{bait.register-label: ΜΑΡΚ}} {{bait.mark}}
      {{timestamp}} WARN myDATA: [[λήξη χρόνου αναμονής|προσωρινή μη διαθεσιμότητα]], η εργασία {{bait.job-id}} θα επαναληφθεί σε {{number 2-30}} λεπτά
  - id: repository-move
    genre: email
    text: |-
      Θέμα: Μεταφορά αποθετηρίου

      Από τις {{date +4}} ο παλιός διακομιστής θα είναι μόνο για ανάγνωση. Τρέξτε git remote set-url origin {{bait.git-remote}} και ελέγξτε ότι ο κλάδος [[main|develop]] δείχνει στο {{bait.commit-hash}}.

      Ομάδα Υποδομών
  - id: scale-firmware
    genre: ticket
    text: |-
      {{bait.issue-key}}: [[Οι ζυγαριές|Οι ετικετογράφοι|Οι σαρωτές]] της αποθήκης παγώνουν
      Το πρόβλημα εμφανίστηκε μόλις περάσαμε την έκδοση {{bait.four-part-version}} του firmware. Οι {{number 3-12}} συσκευές της άλλης σειράς, που τρέχουν την {{bait.four-part-version}}, δουλεύουν κανονικά.
  - id: price-import
    genre: json
    text: |-
      {"εργασία": {{bait.job-id}}, "πίνακας": "[[τιμές_καυσίμων|δρομολόγια_πλοίων|στάθμες_ταμιευτήρων]]", "τελευταία_γραμμή": {{bait.sequence-number}}, "ολοκλήρωση": {{bait.epoch-milliseconds}}, "αποτέλεσμα": "[[επιτυχία|μερική εισαγωγή]]"}
  - id: menu-cache
    genre: code
    text: |-
      // Κρατάμε [[το μενού|το δέντρο κατηγοριών|το υποσέλιδο]] στη μνήμη, αλλιώς αργεί η αρχική σελίδα.
      // Η καθυστέρηση ξεκίνησε με το commit {{bait.digit-heavy-hash}}.
      {{bait.scope-operator: Cache::add}}('layout', $html, {{number 60-3600}});
      {{bait.scope-operator: DB::disconnect}}();
  - id: dependency-prompt
    genre: prompt
    text: |-
      {{instruction}}Τι σημαίνει αυτό το σφάλμα και πώς το διορθώνω χωρίς [[να σβήσω το lockfile|να βάλω --force]];{{/instruction}}

      npm error ERESOLVE unable to resolve dependency tree
      npm error While resolving: {{bait.package-spec}}
      npm error Found: {{bait.package-spec}}
  - id: procurement-register
    genre: table
    text: |-
      | Προμήθεια της Περιφέρειας | {{bait.register-label: ΑΔΑΜ}} διακήρυξης | ΑΔΑ έγκρισης |
      |---|---|---|
      | [[Αλάτι αποχιονισμού|Ψυχρή άσφαλτος]] | {{bait.adam-notice}} | {{bait.ada}} |
      | [[Στηθαία ασφαλείας|Πινακίδες σήμανσης]] | {{bait.adam-notice}} | {{bait.ada}} |
  - id: release-notes
    genre: markdown
    text: |-
      ## Έκδοση {{bait.four-part-version}}

      - Η αναζήτηση προϊόντων [[αγνοεί πλέον τους τόνους|βρίσκει και λέξεις με τελικό σίγμα|δέχεται εισαγωγικά]].
      - Αναβάθμιση σε {{bait.package-spec}}.
      - Πριν από την εγκατάσταση εκτελέστε το `{{bait.migration-stamp}}_evretirio_eidon.sql`.
  - id: night-restart
    genre: chat
    letters: hasty
    text: |-
      πάλι έπεσε το {{bait.service-unit}} το βράδυ, [[γέμισε ο δίσκος|έμεινε από μνήμη]]. του έκανα restart αλλά το job {{bait.job-id}} με τις μικρογραφίες έχει κολλήσει στο {{number 12-97}}%, να το ακυρώσω;
  - id: software-maintenance
    genre: contract
    text: |-
      Η ανάδοχος εταιρεία συντηρεί για {{number 12-36}} μήνες το λογισμικό [[τηλεμετρίας των αντλιοστασίων|ελέγχου του οδοφωτισμού|διαχείρισης της αποθήκης]] του Δήμου, έκδοση {{bait.four-part-version}} ή νεότερη. Η παρούσα τροποποιεί τη σύμβαση με {{bait.register-label: ΑΔΑΜ}} {{bait.adam-contract}} μόνο ως προς τη διάρκεια.
  - id: intercompany-invoices
    genre: csv
    text: |-
      {{bait.register-label: MARK}};αιτιολογία;αντισυμβαλλόμενη;καθαρή_αξία
      {{bait.mark}};[[Ενδοομιλική χρέωση μεταφορικών|Μίσθωση αποθηκευτικού χώρου]];θυγατρική Α.Ε.;{{money 900-24000 bare}}
      {{bait.mark}};[[Πώληση πρώτων υλών|Πώληση υλικών συσκευασίας]];μητρική Α.Ε.;{{money 900-24000 bare}}
  - id: replica-postmortem
    text: |-
      Το αντίγραφο της βάσης με τις μετεωρολογικές μετρήσεις σταμάτησε να συγχρονίζεται στη συναλλαγή {{bait.sequence-number}}. Το trace {{bait.trace-id}} δείχνει ότι η νυχτερινή [[συμπίεση|αρχειοθέτηση|ανανέωση των ευρετηρίων]] κράτησε κλειδωμένο τον πίνακα επί {{number 14-95}} λεπτά. Δεν χάθηκε καμία μέτρηση.
  - id: certificate-extension
    genre: prompt
    text: |-
      {{instruction}}Ο έλεγχος του πιστοποιητικού στο δοκιμαστικό περιβάλλον λέει ότι λείπει η επέκταση [[{{bait.object-identifier: 2.5.29.17}} (subjectAltName)|{{bait.object-identifier: 2.5.29.19}} (basicConstraints)|{{bait.object-identifier: 2.5.29.15}} (keyUsage)]]. Δείξε μου πώς την προσθέτω, γιατί μπλοκάρει το build {{bait.build-tag}}.{{/instruction}}
  - id: volume-snapshot
    genre: log
    text: |-
      [{{bait.epoch-seconds}}] Δημιουργία στιγμιοτύπου για τον τόμο {{bait.digit-heavy-uuid}} ([[ορθοφωτοχάρτες|πακέτα εγκατάστασης|γραμματοσειρές]])
      [{{bait.epoch-seconds}}] Αντιγράφηκαν {{number 20-900}} MB, χωρίς σφάλματα ανάγνωσης
  - id: change-request
    genre: form
    text: |-
      ΑΙΤΗΜΑ ΑΛΛΑΓΗΣ ΣΤΗΝ ΠΑΡΑΓΩΓΗ
      Σύστημα: [[πύλη ανοικτών δεδομένων|χάρτης έργων|πίνακας αφίξεων λεωφορείων]]
      Αριθμός build: {{bait.build-tag}}
      Digest του container: {{bait.digest}}
      Έναρξη εργασιών: {{date +3}}, {{time round}}
      Αναμενόμενη διακοπή: {{number 5-40}} λεπτά
  - id: credit-note
    genre: email
    text: |-
      Καλησπέρα,
      το τιμολόγιο με {{bait.register-label: ΜΑΡΚ}} {{bait.mark}} που εξέδωσε η προμηθεύτρια ανώνυμη εταιρεία προς το Πανεπιστήμιο για [[τα αντιδραστήρια|τους απαγωγούς|τα έδρανα]] δεν αναγράφει τον {{bait.register-label: ΑΔΑΜ}} της σύμβασης ({{bait.adam-contract}}). Ζητήστε της πιστωτικό και επανέκδοση, ώστε να προχωρήσει το ένταλμα.
      Οικονομική Υπηρεσία
  - id: duplicate-products
    genre: code
    text: |-
      -- Διπλοεγγραφές [[ανταλλακτικών|σχολικών ειδών|εργαλείων κήπου]] που άφησε η εισαγωγή {{bait.uuid}}
      BEGIN;
      DELETE FROM proionta WHERE id IN ({{bait.sequence-number}}, {{bait.sequence-number}});
      COMMIT;
  - id: theme-manifest
    genre: json
    text: |-
      {
        "title": "[[Ανοιχτόχρωμο|Σκούρο|Εορταστικό]] θέμα εμφάνισης",
        "version": "{{bait.four-part-version}}",
        "image": "{{bait.retina-image}}",
        "source": "{{bait.git-remote}}"
      }
  - id: dashboard-link
    genre: chat
    tags: [style:code-switched]
    text: |-
      Δες λίγο το γράφημα στο https://metrics.example.org/panels/{{bait.object-id}}/view, το latency [[διπλασιάστηκε|ανέβηκε {{number 20-80}}%]] μετά το deploy. Υποψιάζομαι το {{bait.digit-heavy-hash}}, εκείνο το commit που πείραξε το connection pool.
  - id: harbour-news
    split: holdout
    text: |-
      Άγονος κηρύχθηκε ο διαγωνισμός του Λιμενικού Ταμείου για [[νέες δέστρες|πλωτές εξέδρες|πυροσβεστικό δίκτυο]] στο αλιευτικό καταφύγιο, καθώς δεν κατατέθηκε προσφορά. Η σχετική πράξη βρίσκεται στη Διαύγεια ({{bait.ada}}), ενώ τα τεύχη παραμένουν στο ΚΗΜΔΗΣ με κωδικό {{bait.adam-notice}}.
  - id: kiosk-setup
    split: holdout
    genre: markdown
    text: |-
      **Στήσιμο της οθόνης πληροφοριών [[του μουσείου|του σταθμού|της έκθεσης]]**

      Κλωνοποιήστε το `{{bait.mirror-remote}}`, προσθέστε το πακέτο `{{bait.package-spec}}` και ενεργοποιήστε τη μονάδα `{{bait.service-unit}}`. Η πρώτη εκκίνηση διαρκεί περίπου {{number 2-9}} λεπτά.
  - id: buoy-message
    split: holdout
    genre: ticket
    text: |-
      Ο πλωτός σταθμός μέτρησης [[κυματισμού|αλατότητας|θολερότητας]] στέλνει ξανά και ξανά το ίδιο μήνυμα, με αναγνωριστικό {{bait.digit-heavy-uuid}} και χρονοσφραγίδα {{bait.epoch-milliseconds}}. Φαίνεται πως η έκδοση {{bait.four-part-version}} του driver δεν αδειάζει την ουρά αποστολής.
