men:
  dropsSigma: Ιωάννης/Γιάννης Ανδρέας Ηλίας
  vocativeInO: Χρήστος Πέτρος Παύλος
  vocativeInE: Κωνσταντίνος/Κώστας Άγγελος
  learned: Γεώργιος/Γιώργος Νικόλαος/Νίκος
  indeclinable: Εμμανουήλ/Μανώλης
  irregular: Σπυρίδων/Σπύρος, Σπυρίδωνος, Σπυρίδωνα, Σπυρίδων
women:
  addsSigma: Μαρία Ελένη Αικατερίνη/Κατερίνα Ελπίδα
  indeclinable: Ελισάβετ
patronymics: Χαράλαμπος/Χαραλάμπους
unsettledVocative: Παύλος Σπυρίδων
words: Άγγελος Ελπίδα
common: Γεώργιος Ιωάννης Μαρία Ελένη
