"""Python redactors, as programs that answer in lines of JSON or, with --filter, with one text."""

import argparse
import json
import os
import sys
from collections.abc import Callable

os.environ["DATAFOG_NO_TELEMETRY"] = "1"

Redact = Callable[[str], tuple[str, dict[str, str]]]


def load(tool: str) -> Redact:
    """Gives a text masked, with its mapping where the tool has one."""
    if tool == "scrubadub":
        import scrubadub

        return lambda text: (scrubadub.clean(text), {})
    if tool == "datafog":
        import datafog

        return lambda text: (datafog.redact(text, engine="regex").redacted_text, {})
    import euredact

    def tokenised(text: str) -> tuple[str, dict[str, str]]:
        result = euredact.redact(text, mode="rules", tokenize=True, cache=False)
        return result.redacted_text, result.tokens

    return tokenised


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", choices=["scrubadub", "datafog", "euredact"])
    parser.add_argument("--filter", action="store_true")
    options = parser.parse_args()
    redact = load(options.tool)
    if options.filter:
        sys.stdout.buffer.write(redact(sys.stdin.buffer.read().decode())[0].encode())
        return

    mappings: dict[str, dict[str, str]] = {}
    for line in sys.stdin.buffer:
        question = json.loads(line)
        if question.get("op") == "restore":
            from euredact import restore

            answer = {"text": restore("".join(question["chunks"]), mappings.pop(question["session"]))}
        else:
            masked, mappings[question.get("session", "")] = redact(question["text"])
            answer = {"masked": masked}
        print(json.dumps({"id": question["id"], **answer}), flush=True)


if __name__ == "__main__":
    main()
