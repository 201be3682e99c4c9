family: empty-cue
lang: el
