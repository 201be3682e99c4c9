set: arguable
family: office-holder
about: Mayors, ministers and other office holders, named with their office in an official act. The name identifies a person, but the act is public, so policies differ on masking it.
# A drawn name may be a real office holder's, so no text dates a term of office or finds fault with anyone.
templates:
  - id: el-signature-block
    lang: el
    people: { mayor: { register: formal, origin: greek } }
    genre: letter
    text: |-
      Εγκρίνεται δαπάνη {{money 2000-48000}} για [[τη συντήρηση παιδικών χαρών|την αντικατάσταση φωτιστικών|τον καθαρισμό ρεμάτων]]. Η παρούσα ισχύει από την ανάρτησή της στη Διαύγεια.

      {{mayor: Ο/Η}} Δήμαρχος
      {{mayor.name}}
  - id: en-ribbon-cutting
    lang: en
    country: us
    text: |-
      Mayor {{mayor.name}} opened the new [[branch library|transit center|water treatment plant]] on {{weekday}}. "This took {{number 3-12}} years and a lot of patience," {{mayor.surname}} said, thanking Council President {{president.name}} for steering the bond measure through.
  - id: el-parliament-record
    lang: el
    people: { chair: { register: formal, origin: greek }, member: { register: formal, origin: greek }, minister: { register: formal, origin: greek } }
    text: |-
      {{chair: ΠΡΟΕΔΡΕΥΩΝ/ΠΡΟΕΔΡΕΥΟΥΣΑ}} ({{chair.name}}): Θα συζητηθεί η επίκαιρη ερώτηση με αριθμό {{number 100-990}} {{του βουλευτή/βουλεύτριας member.name}} για [[τις ακτοπλοϊκές συνδέσεις|τη στελέχωση των κέντρων υγείας|τις αποζημιώσεις από τον παγετό]]. Θα απαντήσει {{ο υφυπουργός minister.name}}. {{Κύριε member.surname}}, έχετε τον λόγο για δύο λεπτά.
  - id: en-council-minutes
    lang: en
    country: gb
    genre: markdown
    text: |-
      ## Planning Committee: minutes

      Councillor {{chair.name}} took the chair. Item {{number 3-14}}, [[the cycle lane extension|the conservation area review|the market hall roof]], was moved by the Deputy Leader, Councillor {{deputy.surname}}, and carried by {{number 7-12}} votes to {{number 1-5}}.
  - id: el-press-release
    lang: el
    people: { governor: { register: formal, origin: greek }, secretary: { register: formal, origin: greek } }
    genre: prompt
    text: |-
      {{instruction}}Βγάλε {{number 3-6}} εναλλακτικούς τίτλους για το δελτίο Τύπου.{{/instruction}}

      Τη σύμβαση για [[το νέο αρδευτικό δίκτυο|την ενίσχυση του λιμενοβραχίονα|την ενεργειακή αναβάθμιση σχολείων]], ύψους {{money 300000-950000 round}}, υπέγραψε {{ο περιφερειάρχης governor.name}}, παρουσία {{του γενικού/γενικής γραμματέα/γραμματέως secretary.name}}.
  - id: en-public-appointments
    lang: en
    country: ca
    genre: csv
    text: |-
      office,holder,term_years
      Auditor General,{{auditor.name}},{{number 7-10}}
      [[Chief Electoral Officer|Integrity Commissioner]],{{officer.name}},{{number 5-8}}
      Speaker of the Assembly,{{speaker.name}},4
  - id: el-rector-visit
    lang: el
    people: { rector: { register: formal, origin: greek }, minister: { register: formal, origin: greek } }
    split: holdout
    text: |-
      {{Ο πρύτανης rector.name}} υποδέχθηκε [[χθες|σήμερα το πρωί]] {{τον υπουργό minister.name}} στην αίθουσα της Συγκλήτου. Συζήτησαν για [[τη φοιτητική στέγη|τα ξενόγλωσσα προγράμματα σπουδών|τον εξοπλισμό των εργαστηρίων]] και για την προκήρυξη {{number 8-60}} νέων θέσεων.
  - id: en-fire-ban
    lang: en
    country: au
    split: holdout
    genre: letter
    text: |-
      A total fire ban applies across the [[northern|coastal|western]] district for [[24|48|72]] hours from midnight on {{weekday}}. No solid-fuel barbecue may be lit.

      By order of {{commissioner.name}}, Fire Commissioner
