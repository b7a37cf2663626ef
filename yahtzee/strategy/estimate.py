"""What a house sheet can still expect, since it has no table: each open box at its usual points.

A lower box usually gives its points as often as a few turns played only for it would, and the more
boxes are open, the more such turns it gets. The upper bonus counts for its rough odds.
"""

from yahtzee.rules.dice import FACES
from yahtzee.rules.scoring import RANKED
from yahtzee.strategy import keeps, rolls
from yahtzee.strategy.table import STEPS_PER_POINT
from yahtzee.strategy.turn import CERTAIN, SolvedTurn, prepare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.rules.scoring import Box

# The dice that an upper box gets in a turn played for it, and with every other box to fall back on.
_FEWEST_DICE, _MOST_DICE = 2.1, 2.9
# The tries that each other open box adds.
_TRIES = 0.3
# How often a turn ends on five alike once that earns a bonus.
_FIVE_ALIKE_RATE = 0.035
# Superior and Inferior leave each other room enough when they hold these.
_ROOMY = (24, 19)
_UNIT = 1 << 17


class Estimate:
    """Stands for the table of `rules`."""

    def __init__(self, rules: "Rules") -> None:
        prepare()
        self.rules = rules
        self._turns = [_one_turn(box) for box in rules.lower]
        # What each box usually gives, by the number of open boxes.
        self._usual: dict[int, list[float]] = {}

    def usual(self, left: int) -> "list[float]":
        """What each box usually gives while that many are open."""
        if left not in self._usual:
            others = max(0, left - 1) if self.rules.order == "free" else 0
            dice = _FEWEST_DICE + (_MOST_DICE - _FEWEST_DICE) * min(1, others / 8)
            usual = self._usual[left] = [face * dice for face in FACES]
            for odds, points in self._turns:
                usual.append(points * (1 - (1 - odds) ** (1 + _TRIES * others)))
        return self._usual[left]

    def value(self, filled: int, upper: int, fifty: bool) -> int:
        """As `ValueTable.value`."""
        return sum(self.parts(filled, upper, fifty))

    def parts(self, filled: int, upper: int, fifty: bool) -> "tuple[int, int]":
        """As `ValueTable.parts`."""
        rules = self.rules
        open_boxes = [box for box in range(rules.rounds) if not filled >> box & 1]
        usual, faces = self.usual(len(open_boxes)), [box + 1 for box in open_boxes if box < 6]
        points = sum([usual[box] for box in open_boxes])
        points += fifty * rules.extra * _FIVE_ALIKE_RATE * len(open_boxes)
        bonus = 0.0
        if faces and upper + 5 * sum(faces) >= rules.target:
            # The bonus itself makes a player try harder for the upper boxes.
            ahead = upper + (usual[0] + 0.3) * sum(faces) - rules.target + 0.5
            spread = (ahead * ahead + 1.5 * sum([face * face for face in faces])) ** 0.5
            odds = 1 if upper >= rules.target else (1 + ahead / spread) / 2
            bonus = odds * rules.bonus + rules.beyond * (ahead + spread) / 2
            bonus -= rules.bonus_for(upper)
        return int(points * STEPS_PER_POINT), int(bonus * STEPS_PER_POINT)


def crowding(box: str, points: int) -> int:
    """What those points in Superior or Inferior take from the other, while that is open."""
    return max(0, _ROOMY[0] - points) if box == RANKED[0] else 2 * max(0, points - _ROOMY[1])


def _one_turn(box: "Box") -> "tuple[float, float]":
    """How often a turn played only for `box` scores there, and what it then gives on average."""
    points = [0] * keeps.COUNT
    for roll in rolls.ORDINARY + rolls.FIVE_ALIKE:
        points[roll] = box.points(keeps.FACES[roll])
    turn = SolvedTurn([each * _UNIT for each in points], False)
    shares = turn.endings(0, 3)
    odds = sum([share for share, each in zip(shares, points) if each]) / CERTAIN
    return odds, turn.worth_at_start() / _UNIT / odds
