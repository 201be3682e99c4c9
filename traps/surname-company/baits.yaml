family: surname-company
about: Companies and brands that bear a surname. ORG is a right label for them; a person is not.
baits:
  greek-company:
    pattern: "[[{{surname}}|{{surname upper}}]] [[Α.Ε.|ΑΕ|Ι.Κ.Ε.|ΙΚΕ|Ε.Π.Ε.]]"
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
