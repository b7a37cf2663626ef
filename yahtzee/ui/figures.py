"""Tables and charts, for the templates `grid` and `chart`."""

from yahtzee.rules.scoring import UPPER
from yahtzee.rules.sheet import parts_of
from yahtzee.ui.parts import needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.rules.sheet import Sheet
    from yahtzee.ui import View

SHEETS_ABREAST = 6
_DASHES = 4


def row(label: str, cells: "Sequence[object]", strong: bool = False, note: str = "") -> "View":
    """One row of a grid."""
    texts = [{"text": "" if cell is None else cell} for cell in cells]
    return {"label": label, "note": note, "strong": strong, "cells": texts}


def grid(caption: str, head: "Sequence[str]", rows: "list[View]", blank: bool = False) -> "View":
    """A table. `head` names every column, that of the rows' labels first."""
    return {
        "caption": caption,
        "head": [{"text": text} for text in head],
        "rows": rows,
        "blank": blank,
    }


def sheets_grid(
    caption: str,
    names: "Sequence[str]",
    sheets: "Sequence[Sheet]",
    words: "Words",
    blank: bool = False,
) -> "View":
    """Whole sheets side by side. If they are to be `blank`, their sums are left out too."""
    rules = sheets[0].rules
    words = words.on(rules)
    bonus = words("sheets.bonus") + (", " + words("sheets.beyond") if rules.beyond else "")
    notes = {"upper_bonus": bonus, "yahtzee_bonus": words("sheets.extra")}
    boxes = [
        row(words("box." + box.id), [sheet.at(box.id) for sheet in sheets], note=needs(box, words))
        for box in rules.boxes
    ]
    sums = [
        row(
            words("sum." + part),
            [None if blank else getattr(sheet, part) for sheet in sheets],
            True,
            notes.get(part, ""),
        )
        for part in parts_of(sheets) + ["total"]
    ]
    rows = boxes[: len(UPPER)] + sums[:2] + boxes[len(UPPER) :] + sums[2:]
    return grid(caption, [words("sheets.box")] + list(names), rows, blank)


def chart(
    title: str,
    series: "Sequence[tuple[str, Sequence[float]]]",
    ends: tuple[str, str],
    words: "Words",
    decimals: int = 0,
    colours: "Sequence[int]" = (),
    percent: bool = False,
    most: float = 0,
) -> "View":
    """Named lines of equal length, with their values in words.

    `ends` label the horizontal axis. Lines that stand for players take their `colours`. Values
    that are in `percent` are shares, from 0 to 1. The scale stops at `most`, if that is given.
    """
    low = min([min(values) for _, values in series])
    high = max([max(values) for _, values in series])
    step = 10 if decimals == 0 else 0.5
    low, high = (0, 1) if percent else (low // step * step, (high // step + 1) * step)
    if most:
        low, high = min(low, most - step), min(high, most)

    def spell(value: float) -> str:
        return chance_text(value, words) if percent else words.number(value, decimals)

    lines = [
        {
            "name": name,
            "dash": index % _DASHES,
            "colour": colours[index] if colours else None,
            "points": _points(values, low, high),
            "values": " ; ".join([spell(value) for value in values]),
            "now": "",
        }
        for index, (name, values) in enumerate(series)
    ]
    return {
        "title": title,
        "high": spell(high),
        "low": spell(low),
        "first": ends[0],
        "last": ends[1],
        "lines": lines,
        "cursor": None,
    }


def chart_at(drawn: "Any", index: int, when: object) -> "View":
    """A chart with a cursor on the values of that index, which its legend gives, with `when`."""
    lines = [dict(line, now=line["values"].split(" ; ")[index]) for line in drawn["lines"]]
    last = max(1, lines[0]["values"].count(" ; "))
    return dict(drawn, lines=lines, cursor={"at": f"{100 * index / last:.1f}%", "when": when})


def chance_text(share: float, words: "Words") -> str:
    """A chance as a percentage. What is merely likely is never rounded to a certainty."""
    return words.percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def _points(values: "Sequence[float]", low: float, high: float) -> str:
    """Coordinates in a square of 100. A single value becomes a level line."""
    values = list(values) * 2 if len(values) == 1 else values
    last = len(values) - 1
    points = [(at / last, (high - value) / (high - low)) for at, value in enumerate(values)]
    # The interpreters would round a half in different ways.
    return " ".join([",".join([f"{int(n * 1000 + 0.5) / 10:.1f}" for n in xy]) for xy in points])
