"""Picks the puzzles from games that the family bot plays on seeded dice.

A position is a puzzle if its best choice leads every other by a point, under either joker, and the
choice of the easy bot or of the family bot is wrong.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from yahtzee.library.practice import DAILY
from yahtzee.practice import bank
from yahtzee.practice.puzzle import code_of
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.dice import five_alike
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.strategy import bots, coach, table
from yahtzee.strategy.playout import play_out
from yahtzee.strategy.themes import THEMES, theme
from yahtzee.tools.solver import files

LEAST_LEAD = 1.05  # a point, and more than a table's rounding
# For each level: the best bot that goes wrong, and the least lead. A clear lead is easier to see.
LEVELS = (
    ("easy", 5.0),
    ("easy", 2.5),
    ("easy", LEAST_LEAD),
    ("family", 2.5),
    ("family", LEAST_LEAD),
)

# No theme takes more of a level's days, so that a common one does not crowd out the others.
_MOST_OF_A_THEME = bank.DAYS * 2 // 5


class Puzzle(NamedTuple):
    """A code without its rules, with its level from 0 and its theme."""

    code: str
    level: int
    theme: str


def write_banks() -> None:
    """Write the file of each dice switch into the package. The tables must be there."""
    for switch in DICE_SWITCH:
        rules = Rules(switch)
        data = bank.header(rules) + "".join(_codes(rules)).encode()
        size = Path(table.FOLDER, bank.file_name(rules)).write_bytes(files.compress(data))
        print(f"{bank.file_name(rules)}: {size / 1000:.0f} kB")


def as_puzzle(position: Game) -> Puzzle | None:
    """The position as a puzzle under its own rules, if it is one."""
    hint = coach.hint(position)
    best = hint.choices[0]
    lead = hint.cost(hint.choices[1]) if len(hint.choices) > 1 else 0
    for level in ("family", "easy") if lead >= LEAST_LEAD else ():
        pick = bots.choose(position, level)
        natural = hint.find(pick.box, pick.keep)
        if natural is not best:
            rank = next(
                n for n, (bot, least) in enumerate(LEVELS) if bot == level and lead >= least
            )
            return Puzzle(code_of(position)[1:], rank, theme(position, natural, best))
    return None


def _codes(rules: Rules) -> list[str]:
    levels: list[list[Puzzle]] = [[] for _ in LEVELS]
    drills: dict[str, list[Puzzle]] = {name: [] for name in THEMES}
    taken: Counter[tuple[int, str]] = Counter()
    for puzzle in _found(rules):
        level, drill = levels[puzzle.level], drills.get(puzzle.theme)
        if drill is not None and len(drill) < bank.DRILLS:
            drill.append(puzzle)
        elif len(level) < bank.DAYS and taken[puzzle[1:]] < _MOST_OF_A_THEME:
            level.append(puzzle)
            taken[puzzle[1:]] += 1
        if min(map(len, levels)) == bank.DAYS and min(map(len, drills.values())) == bank.DRILLS:
            break
    # Each level has a stride of its own, so that a day's puzzles come from different games.
    strides = (5, 7, 11, 13, 17)
    days = [
        levels[n][(day + 1) * strides[n] % bank.DAYS]
        for day in range(bank.DAYS)
        for n in range(DAILY)
    ]
    rising = [each for name in THEMES for each in sorted(drills[name], key=lambda p: p.level)]
    return [puzzle.code for puzzle in days + rising]


def _found(rules: Rules) -> Iterator[Puzzle]:
    """Puzzles without end, no two on one sheet."""
    sheets = set()
    for number in count():
        start = Game(Setup((Player("A"),), rules, seed=f"puzzles-{number}"))
        for position in play_out(start, "family"):
            if not position.rolls or five_alike(position.faces) or position.sheet.points in sheets:
                continue
            puzzle = as_puzzle(position)
            forced = Game(start.setup.replace(rules=Rules(rules.dice, JOKER_SWITCH[1])))
            for move in position.moves if puzzle else ():
                forced = forced.play(move)
            if puzzle and puzzle == as_puzzle(forced):
                sheets.add(position.sheet.points)
                yield puzzle
