family: empty-cue
about: The name of an identifier, such as ΑΦΜ or SSN, with no value beside it.
baits:
  tax-cue:
    mimics: AFM
