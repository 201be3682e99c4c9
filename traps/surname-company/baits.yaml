family: surname-company
about: Companies and brands that bear a surname. ORG is a right label for them; a person is not.
baits:
  # A Greek company takes the feminine article and never inflects. Its name may end in a full stop.
  greek-company:
    pattern: "[[{{surname}}|{{surname upper}}]] [[Α.Ε.|ΑΕ|Ι.Κ.Ε.|ΙΚΕ|Ε.Π.Ε.]]"
    mimics: NAME
    allow: [ORG]
  greek-manufacturer:
    pattern: "[[{{surname}}|{{surname upper}}]] [[Α.Β.Ε.Ε.|ΑΒΕΕ|Α.Ε.Β.Ε.]]"
    mimics: NAME
    allow: [ORG]
  greek-contractor:
    pattern: "[[{{surname}} [[Α.Τ.Ε.|Τεχνική Α.Ε.|Κατασκευαστική Α.Ε.]]|{{surname upper}} [[Α.Τ.Ε.|ΤΕΧΝΙΚΗ Α.Ε.]]]]"
    mimics: NAME
    allow: [ORG]
  greek-brothers:
    pattern: "[[Αφοί {{surname gen}}|ΑΦΟΙ {{surname gen upper}}]] [[Α.Ε.|ΑΕ]]"
    mimics: NAME
    allow: [ORG]
  greek-sons:
    pattern: "[[Υιοί {{surname gen}}|ΥΙΟΙ {{surname gen upper}}|{{surname}} & Υιοί|{{surname upper}} ΚΑΙ ΥΙΟΙ]] [[Α.Ε.|ΑΕ|ΑΒΕΕ]]"
    mimics: NAME
    allow: [ORG]
  greek-two-surnames:
    pattern: "[[{{surname}}[[ - |-| & ]]{{surname}}|{{surname upper}} - {{surname upper}}]] [[Α.Ε.|Ι.Κ.Ε.|ΙΚΕ|Ε.Π.Ε.|ΕΠΕ]]"
    mimics: NAME
    allow: [ORG]
  limited:
    pattern: "{{surname}} [[Ltd|Limited|Group Ltd|Holdings Ltd]]"
    mimics: NAME
    allow: [ORG]
  incorporated:
    pattern: "{{surname}} [[LLC|Corporation|Industries LLC]]"
    mimics: NAME
    allow: [ORG]
  public-limited:
    pattern: "[[{{surname}}|{{surname}} {{surname}}|{{surname}} Group]] [[plc|PLC]]"
    mimics: NAME
    allow: [ORG]
  proprietary:
    pattern: "[[{{surname}}|{{surname}} {{surname}}|{{surname}} Bros]] Pty Ltd"
    mimics: NAME
    allow: [ORG]
  llp:
    pattern: "{{surname}}[[ | & ]]{{surname}} LLP"
    mimics: NAME
    allow: [ORG]
  and-sons:
    pattern: "{{surname}} [[& Sons|and Sons|& Son]] [[Ltd|Limited]]"
    mimics: NAME
    allow: [ORG]
  # The rest have no legal form, so the sentence must say that it is a company or a brand.
  and-sons-bare:
    pattern: "{{surname}} [[&|and]] Sons"
    mimics: NAME
    allow: [ORG]
  # Never joined by a space alone, which could spell someone's full name.
  two-surname-firm:
    pattern: "{{surname}}[[ & |-]]{{surname}}"
    mimics: NAME
    allow: [ORG]
  brand:
    pattern: "{{surname}}"
    mimics: NAME
    allow: [ORG]
  brand-in-capitals:
    pattern: "{{surname upper}}"
    mimics: NAME
    allow: [ORG]
  # The second word is never a given name.
  product-line:
    pattern: "{{surname}} [[Classic|Premium|Select|Deluxe|Plus|Extra|Original]]"
    mimics: NAME
    allow: [ORG]
