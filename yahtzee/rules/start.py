"""The roll for the start: one die each, the highest starts, and those who tie roll again.

It is a tuple of rolls with one place for each player: `("636", "2-5")` has the third one start.
"""

from yahtzee.errors import Refusal
from yahtzee.rules.dice import ASIDE, is_roll, set_aside, write_roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def roll_for_start(players: int, draw: "Callable[[], int]") -> tuple[str, ...]:
    """Roll with the die `draw` until one player is left. Someone alone does not roll."""
    rolls = []
    out = (False,) * players
    while out.count(False) > 1:
        rolls.append(write_roll(out, lambda _: draw()))
        out = _beaten(rolls[-1])
    return tuple(rolls)


def starter(rolls: tuple[str, ...], players: int) -> int:
    """The place that won `rolls`, or 0 if there are none. Raises `Refusal` if none won them."""
    out = (False,) * players
    for roll in rolls:
        if not is_roll(roll, players) or set_aside(roll) != out or out.count(False) < 2:
            raise Refusal("bad_start")
        out = _beaten(roll)
    if rolls and out.count(False) > 1:
        raise Refusal("bad_start")
    return out.index(False)


def rotate(rolls: tuple[str, ...], first: int) -> tuple[str, ...]:
    """The same rolls, with the places turned so that `first` comes first."""
    return tuple([roll[first:] + roll[:first] for roll in rolls])


def _beaten(roll: str) -> tuple[bool, ...]:
    highest = max(roll.replace(ASIDE, ""))
    return tuple([mark != highest for mark in roll])
