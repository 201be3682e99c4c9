"""DataFog's regex engine."""

import json
import os
import sys
import time
from importlib.metadata import version

NOT_INSTALLED = 69

os.environ["DATAFOG_NO_TELEMETRY"] = "1"

try:
    import datafog
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def main() -> None:
    detector = {"name": "datafog", "version": version("datafog"), "meta": {"engine": "regex"}}
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        entities = datafog.scan(document["text"], engine="regex").entities
        ms = (time.perf_counter() - began) * 1000
        spans = [{"start": e.start, "end": e.end, "type": e.type, "text": e.text} for e in entities]
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
