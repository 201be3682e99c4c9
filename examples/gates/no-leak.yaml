# Nothing personal may show: every span of every type is masked whole, under whatever label.
# pagida score out predictions.jsonl --gate-file examples/gates/no-leak.yaml
rules:
  - name: No leak
    split: each
    type: each
    figure: leak.recall
    min: 1

  # Masking the whole text would pass the rule above.
  - name: Most of what is masked is personal
    figure: bytes.precision
    set: [gold-el, gold-en]
    min: 0.5
