family: greeklish
lang: el-Latn
# The weekday, month and town fillers stay out: they could write an unmarked Paraskevi or Katerini.
templates:
  - id: supermarket-run
    genre: chat
    letters: lower
    text: |-
      [{{time}}] είμαι super market, θες κάτι;
      [{{time}}] πάρε {{bait.name-like-word: νερό}}, {{number 4-12}} αυγά και {{bait.name-like-word: μία}} [[φρατζόλα|σακούλα πατάτες|οδοντόκρεμα]]
      [{{time}}] [[αυτά μόνο|τίποτα άλλο]];
      [{{time}}] ναι, {{bait.name-like-word: όλα}} τα υπόλοιπα τα έχουμε
  - id: router-advice
    text: |-
      {{bait.sentence-opener: Κάνε}} πρώτα επανεκκίνηση στο router και περίμενε {{number 2-10}} λεπτά. Αν [[το λαμπάκι μένει κόκκινο|δεν συγχρονίσει|πέφτει πάλι η γραμμή]], δοκίμασε χωρίς το φίλτρο. {{bait.sentence-opener: Μίλα}} και με τον πάροχο, εμένα από {{number 4-19}} Mbps το πήγαν στα {{number 32-98}} [[την ίδια μέρα|με ένα τηλεφώνημα]].
  - id: returns-terms
    genre: contract
    text: |-
      {{number 3-12}}. Επιστροφές. Ο {{bait.role-noun: Πελάτης}} μπορεί να επιστρέψει το προϊόν μέσα σε [[14|20|30]] ημέρες, [[στην αρχική του συσκευασία|μαζί με την απόδειξη]]. Ο {{bait.role-noun: Πωλητής}}, δηλαδή το κατάστημα, καλύπτει τα μεταφορικά για αγορές άνω των {{number 25-90}} ευρώ. Οι όροι ισχύουν από {{date numeric}}.
  - id: five-a-side
    genre: chat
    text: |-
      [{{time}}] Το γήπεδο είναι ελεύθερο Πέμπτη ή {{bait.calendar-word: Παρασκευή}}, ποια μέρα να κλείσω;
      [{{time}}] {{bait.calendar-word: Παρασκευή}} [[βράδυ|μετά τις οκτώ|απόγευμα]], αλλιώς δεν μαζευόμαστε
      [{{time}}] [[Έκλεισε|Εντάξει]], βγαίνει {{number 5-9}} ευρώ το άτομο
  - id: lift-out-of-order
    genre: ticket
    text: |-
      Βλάβη #{{digits 4}}
      Το ασανσέρ κόλλησε {{bait.shouted: ΠΑΛΙ}} ανάμεσα σε [[ισόγειο και πρώτο|δεύτερο και τρίτο]]. Το έχουμε δηλώσει {{number 3-9}} φορές και δεν ήρθε {{bait.shouted: ΚΑΝΕΝΑΣ}}. [[Στείλτε συνεργείο|Περιμένουμε τεχνικό]] σήμερα, {{bait.shouted: ΕΛΕΟΣ ΠΙΑ}}!
  - id: used-bike-question
    genre: chat
    letters: lower
    text: |-
      [{{time}}] {{bait.digits-for-letters: 8elw}} να πάρω μεταχειρισμένο [[ποδήλατο|πατίνι|μηχανάκι]] αλλά δεν {{bait.digits-for-letters: 3erw}} τι να κοιτάω
      [{{time}}] φρένα και λάστιχα. πόσα δίνεις;
      [{{time}}] μέχρι {{number 15-60}}0, {{bait.digits-for-letters: 8a}} πάω να δω ένα [[αύριο|το απόγευμα]]
  - id: missed-lecture
    genre: chat
    letters: lower
    text: |-
      [{{time}}] έχασα {{bait.short-form: τπτ}} [[στη στατιστική|στη μικροοικονομία|στην άλγεβρα]];
      [{{time}}] μπα, φτάσαμε σελίδα {{number 30-280}}. {{bait.short-form: γτ}} δεν ήρθες;
      [{{time}}] δεν περνούσε λεωφορείο, στείλε {{bait.short-form: μνμ}} αν βγουν οι ασκήσεις
  - id: sofa-advert
    genre: markdown
    text: |-
      ## {{bait.title-case-heading: Πωλείται Γωνιακός Καναπές}}

      Ύφασμα [[γκρι|μπεζ|λαδί]], μήκος {{number 220-310}} εκατοστά, με αποθηκευτικό χώρο. Τον δίνουμε λόγω [[μετακόμισης|ανακαίνισης]] στα {{number 12-48}}0 ευρώ.

      ### {{bait.title-case-heading: Μόνο Σοβαρές Προτάσεις}}
      Απαντήστε κάτω από την αγγελία.
  - id: forum-newcomer
    text: |-
      {{bait.name-like-pair: Καλή Σπέρα}} σε όλο το forum! Μόλις έστησα το πρώτο μου ενυδρείο, {{number 40-240}} λίτρα με [[φυσικά φυτά|άμμο και ρίζες|εξωτερικό φίλτρο]], και το αφήνω να στρώσει εδώ και {{number 5-25}} μέρες. Πότε [[μπορώ να βάλω|είναι ασφαλές να μπουν]] [[ψάρια|γαρίδες]];
  - id: office-water-cooler
    genre: email
    text: |-
      Θέμα: Ψύκτης

      {{bait.greeting: Καλημέρα}} σε όλους,
      ο ψύκτης του [[πρώτου|δεύτερου|τρίτου]] ορόφου θα αντικατασταθεί στις {{date +4 numeric}}, γύρω στις {{time round}}. Ως τότε υπάρχουν {{number 12-60}} μπουκάλια στην κουζίνα.

      {{bait.greeting: Φιλικά}},
      το τμήμα προμηθειών
  - id: cup-match-comment
    text: |-
      {{bait.given-name-word: Νίκη}} εκτός έδρας με γκολ στο {{number 78-89}}, δεν το πιστεύω ακόμα! Παίζαμε με δέκα από το {{number 20-65}} και [[η άμυνα κράτησε|δεν δεχτήκαμε ούτε φάση|μας πίεζαν συνέχεια]]. {{bait.given-name-word: Ελπίδα}} για [[άνοδο|παραμονή|τα play off]] υπάρχει, αρκεί να πάρουμε βαθμούς στα {{number 3-9}} ματς που μένουν.
  - id: balcony-herbs
    text: |-
      Τι αντέχει σε [[νότιο|δυτικό]] μπαλκόνι, από όσα δοκίμασα σε {{number 6-30}} γλάστρες:
      {{bait.surname-word: Βασιλικός}}: θέλει πότισμα κάθε πρωί, έφτασε τους {{number 25-60}} πόντους.
      {{bait.given-name-word: Δάφνη}}: αργεί να μεγαλώσει, αλλά τα φύλλα της [[πάνε στις φακές|ξεραίνονται εύκολα]].
      {{bait.given-name-word: Μαργαρίτα}}: ανθίζει ξανά αν κόβεις τα ξερά κάθε {{number 4-12}} μέρες.
  - id: weekend-trip
    genre: chat
    text: |-
      [{{time}}] Πάμε [[βουνό|για camping|καμιά εκδρομή]] το {{bait.initials-like: Σ.Κ.}} που έρχεται;
      [{{time}}] Σάββατο δουλεύω, μόνο {{bait.calendar-word: Κυριακή}} μπορώ
      [{{time}}] Τότε κάπου κοντά, το πολύ {{number 40-120}} χιλιόμετρα
  - id: guesthouse-review
    text: |-
      {{bait.sentence-opener: Thea}} στη θάλασσα από κάθε δωμάτιο και [[σπιτικό πρωινό|πεντακάθαρο μπάνιο|πολύ άνετο κρεβάτι]]. Μείναμε {{number 2-9}} βράδια με {{number 45-130}} ευρώ τη βραδιά. {{bait.sentence-opener: Όλα}} ήταν όπως στις φωτογραφίες, μόνο που έχει {{number 30-90}} σκαλιά ως [[την παραλία|το parking]].
  - id: ring-resizing
    letters: lower
    text: |-
      ξέρει κανείς αν μικραίνει η {{bait.name-like-word: βέρα}} όταν είναι από [[λευκόχρυσο|τιτάνιο|πλατίνα]]; είναι νούμερο {{number 54-64}} και γλιστράει από το δάχτυλο. σε ένα μαγαζί ζήτησαν {{number 20-75}} ευρώ και {{number 3-15}} μέρες, {{bait.name-like-word: leo}} να ρωτήσω [[και αλλού|και σε δεύτερο]] πριν την αφήσω
  - id: water-cut-notice
    letters: upper
    text: |-
      Προσοχή! Την {{bait.calendar-word: Παρασκευή}} θα κοπεί το {{bait.name-like-word: νερό}} σε όλη την πολυκατοικία από τις {{time round}} και για περίπου {{number 2-6}} ώρες, λόγω [[αλλαγής σωλήνα|εργασιών στο υπόγειο|διαρροής]]. Μη βάλετε πλυντήριο. Το κόστος, {{money 80-460}}, θα μπει στα κοινόχρηστα.
  - id: convert-to-greek
    genre: prompt
    text: |-
      {{instruction}}[[Γράψε το παρακάτω με ελληνικά γράμματα|Βάλε το μήνυμα σε κανονικά ελληνικά]] και πρόσθεσε τόνους.{{/instruction}}

      Τα {{bait.name-like-word: dora}} για την κλήρωση είναι έτοιμα, {{number 12-70}} πακέτα. Αν {{bait.name-like-word: paris}} και [[κορδέλα|χαρτί περιτυλίγματος|σελοτέιπ]] όπως έρχεσαι, τελειώνουμε ως τις {{time round}}. Λαχνούς πουλήσαμε {{number 150-900}}.
  - id: checkout-bug
    genre: ticket
    text: |-
      BUG-{{number 100-990}}: {{bait.title-case-heading: Άδειο Καλάθι Μετά Την Είσοδο}}
      Όταν ο {{bait.role-noun: Επισκέπτης}} βάζει πάνω από {{number 3-25}} προϊόντα και ύστερα κάνει login, το καλάθι μηδενίζει. Συμβαίνει σε [[κινητό|tablet|κάθε browser]], με οποιονδήποτε δοκιμαστικό λογαριασμό. Ο ρόλος {{bait.role-noun: Διαχειριστής}} δεν επηρεάζεται.
  - id: bakery-new-month
    text: |-
      {{bait.name-like-pair: Kalo Mina}} από τον φούρνο της γειτονιάς! Από σήμερα βγάζουμε και [[προζυμένιο με καρύδι|ψωμί χαρουπιού|λαδόψωμο με ρίγανη]], στα {{number 2-5}},[[20|40|50|80|90]] € το κιλό. Οι πρώτες {{number 20-80}} φρατζόλες φεύγουν με ένα [[κουλούρι|κριτσίνι]] κέρασμα. {{bait.name-like-pair: Καλή Όρεξη}}!
  - id: app-reviews-export
    genre: csv
    text: |-
      date,stars,comment
      {{date -9 iso}},5,"{{bait.sentence-opener: Όλα}} δουλεύουν [[ρολόι|άψογα]] μετά την ενημέρωση"
      {{date -4 iso}},2,"το {{bait.name-like-word: νέο}} μενού αργεί {{number 4-20}} δευτερόλεπτα να ανοίξει"
      {{date iso}},1,"{{bait.shouted: ΧΑΛΙΑ}}, [[κλείνει μόνη της|τρώει την μπαταρία|γέμισε διαφημίσεις]]"
  - id: chatbot-intents
    genre: json
    text: |-
      {"intent": "opening_hours", "updated": "{{date iso}}", "samples": {{number 20-400}}, "examples": ["{{bait.greeting: Καλησπέρα}}, ως τι ώρα [[είστε ανοιχτά|δουλεύει το κατάστημα]];", "ανοίγετε {{bait.calendar-word: Κυριακή}} [[πρωί|απόγευμα]] ή μόνο καθημερινές;"]}
  - id: site-search-log
    genre: log
    letters: lower
    text: |-
      {{date iso}} {{time seconds}} search q="{{bait.name-like-word: λινά}} [[πουκάμισα|παντελόνια|σεντόνια]]" hits={{number 3-140}}
      {{date iso}} {{time seconds}} search q="{{bait.name-like-word: ρόδα}} για [[καρότσι|βαλίτσα]]" hits={{number 2-40}}
      {{date iso}} {{time seconds}} search q="{{bait.name-like-word: dora}} για γιορτή" hits={{number 20-300}}
  - id: discount-comments
    genre: code
    text: |-
      // Ο {{bait.role-noun: Συνδρομητής}} παίρνει έκπτωση μόνο [[στην ανανέωση|στο ετήσιο πακέτο]].
      // {{bait.shouted: ΜΗΝ ΤΟ ΠΕΙΡΑΞΕΤΕ}}, το διαβάζει και η τιμολόγηση.
      const DISCOUNT_PERCENT = {{number 5-35}}
      // {{bait.sentence-opener: Κάνε}} restart αν αλλάξεις το όριο.
      const CACHE_SECONDS = {{number 30-900}}
  - id: lentil-recipe
    genre: markdown
    text: |-
      # {{bait.title-case-heading: Φακές Σαλάτα}}

      Βράζεις τις φακές {{number 18-30}} λεπτά σε μπόλικο {{bait.name-like-word: νερό}} και τις σουρώνεις. Προσθέτεις {{number 6-15}} ντοματίνια, [[κάππαρη|φρέσκο κρεμμυδάκι|ψητή πιπεριά]] και {{bait.name-like-word: μία}} κουταλιά [[ξίδι|μουστάρδα]]. Κρατάει {{number 2-4}} μέρες στο ψυγείο και δίνει {{number 240-390}} θερμίδες η μερίδα.
  - id: ferry-prices
    text: |-
      Ο {{bait.calendar-word: Αύγουστος}} είναι ο χειρότερος {{bait.given-name-word: μήνας}} για [[νησί|ταξίδι με αμάξι|Κυκλάδες]], το πλοίο βγαίνει {{number 140-390}} ευρώ με επιστροφή. Ο {{bait.calendar-word: Ιούλιος}} παλεύεται αν κλείσεις {{number 5-14}} εβδομάδες νωρίτερα. Εγώ πάω πια [[φθινόπωρο|άνοιξη|εκτός σεζόν]] και γλιτώνω {{number 25-50}}%.
  - id: board-game-rules
    text: |-
      Οι κανόνες είναι απλοί: μοιράζεις από {{number 4-8}} κάρτες. Η κάρτα {{bait.surname-word: Λύκος}} τρώει την κάρτα {{bait.surname-word: Λαγός}}, ενώ ο {{bait.surname-word: Δράκος}} είναι μπαλαντέρ και [[καίει όλη τη στοίβα|αλλάζει τη φορά|κλέβει ένα φύλλο]]. Κερδίζει όποιος φτάσει τους {{number 2-20}}[[0|5]] πόντους, συνήθως σε {{number 15-50}} λεπτά.
  - id: locked-out
    genre: chat
    letters: lower
    text: |-
      [{{time}}] {{bait.digits-for-letters: 3exasa}} τα κλειδιά μέσα και είμαι απ' {{bait.digits-for-letters: e3w}}
      [{{time}}] [[πάλι|σοβαρά τώρα]];; {{bait.digits-for-letters: 8a}} {{bait.digits-for-letters: er8w}} σε {{number 10-50}} λεπτά
      [{{time}}] οκ, περιμένω [[στα σκαλιά|στο καφέ απέναντι|στην πιλοτή]]
  - id: gym-complaint
    letters: upper
    text: |-
      {{bait.shouted: Ποτέ ξανά}} σε αυτό το γυμναστήριο! Ζητάνε {{number 30-75}} ευρώ τον {{bait.name-like-word: mina}} και από τους {{number 8-20}} διαδρόμους δουλεύουν οι [[δύο|τρεις|μισοί]]. Περίμενα {{number 15-55}} λεπτά για [[ντους|έναν πάγκο|ντουλαπάκι]]. {{bait.shouted: Κρίμα}} τα λεφτά!
  - id: cat-sitting-note
    text: |-
      {{bait.greeting: Καλωσόρισες}}! Τα γατιά τρώνε από {{number 30-70}} γραμμάρια πρωί και βράδυ, η τροφή είναι [[κάτω από τον νεροχύτη|στο ψηλό ντουλάπι|πίσω από την πόρτα]]. {{bait.sentence-opener: Μην}} τα αφήνεις {{bait.name-like-word: μόνα}} τους στη βεράντα. Γυρίζουμε σε {{number 3-12}} μέρες, κατά τις {{time round}}.
      {{bait.initials-like: Y.G.}} Έχει [[παστίτσιο|γεμιστά|παγωτό]] στο ψυγείο.
  - id: card-wishes
    genre: prompt
    text: |-
      {{instruction}}Γράψε μου {{number 3-12}} ευχές για κάρτα [[γάμου|αρραβώνα|επετείου]], ως {{number 15-60}} λέξεις η καθεμία. Να περιέχουν τα ουσιαστικά {{bait.given-name-word: Αγάπη}}, {{bait.given-name-word: Χαρά}} και {{bait.given-name-word: Ευτυχία}}, χωρίς ονόματα και χωρίς [[ομοιοκαταληξία|κλισέ|emoji]]. Το ύφος να είναι [[ζεστό|ανάλαφρο|κάπως επίσημο]].{{/instruction}}
  - id: taverna-board
    genre: table
    text: |-
      | {{bait.title-case-heading: Πιάτα Ημέρας}} | Τιμή |
      |---|---|
      | {{bait.name-like-pair: Φάβα Παντρεμένη}} | {{number 3-7}},[[00|20|50|80|90]] € |
      | {{bait.name-like-pair: Γίγαντες Πλακί}} | {{number 5-9}},[[00|20|50|80|90]] € |
      | [[Μπάμιες|Μπριάμ|Αρακάς]] με φέτα | {{number 6-11}},[[00|20|50|80|90]] € |
  - id: language-exchange
    text: |-
      {{bait.sentence-opener: Milo}} [[ισπανικά|γερμανικά|ιταλικά]] αρκετά καλά, αλλά στο γραπτό κολλάω. {{bait.sentence-opener: Dino}} εξετάσεις σε {{number 3-16}} εβδομάδες και στα τεστ πιάνω γύρω στο {{number 48-72}}%. {{bait.sentence-opener: Pete}} κι εσείς, όσοι τις περάσατε, κανένα [[βιβλίο|βοήθημα]] με εκθέσεις, ως {{number 15-45}} ευρώ αν γίνεται.
  - id: shift-handover
    genre: ticket
    text: |-
      Παράδοση βάρδιας {{date numeric}}, {{time}}
      Μετρήθηκαν {{number 14-95}} κιβώτια, {{bait.short-form: δλδ}} όσα γράφει το δελτίο. Για κάθε [[σπασμένο|ανοιγμένο|βρεγμένο]] δέμα υπογράφουν στο εξής ο {{bait.role-noun: Αποθηκάριος}} και ο {{bait.role-noun: Οδηγός}}, όποιοι κι αν έχουν βάρδια.
  - id: film-night
    genre: chat
    letters: lower
    text: |-
      [{{time}}] τι {{bait.name-like-word: λες}} για σινεμά απόψε;
      [{{time}}] την ίδια ταινία ή καμιά {{bait.name-like-word: ali}};
      [{{time}}] παίζει [[ένα θρίλερ|ένα ντοκιμαντέρ|κάτι γαλλικό]], {{number 88-150}} λεπτά
      [{{time}}] μέσα, {{bait.name-like-word: κάνε}} κράτηση για {{number 2-6}} άτομα
  - id: shop-window-post
    text: |-
      {{bait.name-like-pair: Νέα Παραλαβή}}! Ήρθαν {{number 15-90}} σχέδια σε [[πλεκτά|σανδάλια|φουλάρια]], από {{money 9-35}}. {{bait.name-like-pair: Μέγα Παζάρι}} και στο πατάρι, με περσινά κομμάτια [[στη μισή τιμή|σε τιμές κόστους]] μέχρι να αδειάσουν τα ράφια.
  - id: lost-files
    genre: chat
    text: |-
      [{{time}}] {{bait.shouted: ΒΟΗΘΕΙΑ}} έσβησα κατά λάθος {{number 40-900}} [[φωτογραφίες|αρχεία]]
      [{{time}}] Κοίτα στον κάδο πριν πανικοβληθείς
      [{{time}}] Εκεί ήταν! {{bait.given-name-word: Σωτηρία}} είναι αυτός ο κάδος, [[θα τρελαινόμουν|ανάσανα]]
  - id: rental-house-rules
    genre: form
    text: |-
      {{bait.title-case-heading: Κανόνες Διαμονής}}
      Άφιξη: από τις {{time round}}
      Άτομα: έως {{number 2-8}}
      Εγγύηση: {{number 5-30}}0 ευρώ, την καταβάλλει ο εκάστοτε {{bait.role-noun: Ενοικιαστής}}
      Κατοικίδια: [[επιτρέπονται|μόνο μικρόσωμα|όχι]]
      Πετσέτες: αλλαγή {{bait.name-like-word: ανά}} [[δύο|τρεις]] ημέρες
  - id: online-game-lobby
    genre: chat
    text: |-
      [{{time}}] {{bait.short-form: Τλκ}} μπαίνετε για [[ranked|κανένα ματσάκι]];
      [{{time}}] {{bait.short-form: Δν}} μπορώ, κατεβάζει update {{number 4-60}} GB
      [{{time}}] {{bait.short-form: Τεσπα}}, γράψε όταν τελειώσει
      [{{time}}] {{bait.greeting: Χαιρετίσματα}}, με τέτοια σύνδεση θα τελειώσει αύριο
  - id: sailing-club-mail
    genre: email
    text: |-
      {{bait.greeting: Γεια Χαρά}} σε όλους σας,

      η {{bait.given-name-word: Μαρίνα}} όπου δένει ο όμιλος κλείνει για [[εκβάθυνση|επισκευή της προβλήτας]] από {{date +12 numeric}}. Τα {{number 14-70}} σκάφη θα μεταφερθούν προσωρινά [[στον εξωτερικό μόλο|στο αλιευτικό καταφύγιο]], χωρίς χρέωση.

      {{bait.name-like-pair: Καλά Ταξίδια}} να έχουμε!
  - id: flat-pack-wardrobe
    genre: chat
    split: holdout
    text: |-
      ({{time}}) Περίσσεψαν {{number 3-14}} βίδες από [[την ντουλάπα|τη βιβλιοθήκη|τη συρταριέρα]], πειράζει;
      ({{time}}) {{bait.sentence-opener: Μία}} να περίσσευε, εντάξει. Τόσες, κάποιο βήμα πήδηξες
      ({{time}}) {{bait.sentence-opener: Leo}} να τη λύσω και να ξαναρχίσω απ' το μηδέν
  - id: street-market-moved
    split: holdout
    text: |-
      {{bait.name-like-pair: Καλή Μέρα}} γείτονες. Τις επόμενες {{number 3-16}} εβδομάδες η λαϊκή θα γίνεται {{bait.calendar-word: Παρασκευή}} αντί για Τρίτη, επειδή [[σκάβουν για οπτική ίνα|στρώνουν άσφαλτο|κλαδεύουν τις μουριές]]. Οι {{number 35-110}} πάγκοι μεταφέρονται {{number 8-40}}0 μέτρα πιο [[κάτω|πάνω]].
  - id: enrolment-opening
    genre: chat
    letters: lower
    split: holdout
    text: |-
      {{time}} > {{bait.digits-for-letters: ema8es}} πότε ανοίγουν οι δηλώσεις για τα [[εργαστήρια|συγγράμματα]];
      {{time}} > σε {{number 2-20}} μέρες λένε, {{bait.short-form: νμζ}} το έγραφε η ανακοίνωση
      {{time}} > {{bait.digits-for-letters: 8umise}} το μου, πέρσι {{bait.digits-for-letters: etre3a}} τελευταία στιγμή
  - id: carpool-rules
    genre: markdown
    split: holdout
    text: |-
      **{{bait.title-case-heading: Κοινές Διαδρομές Γραφείου}}**

      1. Κάθε {{bait.role-noun: Συνεπιβάτης}} βάζει {{number 1-6}},[[00|20|50|80]] € για [[βενζίνη|διόδια]].
      2. Όποιος αργήσει πάνω από {{number 5-15}} λεπτά [[κερνάει καφέδες|παίρνει το μετρό]].
      3. Τη μουσική διαλέγει ο {{bait.role-noun: Συνοδηγός}} της ημέρας.
  - id: noisy-roadworks
    split: holdout
    text: |-
      Κομπρεσέρ εδώ και {{number 4-30}} μέρες, {{bait.shouted: ΝΤΡΟΠΗ ΤΟΥΣ}}. {{bait.given-name-word: Ζωή}} δεν είναι αυτό το πράγμα, με [[κλειστά παντζούρια|ωτοασπίδες|τόση σκόνη]] από το χάραμα. Το κινητό μέτρησε {{number 72-98}} ντεσιμπέλ [[στο σαλόνι|στην κουζίνα]] και απομένουν άλλα {{number 60-450}} μέτρα χαντάκι.
  - id: olive-tree-question
    genre: prompt
    letters: lower
    split: holdout
    text: |-
      {{instruction}}έχω στην αυλή {{bait.name-like-word: μία}} {{bait.name-like-word: ελιά}} περίπου {{number 6-60}} ετών και [[κιτρινίζουν τα φύλλα της|ρίχνει τον καρπό|ξεραίνονται οι κορφές]]. την ποτίζω με {{number 10-80}} λίτρα κάθε {{number 4-20}} μέρες. εξήγησέ μου [[απλά|βήμα βήμα]] τι μπορεί να φταίει{{/instruction}}
  - id: canteen-survey
    genre: json
    split: holdout
    text: |-
      {"survey": "κυλικείο", "anonymous": true, "closed": "{{date iso}}", "replies": {{number 18-260}}, "quotes": ["{{bait.greeting: Μπράβο}} για [[τις σαλάτες|τα τοστ|τις σούπες]]", "{{bait.sentence-opener: Νερό}} δωρεάν θα έπρεπε να δίνετε", "{{bait.shouted: ΑΚΡΙΒΟΣ}} ο καφές"]}
