"""Presidio's analyzer, with its default English recognizers and one spaCy model, for every document."""

import argparse
import json
import sys
import time
from importlib.metadata import version
from pathlib import Path

NOT_INSTALLED = 69

try:
    import spacy
    import tldextract
    from presidio_analyzer import AnalyzerEngine, RecognizerResult
    from presidio_analyzer.nlp_engine import NlpEngineProvider
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def load(model: str) -> AnalyzerEngine:
    # Presidio would download a missing model, and fetch the public suffix list at the first email address.
    if not spacy.util.is_package(model) and not Path(model).exists():
        sys.exit(f"The spaCy model {model} is missing. Run: {sys.executable} -m spacy download {model}")
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)

    provider = NlpEngineProvider()
    provider.nlp_configuration["models"] = [{"lang_code": "en", "model_name": model}]
    return AnalyzerEngine(nlp_engine=provider.create_engine())


def to_span(result: RecognizerResult) -> dict[str, object]:
    by_model = result.recognition_metadata["recognizer_name"] == "SpacyRecognizer"
    return {
        "start": result.start,
        "end": result.end,
        "type": result.entity_type,
        "score": result.score,
        "tier": "model" if by_model else "rule",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="en_core_web_lg", help="a spaCy package or folder")
    model = parser.parse_args().model
    analyzer = load(model)

    about = analyzer.nlp_engine.nlp["en"].meta
    detector = {
        "name": "presidio",
        "version": version("presidio-analyzer"),
        "tiers": ["rule", "model"],
        "meta": {"model": f"{about['lang']}_{about['name']} {about['version']}", "spacy": version("spacy")},
    }
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        results = analyzer.analyze(document["text"], language="en")
        ms = (time.perf_counter() - began) * 1000
        spans = [to_span(result) for result in results]
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
