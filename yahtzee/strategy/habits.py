"""Two ways to play by rules of thumb, with no table and no arithmetic beyond a person's.

A plan looks at the dice and names the faces to keep, all five to stop, or None if it does not
apply. A player follows the first of their plans that the lock allows.
"""

from yahtzee.rules.dice import DICE, FACES
from yahtzee.rules.scoring import MATCHED, PAIRS, RANKED, STRAIGHTS, UPPER
from yahtzee.strategy.advice import locked_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from yahtzee.rules.game import Game

    Plan = Callable[[Game], list[int] | None]

# For each lower box: how often a family player expects to make it, in 100 games, and with what sum.
_USUAL = {
    "one_pair": (90, 20),
    "two_pairs": (75, 20),
    "three_of_a_kind": (85, 20),
    "four_of_a_kind": (55, 20),
    "full_house": (60, 20),
    "small_straight": (70, 15),
    "large_straight": (55, 20),
    "yahtzee": (24, 20),
    "chance": (100, 22),
    "superior": (100, 23),
    "inferior": (100, 17),
}
# The same for a straight that only one run makes.
_STRICT_ODDS = 45
_ALIKE_BOXES = PAIRS + ("three_of_a_kind", "four_of_a_kind", "yahtzee")
_ANY_DICE = ("chance",) + RANKED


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
    return max([(options[box], -_usual(game, box), box) for box in options])[-1]


def _best_bargain(game: "Game") -> str:
    """The box whose points most exceed what it usually gives."""
    options = game.options()
    return max([(options[box] - _usual(game, box), options[box], box) for box in options])[-1]


def _usual(game: "Game", name: str) -> int:
    """What a box seems worth while it is still open."""
    box = game.rules.box(name)
    if box.face:
        return 2 * box.face
    odds, dice = _USUAL[name]
    matched = dice * (box.alike or DICE) // DICE if box.adds == MATCHED else dice
    return (box.number + (matched if box.adds else 0)) * (_STRICT_ODDS if box.run else odds) // 100


def _is_due(game: "Game", *boxes: str) -> bool:
    """Whether this turn may fill one of those boxes."""
    sheet = game.sheet
    return any(map(sheet.is_open, boxes)) and (
        game.rules.order == "free" or sheet.due()[0] in boxes
    )


def _runs(game: "Game", box: str) -> "list[list[int]]":
    """The runs that make that straight if it is due; those that are open at both ends first."""
    runs = [sorted(run) for run in game.rules.box(box).runs] if _is_due(game, box) else []
    return runs[1:2] + runs[:1] + runs[2:] if len(runs) > 2 else runs


def _finished(game: "Game") -> "list[int] | None":
    """Stop on dice that cannot be bettered."""
    options = game.options()
    best = ["yahtzee", "large_straight", "full_house"]
    best += [box.id for box in game.rules.lower if box.run]
    made = any(options.get(box) for box in best)
    welcome = game.sheet.earns_bonus(game.faces) or (
        game.sheet.is_extra_yahtzee(game.faces) and any(options.values())
    )
    return list(game.faces) if made or welcome else None


def _four_alike(game: "Game") -> "list[int] | None":
    """Go for an open Yahtzee that lacks one die."""
    return _commonest(game, FACES, 4) if _is_due(game, "yahtzee") else None


def _content(game: "Game") -> "list[int] | None":
    """Stop as soon as the dice are good enough for the box with the most points."""
    box = _most_points(game)
    enough = 3 * game.rules.box(box).face or (15 if box in _ANY_DICE else 10 if box in PAIRS else 1)
    return list(game.faces) if game.options()[box] >= enough else None


def _made_run(game: "Game") -> "list[int] | None":
    """With four in a row, draw to the large straight, or else take the small one."""
    for low in (2, 3, 1):
        run = list(range(low, low + 4))
        if all(face in game.faces for face in run):
            if any(set(run) < set(each) for box in STRAIGHTS for each in _runs(game, box)):
                return run
            if game.options().get("small_straight"):
                return list(game.faces)
    return None


def _start_of_run(game: "Game") -> "list[int] | None":
    """Draw to an open straight that lacks one die, or more once no box wants dice alike."""
    runs = _runs(game, "small_straight") + _runs(game, "large_straight")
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
    if _is_due(game, *(UPPER + _ALIKE_BOXES)):
        return None
    # A 1 or a 6 fits only one straight, so it is not worth holding this early.
    return [face for face in held if face in locked or 1 < face < 6]


def _three_alike(game: "Game") -> "list[int] | None":
    """Hold three or more alike."""
    alike = _any_alike(game)
    return alike if alike and len(alike) >= 3 else None


def _any_alike(game: "Game") -> "list[int] | None":
    """Hold the commonest face that an open box wants, if it shows twice or more."""
    return _commonest(game, FACES if _is_due(game, *_ALIKE_BOXES) else _open_faces(game), 2)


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
    """Hold whatever shows two or three times, for a full house or two pairs."""
    if not _is_due(game, "full_house", "two_pairs"):
        return None
    counts = [(face, game.faces.count(face)) for face in FACES]
    return [face for face, count in counts if count > 1 for _ in range(min(count, 3))] or None


def _high_dice(game: "Game") -> "list[int] | None":
    """Hold fives and sixes for Chance, and fours too before the last roll."""
    if not _is_due(game, "chance", "superior"):
        return None
    lowest = 4 if game.rolls_left == 1 else 5
    return [face for face, locked in zip(game.faces, game.locked) if locked or face >= lowest]


def _open_faces(game: "Game") -> "list[int]":
    return [face for face in FACES if _is_due(game, UPPER[face - 1])]


def _commonest(game: "Game", wanted: "Sequence[int]", at_least: int) -> "list[int] | None":
    """All the dice of the commonest wanted face, beside any that are locked."""
    count, face = max([(0, 0)] + [(game.faces.count(face), face) for face in wanted])
    if count < at_least:
        return None
    return [shown for shown, locked in zip(game.faces, game.locked) if locked or shown == face]
