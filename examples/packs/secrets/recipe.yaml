packs: [leaked.yaml, harmless.yaml]
families: [secrets]
