"""One turn, played for the highest average payoff, whatever the payoff stands for.

Payoffs are whole numbers, which MicroPython does not allocate as long as they stay below 2**30.
Six are summed at a time, so none should exceed `CERTAIN`. Each die that is averaged over rounds
down by less than 1.
"""

from yahtzee.strategy import keeps, rolls, states
from yahtzee.strategy.keeps import LARGER, SMALLER, STARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

#: The payoff for a probability of 1. With it, or half of it, two rerolls average out exactly.
CERTAIN = 2 * 6**10

_KEEP_BITS = 511
# `LARGER` from the last set to the first, for each number of free dice.
_DOWNWARD: "list[list[tuple[int, ...]]]" = []
# `SMALLER` with every item padded to five, so that one call of `max` replaces a loop.
_FIVE_SMALLER: "list[tuple[int, ...]]" = []


class SolvedTurn:
    """The worth of every keep, given the payoff of each roll that the turn may end on.

    `payoffs` is indexed by the numbers of `keeps`; its items before the first roll are ignored.
    """

    def __init__(self, payoffs: "list[int]", locked: bool) -> None:
        self.payoffs = payoffs
        self.locked = locked
        self._before_last = _average(payoffs[:], 5)
        self._before_second: dict[int, int] = {}
        self._unlocked: list[int] = []

    def worth(self, keep: int, rolls_left: int) -> int:
        """The average payoff of setting `keep` aside, with one or two rolls left."""
        if rolls_left == 1 or keep >= keeps.FIRST_ROLL:
            return self._before_last[keep]
        if not self.locked:
            self._unlocked = self._unlocked or _average(_best_within(self._before_last[:]), 5)
            return self._unlocked[keep]
        if keep not in self._before_second:
            last = self._before_last
            best = _best_within(
                [last[each] for each in keeps.containing(keep)] if keep else last[:]
            )
            self._before_second[keep] = _average(best, keeps.free_dice(keep))[0]
        return self._before_second[keep]

    def worth_at_start(self) -> int:
        """The average payoff of the whole turn, before its first roll."""
        worths = [self.worth(keep, 2) for keep in range(keeps.COUNT)]
        return _average(_best_within(worths), 5)[0]

    def endings(self, keep: int, rolls_left: int) -> "list[int]":
        """How often, out of `CERTAIN`, the turn ends on each roll once `keep` is set aside."""
        shares = [0] * keeps.COUNT
        shares[keep] = CERTAIN
        _spread(shares)
        if rolls_left == 1:
            return shares
        choices = keeps.containing(keep if self.locked else 0)
        # A worth gives up its lowest bits to name its keep, so the larger keep takes a tie.
        named = [self._before_last[choice] & ~_KEEP_BITS | choice for choice in choices]
        after = [0] * keeps.COUNT
        # The rolls come last, and only they have a share.
        first = STARTS[keeps.free_dice(choices[0])]
        for roll, best in zip(choices[first:], _best_within(named)[first:]):
            after[best & _KEEP_BITS] += shares[roll]
        _spread(after)
        return after


def warm_up() -> "Iterator[None]":
    """Build the index tables of the strategy in short slices. Any number of runs may overlap."""
    for stage in (keeps.BUILDING, rolls.BUILDING, states.BUILDING, _BUILDING):
        # Not `yield from`, which would close the shared stage along with an abandoned caller.
        for _ in stage:
            yield


def prepare() -> None:
    """Build at once whatever `warm_up` has not built yet."""
    for _ in warm_up():
        pass


def _average(worths: "list[int]", dice: int) -> "list[int]":
    """In place, give each set short of `dice` dice its average worth once the rest are rolled."""
    keep = STARTS[dice]
    for a, b, c, d, e, f in _DOWNWARD[dice]:
        keep -= 1
        worths[keep] = (worths[a] + worths[b] + worths[c] + worths[d] + worths[e] + worths[f]) // 6
    return worths


def _best_within(worths: "list[int]") -> "list[int]":
    """In place, give each set the best worth among the sets within it."""
    # On MicroPython, looking up a global name takes a good part of such a loop.
    smaller, best = _FIVE_SMALLER, max
    for keep in range(1, len(worths)):
        a, b, c, d, e = smaller[keep]
        worths[keep] = best(worths[keep], worths[a], worths[b], worths[c], worths[d], worths[e])
    return worths


def _spread(shares: "list[int]") -> None:
    """In place, hand the share of each keep on to the rolls that it leads to."""
    for keep in range(keeps.FIRST_ROLL):
        if shares[keep]:
            sixth = shares[keep] // 6
            shares[keep] = 0
            for larger in LARGER[keep]:
                shares[larger] += sixth


def _build() -> "Iterator[None]":
    _DOWNWARD.extend([list(reversed(LARGER[:start])) for start in STARTS[:-1]])
    _FIVE_SMALLER.extend([tuple((smaller * 5)[:5]) for smaller in SMALLER])
    yield


_BUILDING = _build()
