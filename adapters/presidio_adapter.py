"""Presidio's analyzer, with its English recognizers and a spaCy model, or another for Greek."""

import argparse
import json
import sys
import time
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

NOT_INSTALLED = 69

try:
    import phonenumbers
    import spacy
    import tldextract
    import yaml
    from presidio_analyzer import AnalyzerEngine, RecognizerResult, predefined_recognizers
    from presidio_analyzer.nlp_engine import NlpEngineProvider
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def switched_off(wanted: list[str]) -> list[str]:
    """The pattern recognizers for English that Presidio ships and leaves off, by class or by country."""
    listed = files("presidio_analyzer").joinpath("conf/default_recognizers.yaml").read_text("utf-8")
    shipped = {
        entry["name"]: entry["country_code"]
        for entry in yaml.safe_load(listed)["recognizers"]
        if entry.get("enabled") is False
        and entry.get("country_code")
        and "en" in (entry.get("supported_languages") or ["en"])
    }
    for name in wanted:
        if name not in ("all", *shipped, *shipped.values()):
            known = ", ".join(["all", *sorted(set(shipped.values())), *shipped])
            sys.exit(f"Presidio has no recognizer {name} to switch on. It has: {known}")
    return [name for name, country in shipped.items() if {"all", name, country} & set(wanted)]


def phone_regions(wanted: list[str]) -> list[str]:
    regions = (
        sorted(phonenumbers.SUPPORTED_REGIONS) if wanted == ["all"] else [name.upper() for name in wanted]
    )
    for region in regions:
        if region not in phonenumbers.SUPPORTED_REGIONS:
            sys.exit(f"{region} is no phone region. Give codes such as GR, CY and GB, or all.")
    return regions


def load(model: str, recognizers: list[str], regions: list[str]) -> AnalyzerEngine:
    # Presidio would download a missing model, and fetch the public suffix list at the first email address.
    if not spacy.util.is_package(model) and not Path(model).exists():
        sys.exit(f"The spaCy model {model} is missing. Run: {sys.executable} -m spacy download {model}")
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)

    provider = NlpEngineProvider()
    provider.nlp_configuration["models"] = [{"lang_code": "en", "model_name": model}]
    analyzer = AnalyzerEngine(nlp_engine=provider.create_engine())
    for name in recognizers:
        analyzer.registry.add_recognizer(getattr(predefined_recognizers, name)(supported_language="en"))
    for recognizer in analyzer.registry.recognizers:
        if isinstance(recognizer, predefined_recognizers.PhoneRecognizer):
            recognizer.supported_regions = tuple(dict.fromkeys([*recognizer.supported_regions, *regions]))
    return analyzer


def model_of(analyzer: AnalyzerEngine) -> str:
    about = analyzer.nlp_engine.nlp["en"].meta
    return f"{about['lang']}_{about['name']} {about['version']}"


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
    parser.add_argument("--greek-model", help="another, for the documents in Greek letters")
    parser.add_argument("--recognizers", default="", help="those to switch on: all, countries or classes")
    parser.add_argument("--phone-regions", default="", help="more regions, such as GR,CY; or all")
    options = parser.parse_args()
    more = switched_off(names(options.recognizers)), phone_regions(names(options.phone_regions))
    analyzer = load(options.model, *more)
    greek = load(options.greek_model, *more) if options.greek_model else analyzer

    settings = {
        "greekModel": options.greek_model and model_of(greek),
        "recognizers": options.recognizers,
        "phoneRegions": options.phone_regions,
    }
    chosen = {key: value for key, value in settings.items() if value}
    detector = {
        "name": "presidio",
        "version": version("presidio-analyzer"),
        "tiers": ["rule", "model"],
        "meta": {"model": model_of(analyzer), "spacy": version("spacy"), **chosen},
    }
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        results = (greek if document["lang"] == "el" else analyzer).analyze(document["text"], language="en")
        ms = (time.perf_counter() - began) * 1000
        spans = [to_span(result) for result in results]
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
