"""Our solver's time beside that of `yatzy-solver` (Rust), on the rule set that both can solve.

Each solve has a fresh process, with all the machine's cores, and the two solvers take turns.
"""

import argparse
import importlib.util
import multiprocessing
import resource
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from yahtzee.rules import BOOKLET, Rules
from yahtzee.strategy import states
from yahtzee.tools.solver import backward
from yahtzee.tools.solver.batch import Space

MOST_RATIO = 0.75
MOST_MEGABYTES = 1000


class Run(NamedTuple):
    """One solve, and the mean total that it found."""

    mean: float
    seconds: float
    cpu_seconds: float
    megabytes: float


def ours(rules: Rules) -> float:
    """Solve from the rules, index tables included."""
    return float(backward.solve(Space(rules))[states.number(0, 0, False)])


def theirs() -> float:
    """Solve their "american" variant, which is unlocked with the free joker."""
    from yatzy_solver import Solver, Variant  # type: ignore[import-not-found, unused-ignore]

    return float(Solver.build(Variant("american")).state_value("upper 0 | filled -"))


def measure(solve: Callable[[], float]) -> Run:
    """Time `solve` in this process."""
    start, cpu_start = time.perf_counter(), time.process_time()
    mean = solve()
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return Run(mean, seconds, cpu_seconds, peak / 1e6)


def main() -> int:
    """Print the medians and the ratio. The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="solves by each (default: 3)")
    count = parser.parse_args().runs
    if not importlib.util.find_spec("yatzy_solver"):
        parser.error("this needs the other solver: pip install yatzy-solver==1.0.0")

    solvers: dict[str, Callable[[], float]] = {
        "ours, unlocked": partial(ours, Rules("unlocked", "free")),
        "yatzy-solver": theirs,
        "ours, locked": partial(ours, BOOKLET),
    }
    runs: dict[str, list[Run]] = {name: [] for name in solvers}
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for _ in range(count):
            for name, solve in solvers.items():
                runs[name].append(pool.submit(measure, solve).result())

    medians = {name: Run(*map(statistics.median, zip(*done))) for name, done in runs.items()}
    for name, run in medians.items():
        print(
            f"{name:15} mean {run.mean:.6f}  {run.seconds:5.1f} s"
            f"  ({run.cpu_seconds:.1f} s of CPU)  {run.megabytes:.0f} MB"
        )
    unlocked, other, locked = medians.values()
    ratio = unlocked.seconds / other.seconds
    met = ratio <= MOST_RATIO and max(unlocked.megabytes, locked.megabytes) < MOST_MEGABYTES
    target = f"at most {MOST_RATIO}, under {MOST_MEGABYTES} MB: {'met' if met else 'MISSED'}"
    print(f"ratio {ratio:.2f} ({target})")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
