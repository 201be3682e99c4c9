"""Other people's generator and scorers, each doing the job that pagida is measured on."""

import json
import sys
from collections.abc import Iterator
from typing import Any


def records(path: str) -> Iterator[dict[str, Any]]:
    with open(path, encoding="utf-8") as lines:
        yield from (record for record in map(json.loads, lines) if "detector" not in record)


def presidio(count: str, out: str) -> None:
    """Prints the bytes of text that it made."""
    from presidio_evaluator.data_generator import presidio_sentence_faker as source

    # The hospital provider calls the network.
    providers = [
        each for each in source.presidio_additional_entity_providers if "Hospital" not in each.__name__
    ]
    lines = source.presidio_templates_file_path.read_text().splitlines()
    templates = [line.strip() for line in lines if "hospital" not in line.lower()]
    faker = source.PresidioSentenceFaker("en_US", 0.05, templates, providers, random_seed=1)
    samples = faker.generate_new_fake_sentences(int(count))
    with open(out, "w", encoding="utf-8") as file:
        file.writelines(json.dumps(sample.to_dict()) + "\n" for sample in samples)
    print(sum(len(sample.full_text.encode()) for sample in samples))


def nervaluate(data: str, predictions: str) -> None:
    from nervaluate import Evaluator

    def entities(record: dict[str, Any]) -> list[dict[str, Any]]:
        return [
            {"label": span["type"], "start": span["start"], "end": span["end"] - 1}
            for span in record["spans"]
        ]

    gold = {record["id"]: entities(record) for record in records(data)}
    predicted = {record["id"]: entities(record) for record in records(predictions)}
    types = sorted({entity["label"] for each in gold.values() for entity in each})
    evaluator = Evaluator(list(gold.values()), [predicted[key] for key in gold], tags=types, loader="dict")
    print(evaluator.evaluate()["overall"]["strict"].f1)


def seqeval(data: str, predictions: str) -> None:
    """Both files hold tokens and labels already, so tokenising is not counted against it."""
    from seqeval.metrics import classification_report

    gold, predicted = ([record["labels"] for record in records(path)] for path in (data, predictions))
    print(classification_report(gold, predicted, output_dict=True, zero_division=0)["micro avg"]["f1-score"])


if __name__ == "__main__":
    tool, first, second = sys.argv[1:]
    {"presidio": presidio, "nervaluate": nervaluate, "seqeval": seqeval}[tool](first, second)
