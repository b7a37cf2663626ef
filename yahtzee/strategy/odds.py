"""The odds of reaching a goal within the turn, and how to say them to a child."""

from yahtzee.strategy import keeps
from yahtzee.strategy.turn import CERTAIN, SolvedTurn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from yahtzee.rules.game import Game

# Two dice have 36 outcomes, and odds out of more than that are hard to picture.
_LARGEST_EXACT = 36
_OUT_OF = (2, 3, 4, 5, 6, 7, 8, 9, 10, 20)
# How far rounded odds may be from the truth, as a share of the rarer of success and failure.
_TOLERANCE = 0.1


def of_reaching(game: "Game", keep: int, goal: "Iterable[int]") -> int:
    """How often, out of `CERTAIN`, `keep` ends on a roll of `goal` when played for nothing else."""
    payoffs = [0] * keeps.COUNT
    for roll in goal:
        payoffs[roll] = CERTAIN
    return SolvedTurn(payoffs, game.rules.locked).worth(keep, game.rolls_left)


def friendly(share: int) -> "tuple[tuple[int, int], bool]":
    """A share of `CERTAIN` as (times, out of) in small numbers, and whether that is exact."""
    divisor, rest = CERTAIN, share
    while rest:
        divisor, rest = rest, divisor % rest
    times, out_of = share // divisor, CERTAIN // divisor
    if out_of <= _LARGEST_EXACT or times == 1:
        return (times, out_of), True
    if 2 * share > CERTAIN:
        times, out_of = _roughly((CERTAIN - share) / CERTAIN)
        return (out_of - times, out_of), False
    return _roughly(share / CERTAIN), False


def _roughly(chance: float) -> "tuple[int, int]":
    """The simplest odds that are near `chance`, which is at most one half."""
    for out_of in _OUT_OF:
        times = int(chance * out_of + 0.5)
        if abs(times / out_of - chance) <= _TOLERANCE * chance:
            return times, out_of
    out_of = int(1 / chance + 0.5)
    scale = 10 ** max(0, len(str(out_of)) - 2)
    return 1, (out_of + scale // 2) // scale * scale
