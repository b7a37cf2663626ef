"""`make tables`: solve the four rule sets, and rewrite their files, the par and the puzzles."""

import sys
from functools import partial
from pathlib import Path

from yahtzee import strategy
from yahtzee.rules import ALL_RULES, Rules
from yahtzee.strategy import forecast, states, table
from yahtzee.tools.solver import backward, distributions, files, forward, puzzles, shapes
from yahtzee.tools.solver.batch import Space

_BAR_WIDTH = 30


def main() -> None:
    """Write the files into the package, and print each rule set's mean."""
    means = {rules: _write_files(rules) for rules in ALL_RULES}
    figures = Path(strategy.__file__).with_name("par_figures.py")
    figures.write_text(files.par_module(means), encoding="utf-8", newline="\n")
    puzzles.write_banks()


def _write_files(rules: Rules) -> forward.Means:
    name = table.file_name(rules)
    space = Space(rules)
    values = backward.solve(space, partial(_show_progress, f"{name}: solving"))
    means = forward.means(space, values, partial(_show_progress, f"{name}: averaging"))
    inflated = files.inflated_table(rules, values)
    size = Path(table.path(rules)).write_bytes(files.compress(inflated))
    print(f"{name}: mean {values[states.number(0, 0, False)]:.6f}, {size / 1000:.0f} kB")

    name = forecast.file_name(rules)
    layers = distributions.layers(space, values, partial(_show_progress, f"{name}: solving"))
    forecasts = shapes.inflated_file(space, values, layers, inflated)
    size = Path(forecast.path(rules)).write_bytes(files.compress(forecasts))
    print(f"{name}: {size / 1000:.0f} kB")
    return means


def _show_progress(label: str, share: float) -> None:
    if sys.stderr.isatty():
        bar = ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
        line = f"{label} [{bar}] {share:4.0%}" if share < 1 else ""
        print(f"\r\033[K{line}", end="", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
