"""Figures beside their targets, as the lines of a Markdown table."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

HEADING = "| measure | result | target | verdict |\n|---|---|---|---|"
NO_TARGET = "none"


class Row(NamedTuple):
    """One measure, in words, and whether it meets its target. With none, it has no verdict."""

    what: str
    result: str
    target: str
    met: bool

    def __str__(self) -> str:
        verdict = "" if self.target == NO_TARGET else "met" if self.met else "MISSED"
        return f"| {self.what} | {self.result} | {self.target} | {verdict} |"


def amount(what: str, value: float, most: float, unit: str, remark: str = "") -> Row:
    """A figure that must not pass `most`."""
    result = f"{value:,.0f} {unit}" + (f" ({remark})" if remark else "")
    return Row(what, result, f"{most:,} {unit}", value <= most)


def ratio(
    what: str, ours: Sequence[float], base: Sequence[float], most: float, unit: str = "ms"
) -> Row:
    """The ratio of two medians, which must not pass `most`."""
    above, below = median(ours), median(base)
    result = f"{above / below:.2f} × ({above:,.0f} / {below:,.0f} {unit})"
    return Row(what, result, f"{most} ×", above / below <= most)
