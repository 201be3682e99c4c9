family: greeklish
about: Messages in Greek with Latin letters and no names, though some of their words look like names.
baits:
  name-like-word:
    mimics: NAME
