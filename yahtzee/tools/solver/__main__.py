"""`make tables`: solve the printed sheets, and rewrite their files, the par and the puzzles."""

from pathlib import Path

from yahtzee import strategy
from yahtzee.rules import PRINTED, Rules
from yahtzee.strategy import forecast, table
from yahtzee.tools.solver import backward, distributions, files, forward, puzzles, shapes
from yahtzee.tools.solver.batch import Space


def _write_files(rules: Rules) -> forward.Means:
    name = table.file_name(rules)
    space = Space(rules)
    values = backward.solve(space)
    means = forward.means(space, values)
    inflated = files.inflated_table(rules, values)
    size = Path(table.path(rules)).write_bytes(files.compress(inflated))
    print(f"{name}: mean {values[space.states.number(0, 0, False)]:.6f}, {size / 1000:.0f} kB")

    name = forecast.file_name(rules)
    forecasts = shapes.inflated_file(space, values, distributions.layers(space, values), inflated)
    size = Path(forecast.path(rules)).write_bytes(files.compress(forecasts))
    print(f"{name}: {size / 1000:.0f} kB")
    return means


if __name__ == "__main__":
    results = {rules: _write_files(rules) for rules in PRINTED}
    figures = Path(strategy.__file__).with_name("par_figures.py")
    figures.write_text(files.par_module(results), encoding="utf-8", newline="\n")
    puzzles.write_banks()
