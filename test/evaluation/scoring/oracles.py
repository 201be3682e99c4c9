"""Scores the documents on standard input with nervaluate and seqeval, and prints their figures."""

import json
import sys
from typing import TypedDict

from nervaluate import Evaluator
from seqeval.metrics import classification_report
from seqeval.scheme import IOB2


class Span(TypedDict):
    start: int
    end: int
    type: str


class Row(TypedDict):
    text: str
    spans: list[Span]
    predicted: list[Span]


Figures = dict[str, dict[str, float]]


def with_inclusive_ends(spans: list[Span]) -> list[dict[str, int | str]]:
    return [{"label": span["type"], "start": span["start"], "end": span["end"] - 1} for span in spans]


def tag_each_character(text: str, spans: list[Span]) -> list[str]:
    tags = ["O"] * len(text)
    for span in spans:
        for offset in range(span["start"], span["end"]):
            tags[offset] = f"{'B' if offset == span['start'] else 'I'}-{span['type']}"
    return tags


def by_nervaluate(rows: list[Row], types: list[str]) -> Figures:
    gold = [with_inclusive_ends(row["spans"]) for row in rows]
    predicted = [with_inclusive_ends(row["predicted"]) for row in rows]
    results = Evaluator(gold, predicted, tags=types, loader="dict").evaluate()
    strict = {name: schemes["strict"] for name, schemes in results["entities"].items()}
    strict["all"] = results["overall"]["strict"]
    return {
        name: {"precision": each.precision, "recall": each.recall, "f1": each.f1}
        for name, each in strict.items()
    }


def by_seqeval(rows: list[Row], types: list[str]) -> Figures:
    gold = [tag_each_character(row["text"], row["spans"]) for row in rows]
    predicted = [tag_each_character(row["text"], row["predicted"]) for row in rows]
    report = classification_report(gold, predicted, mode="strict", scheme=IOB2, output_dict=True)
    report["all"] = report["micro avg"]
    return {
        name: {key: report[name][key] for key in ("precision", "recall")} | {"f1": report[name]["f1-score"]}
        for name in [*types, "all"]
    }


def main() -> None:
    rows: list[Row] = json.load(sys.stdin.buffer)
    types = sorted({span["type"] for row in rows for span in row["spans"]})
    json.dump({"nervaluate": by_nervaluate(rows, types), "seqeval": by_seqeval(rows, types)}, sys.stdout)


if __name__ == "__main__":
    main()
