# For a rule-based detector of identifiers: it must mask them, and must not fall for their look-alikes.
# pagida score out predictions.jsonl --gate-file examples/gates/identifiers.yaml
rules:
  - name: Greek identifiers are masked under the right type
    set: gold-el
    type: [AFM, AMKA, IBAN]
    figure: contained.recall
    min: 0.99

  - name: No trap family catches it often
    set: negative
    family: each
    figure: baits.rate
    max: 0.1

  - name: Plain prose is left alone
    set: negative
    family: plain
    figure: negatives.flagged
    max: 0

  - name: Noise uncovers little
    set: robustness
    figure: noise.rate
    max: 0.05
