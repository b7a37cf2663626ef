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

    from yahtzee.rules import Rules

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
        # By the rolls left: the worth of every keep or, under the lock, of those asked for so far.
        self._unlocked = {1: self._before_last}
        self._locked: dict[int, int] = {}

    def worth(self, keep: int, rolls_left: int) -> int:
        """The average payoff of setting `keep` aside, with that many rolls left."""
        if rolls_left == 1 or keep >= keeps.FIRST_ROLL:
            return self._before_last[keep]
        if not self.locked:
            if rolls_left not in self._unlocked:
                best = _best_within(self._worths(0, rolls_left - 1))
                self._unlocked[rolls_left] = _average(best, 5)
            return self._unlocked[rolls_left][keep]
        key = rolls_left * keeps.COUNT + keep
        if key not in self._locked:
            best = _best_within(self._worths(keep, rolls_left - 1))
            self._locked[key] = _average(best, keeps.free_dice(keep))[0]
        return self._locked[key]

    def worth_at_start(self) -> int:
        """The average payoff of a whole turn of three rolls, before the first."""
        return _average(_best_within(self._worths(0, 2)), 5)[0]

    def endings(self, keep: int, rolls_left: int) -> "list[int]":
        """How often, out of `CERTAIN`, the turn ends on each roll once `keep` is set aside."""
        shares = [0] * keeps.COUNT
        shares[keep] = CERTAIN
        for left in range(rolls_left - 1, 0, -1):
            before, shares = shares, [0] * keeps.COUNT
            for held in range(keeps.COUNT) if self.locked else (0,):
                if not self.locked:
                    self._choose(before, held, left, shares)
                elif before[held]:
                    alone = [0] * keeps.COUNT
                    alone[held] = before[held]
                    self._choose(alone, held, left, shares)
        _spread(shares)
        return shares

    def _worths(self, held: int, rolls_left: int) -> "list[int]":
        """A new list of the worth of each keep that contains `held`."""
        last = self._before_last
        if rolls_left == 1:
            return [last[each] for each in keeps.containing(held)] if held else last[:]
        return [self.worth(each, rolls_left) for each in keeps.containing(held)]

    def _choose(self, shares: "list[int]", held: int, rolls_left: int, after: "list[int]") -> None:
        """Roll from the keeps that have `shares`, and add the best keep of each roll to `after`."""
        _spread(shares)
        choices = keeps.containing(held)
        # A worth gives up its lowest bits to name its keep, so the larger keep takes a tie.
        worths = zip(self._worths(held, rolls_left), choices)
        named = [worth & ~_KEEP_BITS | choice for worth, choice in worths]
        # The rolls come last, and only they have a share.
        first = STARTS[keeps.free_dice(held)]
        for roll, best in zip(choices[first:], _best_within(named)[first:]):
            after[best & _KEEP_BITS] += shares[roll]


def warm_up(rules: "Rules | None" = None) -> "Iterator[None]":
    """Build the index tables of the strategy in short slices. Any number of runs may overlap."""
    for stage in (keeps.BUILDING, rolls.BUILDING, states.BUILDING, _BUILDING):
        # Not `yield from`, which would close the shared stage along with an abandoned caller.
        for _ in stage:
            yield
    for box in rules.boxes if rules else ():
        rolls.scoring(box)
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
