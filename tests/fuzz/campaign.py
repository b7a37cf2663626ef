"""Runs the fuzzer in a process with capped time and memory.

A long run: `python -m tests.fuzz.campaign --batches 2000 --interpreter micropython`.
"""

import argparse
import resource
import subprocess
import sys
from pathlib import Path

from tests.fuzz import test_steps
from tests.fuzz.extremes import EXTREMES

ROOT = Path(__file__).parents[2]
INTERPRETERS = ("cpython", "micropython")

# Node itself takes most of the second figure.
_MEMORY = {"cpython": 200_000_000, "micropython": 1_000_000_000}
_CALL_STEPS = """
import sys
from tests.fuzz import test_steps
for step in sys.argv[1:]:
    getattr(test_steps, step)()
"""


def run(interpreter, batches):
    """The finished process that tried every extreme input, then that many batches of mutations."""
    steps = ["test_next_extreme"] * len(EXTREMES) + ["test_next_batch"] * batches
    if interpreter == "cpython":
        command = [sys.executable, "-c", _CALL_STEPS]
    else:
        command = ["node", "tests/portable/run.mjs", interpreter, test_steps.__file__]

    def cap():
        seconds = 90 + 3 * batches
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        # Not RLIMIT_AS: WebAssembly reserves gigabytes of addresses that it never uses.
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY[interpreter],) * 2)

    return subprocess.run(
        command + steps,
        cwd=ROOT,
        preexec_fn=cap,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def faults(process):
    """What a run printed, its passed steps apart."""
    lines = process.stdout.splitlines()
    return "\n".join(line for line in lines if not line.startswith("PASSED"))


def main():
    parser = argparse.ArgumentParser(description="Fuzz the record, link, save and backup parsers.")
    parser.add_argument("--batches", type=int, default=500)
    parser.add_argument("--interpreter", choices=INTERPRETERS, default=INTERPRETERS[0])
    arguments = parser.parse_args()
    process = run(arguments.interpreter, arguments.batches)
    if process.returncode:
        sys.exit(f"{faults(process)}\nThe run ended with status {process.returncode}.")
    sys.stdout.write(f"No fault in {arguments.batches} batches.\n")


if __name__ == "__main__":
    main()
