"""The solver's results as the files that the strategy reads."""

import gzip

import numpy as np

from yahtzee.rules import Rules
from yahtzee.strategy import states, table
from yahtzee.tools.solver.batch import Floats
from yahtzee.tools.solver.chase import chase_odds
from yahtzee.tools.solver.forward import Means

_GZIP_SYSTEM_BYTE = 9
_UNKNOWN_SYSTEM = 255


def inflated_table(rules: Rules, values: Floats) -> bytes:
    """The table of `rules`, laid out as `yahtzee.strategy.table` describes."""
    steps = np.rint(values * table.STEPS_PER_POINT).astype(np.int64)
    by_column = steps.reshape(states.COLUMNS, -1)
    for columns in states.UPPER_COLUMNS:
        settled = columns[-1]
        by_column[sorted(set(columns) - {settled})] -= by_column[settled]
    if steps.min() < 0 or steps.max() >= 1 << 16:
        raise OverflowError("a value does not fit in two bytes")
    planes = np.concatenate([steps >> 8, steps & 255]).astype(np.uint8)
    chase = b"".join(odds.to_bytes(table.ODDS_BYTES) for odds in chase_odds(rules))
    return table.header(rules) + planes.tobytes() + chase


def compress(data: bytes) -> bytes:
    """`data` in gzip, with neither the time nor the system in its header."""
    packed = bytearray(gzip.compress(data, mtime=0))
    packed[_GZIP_SYSTEM_BYTE] = _UNKNOWN_SYSTEM
    return bytes(packed)


def par_module(results: dict[Rules, Means]) -> str:
    """The source of `yahtzee.strategy.par_figures`."""
    lines = ['"""The averages of optimal play. Written by `make tables`: do not edit."""', ""]
    lines.append("FIGURES = {")
    for rules, means in results.items():
        figures = {
            "total": sum(means.boxes) + means.upper_bonus + means.yahtzee_bonus,
            "upper bonus rate": means.upper_bonus / rules.bonus,
            "Yahtzee rate": means.boxes[rules.index["yahtzee"]] / rules.box("yahtzee").number,
            "Yahtzee bonuses": means.yahtzee_bonus,
            **dict(zip(rules.ids, means.boxes, strict=True)),
        }
        lines.append(f'    "{table.title(rules)}": (')
        lines += [f"        {figure:.6f},  # {name}" for name, figure in figures.items()]
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])
