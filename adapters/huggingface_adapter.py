"""Any Hugging Face token classifier. A long text is read in overlapping windows."""

import argparse
import json
import os
import sys
import time
from importlib.metadata import version
from pathlib import Path

NOT_INSTALLED = 69

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"

try:
    import torch
    from huggingface_hub import try_to_load_from_cache
    from transformers import AutoModelForTokenClassification, AutoTokenizer, Pipeline, pipeline
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def load(name: str, aggregation: str, *, download: bool) -> Pipeline:
    model = AutoModelForTokenClassification.from_pretrained(name, local_files_only=not download)
    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=not download)
    # Some tokenizers state no limit. RoBERTa keeps two of its positions for padding.
    positions = getattr(model.config, "max_position_embeddings", 512)
    if tokenizer.model_max_length > positions:
        tokenizer.model_max_length = positions - 2
    overlap = tokenizer.model_max_length // 4
    return pipeline(
        "token-classification", model, tokenizer=tokenizer, aggregation_strategy=aggregation, stride=overlap
    )


def describe(name: str) -> dict[str, str]:
    if Path(name).is_dir():
        return {"model": Path(name).resolve().name}
    # The cache keeps each revision in a folder named after its commit.
    return {"model": name, "revision": Path(try_to_load_from_cache(name, "config.json")).parent.name}


def detect(classifier: Pipeline, text: str) -> list[dict[str, object]]:
    spans: list[dict[str, object]] = []
    for entity in classifier(text) if text.strip() else []:
        end = int(entity["end"])
        # SentencePiece counts the space before a word as part of it.
        start = end - len(text[entity["start"] : end].lstrip())
        if start < end:
            score = round(float(entity["score"]), 4)
            spans.append({"start": start, "end": end, "type": entity["entity_group"], "score": score})
    return spans


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a name on the hub, or a folder")
    parser.add_argument("--aggregation", default="first", choices=["simple", "first", "average", "max"])
    options = parser.parse_args()
    try:
        classifier = load(options.model, options.aggregation, download=False)
    except OSError:
        classifier = load(options.model, options.aggregation, download=True)

    meta = {**describe(options.model), "aggregation": options.aggregation, "torch": torch.__version__}
    detector = {"name": "huggingface", "version": version("transformers"), "meta": meta}
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        spans = detect(classifier, document["text"])
        ms = (time.perf_counter() - began) * 1000
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
