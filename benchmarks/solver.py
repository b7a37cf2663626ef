"""Our solver's time beside that of `yatzy-solver` (Rust), on two sheets that both can solve.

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

from yahtzee.rules import BOOKLET, YATZY, Rules
from yahtzee.tools.solver import backward
from yahtzee.tools.solver.batch import Space

# Their name for a sheet, our rules, and the highest ratio of our time to theirs.
RACES = (("american", Rules("unlocked", "free"), 0.75), ("yatzy-scandinavian", YATZY, 1.0))
MOST_MEGABYTES = 1000


class Run(NamedTuple):
    """One solve, and the mean total that it found."""

    mean: float
    seconds: float
    cpu_seconds: float
    megabytes: float


def ours(rules: Rules) -> float:
    """Solve from the rules, index tables included."""
    space = Space(rules)
    return float(backward.solve(space)[space.states.number(0, 0, False)])


def theirs(variant: str) -> float:
    """Solve that variant with the other solver."""
    from yatzy_solver import Solver, Variant  # type: ignore[import-not-found, unused-ignore]

    return float(Solver.build(Variant(variant)).state_value("upper 0 | filled -"))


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

    solvers: dict[str, Callable[[], float]] = {"ours, locked": partial(ours, BOOKLET)}
    for variant, rules, _ in RACES:
        solvers["ours, " + variant] = partial(ours, rules)
        solvers["theirs, " + variant] = partial(theirs, variant)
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
            f"{name:27} mean {run.mean:.6f}  {run.seconds:5.1f} s"
            f"  ({run.cpu_seconds:.1f} s of CPU)  {run.megabytes:.0f} MB"
        )
    met = [max(run.megabytes for run in medians.values()) < MOST_MEGABYTES]
    print(f"under {MOST_MEGABYTES} MB: {'met' if met[0] else 'MISSED'}")
    for variant, _, most in RACES:
        ratio = medians["ours, " + variant].seconds / medians["theirs, " + variant].seconds
        met.append(ratio <= most)
        print(f"{variant}: ratio {ratio:.2f} (at most {most}: {'met' if met[-1] else 'MISSED'})")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
