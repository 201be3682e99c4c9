packs: [greek.yaml, english.yaml, in-general.yaml]
families: [special-categories]
