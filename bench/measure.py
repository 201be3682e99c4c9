"""Runs a command, and prints the CPU time, wall time and peak memory of its whole process."""

import json
import os
import subprocess
import sys
import time


def main() -> None:
    began = time.perf_counter()
    process = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True)
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    if status != 0:
        sys.exit(f"failed: {' '.join(sys.argv[1:])}")
    megabytes = usage.ru_maxrss / 1e6 if sys.platform == "darwin" else usage.ru_maxrss * 1024 / 1e6
    cpu = usage.ru_utime + usage.ru_stime
    json.dump({"cpu": cpu, "wall": wall, "megabytes": megabytes, "output": output[-200:]}, sys.stdout)


if __name__ == "__main__":
    main()
