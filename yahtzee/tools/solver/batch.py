"""Many states at once: what each box would bring them, and where it would lead."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yahtzee.rules import NO_JOKER, Rules
from yahtzee.rules.dice import DICE, FACES
from yahtzee.rules.scoring import UPPER
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import rolls, states, turn
from yahtzee.strategy.states import UPPER_TARGET

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

_FORBIDDEN = -1
# Wide enough to hide the cost of a NumPy call, narrow enough to stay in the processor's cache.
_BATCH = 4096


@dataclass(frozen=True)
class Entry:
    """Writing in one box, for each state of a batch. Only `allowed` states may do it."""

    box: int
    allowed: Bools
    points: Ints | int
    upper_bonus: Ints | int
    yahtzee_bonus: Ints | int
    successor: Ints

    @property
    def gain(self) -> Ints | int:
        """What it adds to the grand total."""
        return self.points + self.upper_bonus + self.yahtzee_bonus

    def worth(self, values: Floats) -> Floats:
        """The points gained now and expected later; minus infinity where it is not allowed."""
        return np.where(self.allowed, values[self.successor] + self.gain, -np.inf)


class Space:
    """Every state of the table, and what the rules let five alike do in each."""

    def __init__(self, rules: Rules) -> None:
        turn.prepare()
        self.rules = rules
        self.states = states.States(rules)
        sets, fifties = np.arange(1 << rules.rounds), (False, True)[: 1 + bool(rules.extra)]
        rows = np.array([[self.states.row(s, fifty) for fifty in fifties] for s in sets.tolist()])
        columns = np.array(states.UPPER_COLUMNS)[sets % len(states.UPPER_COLUMNS)]
        #: The number of a state, by filled boxes, Yahtzee at 50, and upper subtotal.
        self.numbers: Ints = columns[:, None, :] * self.states.rows + rows[:, :, None]
        #: The points of five alike, by face, box and filled boxes.
        self.five_alike = _five_alike_points(rules)

        filled, fifty, upper = np.indices(self.numbers.shape)
        possible = (fifty == 0) | (filled >> rules.index["yahtzee"] & 1 > 0)
        # Subtotals that share a column are all stood for by the last one, the target itself.
        possible &= (upper == UPPER_TARGET) | (self.numbers != self.numbers[:, :, -1:])
        self.filled, self.fifty, self.upper = filled[possible], fifty[possible], upper[possible]

    def batches(self, boxes_filled: int, among: Bools | None = None) -> Iterator["Batch"]:
        """The states with that many boxes filled; only those marked in `among`, if it is given."""
        wanted = np.bitwise_count(self.filled) == boxes_filled
        if among is not None:
            wanted &= among[self.numbers[self.filled, self.fifty, self.upper]]
        found = np.flatnonzero(wanted)
        for part in np.array_split(found, -(-len(found) // _BATCH)):
            yield Batch(self, self.filled[part], self.fifty[part], self.upper[part])


class Batch:
    """Some states that do not lead to one another."""

    def __init__(self, space: Space, filled: Ints, fifty: Ints, upper: Ints) -> None:
        self._space, self._rules = space, space.rules
        self._filled, self._fifty, self._upper = filled, fifty, upper
        self.numbers: Ints = space.numbers[filled, fifty, upper]

    def zeros(self) -> list[Entry]:
        """A zero in each box.

        Offering these to rolls that fit the box does no harm: its points are worth more.
        """
        return [self._entry(box, self._is_open(box), 0) for box in range(self._rules.rounds)]

    def scores(self) -> Iterator[tuple[Entry, list[int]]]:
        """Each way to score without five alike, and the rolls that do it."""
        for box, groups in enumerate(map(rolls.scoring, self._rules.boxes)):
            is_open = self._is_open(box)
            if is_open.any():
                for points, group in groups.items():
                    yield self._entry(box, is_open, points), group

    def five_alike(self) -> Iterator[tuple[Entry, list[int]]]:
        """Each way to write five alike, and the roll that does it."""
        bonus = self._fifty * self._rules.extra
        for by_box, roll in zip(self._space.five_alike, rolls.FIVE_ALIKE, strict=True):
            for box, by_filled in enumerate(by_box):
                points = by_filled[self._filled]
                yield self._entry(box, points != _FORBIDDEN, np.maximum(points, 0), bonus), [roll]

    def _is_open(self, box: int) -> Bools:
        return (~self._filled & 1 << box).astype(np.bool_)

    def _entry(
        self, box: int, allowed: Bools, points: Ints | int, yahtzee_bonus: Ints | int = 0
    ) -> Entry:
        fifty, upper = self._fifty, self._upper
        upper_bonus: Ints | int = 0
        if box < len(UPPER):
            upper = np.minimum(upper + points, UPPER_TARGET)
            upper_bonus = self._rules.bonus * ((upper == UPPER_TARGET) & (self._upper < upper))
        elif box == self._rules.index["yahtzee"] and self._rules.extra:
            fifty = fifty | (points > 0)
        successor = self._space.numbers[self._filled | 1 << box, fifty, upper]
        return Entry(box, allowed, points, upper_bonus, yahtzee_bonus, successor)


def _five_alike_points(rules: Rules) -> Ints:
    sets, throws = np.arange(1 << rules.rounds), [(face,) * DICE for face in FACES]
    if rules.joker == NO_JOKER:
        plain = np.array([[box.points(faces) for box in rules.boxes] for faces in throws])
        is_filled = sets >> np.arange(rules.rounds)[:, None] & 1
        return np.where(is_filled, _FORBIDDEN, plain[:, :, None])
    points = np.full((len(FACES), rules.rounds, len(sets)), _FORBIDDEN)
    for filled in sets.tolist():
        sheet = Sheet(rules, tuple(0 if filled >> box & 1 else None for box in range(rules.rounds)))
        for face, faces in enumerate(throws):
            for box, value in sheet.options(faces).items():
                points[face, rules.index[box], filled] = value
    return points
