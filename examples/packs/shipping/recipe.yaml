packs: [cargo.yaml, crew.yaml]
families: [cargo, crew]
