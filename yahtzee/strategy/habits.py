"""Two ways to play by rules of thumb, with no table and no arithmetic beyond a person's.

A plan looks at the dice and names the faces to keep, all five to stop, or None if it does not
apply. A player follows the first of their plans that the lock allows.
"""

from yahtzee.rules.dice import DICE, FACES
from yahtzee.rules.scoring import INDEX, UPPER
from yahtzee.strategy.advice import locked_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from yahtzee.rules.game import Game

    Plan = Callable[[Game], list[int] | None]

# What a lower box seems worth to a family player while it is still open.
_USUAL = {
    "three_of_a_kind": 17,
    "four_of_a_kind": 11,
    "full_house": 15,
    "small_straight": 21,
    "large_straight": 22,
    "yahtzee": 12,
    "chance": 22,
}
_SMALL_RUNS = ((2, 3, 4, 5), (3, 4, 5, 6), (1, 2, 3, 4))
_LARGE_RUNS = ((2, 3, 4, 5, 6), (1, 2, 3, 4, 5))
_ALIKE_BOXES = ("three_of_a_kind", "four_of_a_kind", "yahtzee")


class Pick:
    """A box to fill, or the sorted faces to keep; the other is None."""

    def __init__(self, box: "str | None", keep: "tuple[int, ...] | None") -> None:
        self.box = box
        self.keep = keep


def easy(game: "Game") -> Pick:
    """A beginner, who collects the commonest face, is soon content, and takes the most points."""
    plans = (
        _finished,
        _four_alike,
        _content,
        _any_alike,
        _single,
        _start_of_run,
        _pairs,
        _high_dice,
    )
    return _follow(game, plans, _most_points)


def family(game: "Game") -> Pick:
    """A regular, who uses every roll, draws to straights, and knows what each box usually gives."""
    plans = (
        _finished,
        _made_run,
        _three_alike,
        _two_pairs,
        _any_alike,
        _start_of_run,
        _pairs,
        _single,
        _high_dice,
    )
    return _follow(game, plans, _best_bargain)


def _follow(game: "Game", plans: "Sequence[Plan]", pick_box: "Callable[[Game], str]") -> Pick:
    keep = _first_allowed(game, plans) if game.rolls_left else game.faces
    return Pick(pick_box(game), None) if len(keep) == DICE else Pick(None, tuple(sorted(keep)))


def _first_allowed(game: "Game", plans: "Sequence[Plan]") -> "Sequence[int]":
    locked = locked_faces(game)
    for plan in plans:
        keep = plan(game)
        if keep is not None and all(keep.count(face) >= locked.count(face) for face in locked):
            return keep
    return locked


def _most_points(game: "Game") -> str:
    """The box with the most points; among equals, the one that seems worth least."""
    options = game.options()
    return max([(options[box], -_usual(box), box) for box in options])[-1]


def _best_bargain(game: "Game") -> str:
    """The box whose points most exceed what it usually gives."""
    options = game.options()
    return max([(options[box] - _usual(box), options[box], box) for box in options])[-1]


def _usual(box: str) -> int:
    return _USUAL.get(box) or 2 * (INDEX[box] + 1)


def _finished(game: "Game") -> "list[int] | None":
    """Stop on dice that cannot be bettered."""
    options = game.options()
    made = any(options.get(box) for box in ("yahtzee", "large_straight", "full_house"))
    welcome = game.sheet.earns_bonus(game.faces) or (
        game.sheet.is_extra_yahtzee(game.faces) and any(options.values())
    )
    return list(game.faces) if made or welcome else None


def _four_alike(game: "Game") -> "list[int] | None":
    """Go for an open Yahtzee that lacks one die."""
    return _commonest(game, FACES, 4) if game.sheet.is_open("yahtzee") else None


def _content(game: "Game") -> "list[int] | None":
    """Stop as soon as the dice are good enough for the box with the most points."""
    box = _most_points(game)
    enough = 3 * (INDEX[box] + 1) if box in UPPER else 15 if box == "chance" else 1
    return list(game.faces) if game.options()[box] >= enough else None


def _made_run(game: "Game") -> "list[int] | None":
    """With four in a row, draw to the large straight, or else take the small one."""
    for run in _SMALL_RUNS:
        if all(face in game.faces for face in run):
            if game.sheet.is_open("large_straight"):
                return list(run)
            if game.sheet.is_open("small_straight"):
                return list(game.faces)
    return None


def _start_of_run(game: "Game") -> "list[int] | None":
    """Draw to an open straight that lacks one die, or more once no box wants dice alike."""
    sheet = game.sheet
    runs: list[tuple[int, ...]] = []
    runs += _SMALL_RUNS if sheet.is_open("small_straight") else ()
    runs += _LARGE_RUNS if sheet.is_open("large_straight") else ()
    locked = locked_faces(game)
    draws = []
    for order, run in enumerate(runs):
        held = [face for face in run if face in game.faces]
        if all(face in run for face in locked):
            draws.append((len(run) - len(held), order, held))
    if not draws:
        return None
    missing, _, held = min(draws)
    if missing <= 1:
        return held
    if any(sheet.is_open(box) for box in UPPER + _ALIKE_BOXES):
        return None
    # A 1 or a 6 fits only one straight, so it is not worth holding this early.
    return [face for face in held if face in locked or 1 < face < 6]


def _three_alike(game: "Game") -> "list[int] | None":
    """Hold three or more alike."""
    alike = _any_alike(game)
    return alike if alike and len(alike) >= 3 else None


def _any_alike(game: "Game") -> "list[int] | None":
    """Hold the commonest face that an open box wants, if it shows twice or more."""
    lower_wants = any(game.sheet.is_open(box) for box in _ALIKE_BOXES)
    return _commonest(game, FACES if lower_wants else _open_faces(game), 2)


def _single(game: "Game") -> "list[int] | None":
    """Hold the highest die whose upper box is open."""
    return _commonest(game, _open_faces(game), 1)


def _two_pairs(game: "Game") -> "list[int] | None":
    """Draw to a full house from two pairs, unless the higher one is wanted above."""
    pairs = _pairs(game)
    if pairs and len(set(pairs)) == 2 and not (pairs[-1] > 3 and pairs[-1] in _open_faces(game)):
        return pairs
    return None


def _pairs(game: "Game") -> "list[int] | None":
    """Hold whatever shows two or three times, for an open full house."""
    if not game.sheet.is_open("full_house"):
        return None
    counts = [(face, game.faces.count(face)) for face in FACES]
    return [face for face, count in counts if count > 1 for _ in range(min(count, 3))] or None


def _high_dice(game: "Game") -> "list[int] | None":
    """Hold fives and sixes for Chance, and fours too before the last roll."""
    if not game.sheet.is_open("chance"):
        return None
    lowest = 4 if game.rolls_left == 1 else 5
    return [face for face, locked in zip(game.faces, game.locked) if locked or face >= lowest]


def _open_faces(game: "Game") -> "list[int]":
    return [face for face in FACES if game.sheet.is_open(UPPER[face - 1])]


def _commonest(game: "Game", wanted: "Sequence[int]", at_least: int) -> "list[int] | None":
    """All the dice of the commonest wanted face, beside any that are locked."""
    count, face = max([(0, 0)] + [(game.faces.count(face), face) for face in wanted])
    if count < at_least:
        return None
    return [shown for shown, locked in zip(game.faces, game.locked) if locked or shown == face]
