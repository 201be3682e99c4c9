"""The named entities of a spaCy model, or of another for Greek."""

import argparse
import json
import sys
import time
from importlib.metadata import version
from pathlib import Path

NOT_INSTALLED = 69

try:
    import spacy
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def load(model: str) -> spacy.Language:
    if not spacy.util.is_package(model) and not Path(model).exists():
        sys.exit(f"The spaCy model {model} is missing. Run: {sys.executable} -m spacy download {model}")
    return spacy.load(model, disable=["parser", "lemmatizer"])


def name_of(model: spacy.Language) -> str:
    return f"{model.meta['lang']}_{model.meta['name']} {model.meta['version']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="en_core_web_lg", help="a spaCy package or folder")
    parser.add_argument("--greek-model", help="another, for the documents in Greek letters")
    options = parser.parse_args()
    model = load(options.model)
    greek = load(options.greek_model) if options.greek_model else model

    meta = {"model": name_of(model), **({"greekModel": name_of(greek)} if options.greek_model else {})}
    print(json.dumps({"detector": {"name": "spacy", "version": version("spacy"), "meta": meta}}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        entities = (greek if document["lang"] == "el" else model)(document["text"]).ents
        ms = (time.perf_counter() - began) * 1000
        spans = [{"start": e.start_char, "end": e.end_char, "type": e.label_} for e in entities]
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
