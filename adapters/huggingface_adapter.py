"""Any Hugging Face token classifier. A long text is read in overlapping windows."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

NOT_INSTALLED = 69

# The folder of an installed package is no place for a cache.
sys.dont_write_bytecode = True
from tag_decoding import AGGREGATIONS, Window, find_spans, read_tags, tag_tokens  # noqa: E402

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"

try:
    import torch
    from huggingface_hub import try_to_load_from_cache
    from transformers import AutoModelForTokenClassification, AutoTokenizer
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def load(name: str, aggregation: str, *, download: bool) -> Callable[[str], list[dict[str, object]]]:
    model = AutoModelForTokenClassification.from_pretrained(name, local_files_only=not download)
    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=not download)
    # Some tokenizers state no limit. RoBERTa keeps two of its positions for padding.
    positions = getattr(model.config, "max_position_embeddings", 512)
    length = tokenizer.model_max_length if tokenizer.model_max_length <= positions else positions - 2
    tags = read_tags([label for _, label in sorted(model.config.id2label.items())])

    def classify(window: Window) -> list[list[float]]:
        with torch.inference_mode():
            logits = model(**{key: torch.tensor([ids]) for key, ids in window.items()}).logits
        probabilities: list[list[float]] = logits[0].float().softmax(-1).tolist()
        return probabilities

    def detect(text: str) -> list[dict[str, object]]:
        if not text.strip():
            return []
        return find_spans(text, tag_tokens(text, tokenizer, classify, tags, length), tags, aggregation)

    return detect


def describe(name: str) -> dict[str, str]:
    if Path(name).is_dir():
        return {"model": Path(name).resolve().name}
    # The cache keeps each revision in a folder named after its commit.
    return {"model": name, "revision": Path(try_to_load_from_cache(name, "config.json")).parent.name}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a name on the hub, or a folder")
    parser.add_argument("--aggregation", default="first", choices=AGGREGATIONS)
    options = parser.parse_args()
    try:
        detect = load(options.model, options.aggregation, download=False)
    except OSError:
        detect = load(options.model, options.aggregation, download=True)

    meta = {**describe(options.model), "aggregation": options.aggregation, "torch": torch.__version__}
    detector = {"name": "huggingface", "version": version("transformers"), "meta": meta}
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        spans = detect(document["text"])
        ms = (time.perf_counter() - began) * 1000
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
