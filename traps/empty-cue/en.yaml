family: empty-cue
lang: en
