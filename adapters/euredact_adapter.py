"""euredact's own rules. Its other mode calls a cloud service, and is never used."""

import argparse
import json
import sys
import time
from importlib.metadata import version

NOT_INSTALLED = 69

try:
    import euredact
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_INSTALLED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--countries", default="", help="codes such as GR,CY; by default it guesses")
    given = parser.parse_args().countries
    countries = [code.strip().upper() for code in given.split(",") if code.strip()] or None
    detector = {"name": "euredact", "version": version("euredact"), "meta": {"countries": given or "any"}}
    print(json.dumps({"detector": detector}), flush=True)

    for line in sys.stdin.buffer:
        document = json.loads(line)
        began = time.perf_counter()
        result = euredact.redact(
            document["text"], countries=countries, mode="rules", detect_dates=True, cache=False
        )
        ms = (time.perf_counter() - began) * 1000
        spans = [
            {"start": d.start, "end": d.end, "type": getattr(d.entity_type, "value", d.entity_type)}
            for d in result.detections
        ]
        print(json.dumps({"id": document["id"], "spans": spans, "ms": ms}), flush=True)


if __name__ == "__main__":
    main()
