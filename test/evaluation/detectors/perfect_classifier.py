"""A detector that knows the gold spans, behind a real tokenizer and our decoder."""

import json
import sys
from pathlib import Path

from transformers import AutoTokenizer

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[3] / "adapters"))
from tag_decoding import find_spans, read_tags, tag_tokens  # noqa: E402

data, model, scheme, aggregation = sys.argv[1:]
gold = {row["text"]: row["spans"] for row in map(json.loads, Path(data).read_text().splitlines())}
types = sorted({span["type"] for spans in gold.values() for span in spans})
labels = ["O", *(f"{prefix}-{kind}" for kind in types for prefix in scheme if prefix != "O")]
opening, closing, single = {"BIO": "BIB", "BIOES": "BES", "BILUO": "BLU"}[scheme]
tokenizer = AutoTokenizer.from_pretrained(model)
# Short, so that most documents are read in several windows.
LENGTH = 64


def classifier_for(text):
    whole = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    tags = ["O"] * len(whole["input_ids"])
    for span in gold[text]:
        inside = [
            at for at, (a, b) in enumerate(whole["offset_mapping"]) if a < span["end"] and span["start"] < b
        ]
        for at in inside:
            prefix = single if len(inside) == 1 else {inside[0]: opening, inside[-1]: closing}.get(at, "I")
            tags[at] = f"{prefix}-{span['type']}"
    done = 0

    def classify(window):
        nonlocal done
        ids = window["input_ids"][1:-1]
        assert ids == whole["input_ids"][done : done + len(ids)]
        own = ["O", *tags[done : done + len(ids)], "O"]
        done += len(ids) - LENGTH // 4
        return [[float(label == tag) for label in labels] for tag in own]

    return classify


for line in sys.stdin.buffer:
    document = json.loads(line)
    text = document["text"]
    tokens = tag_tokens(text, tokenizer, classifier_for(text), read_tags(labels), LENGTH)
    spans = find_spans(text, tokens, read_tags(labels), aggregation)
    print(json.dumps({"id": document["id"], "spans": spans}), flush=True)
