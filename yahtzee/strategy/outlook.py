"""What a sheet can expect from its next turn, in points."""

from yahtzee.rules.scoring import RANKED, UPPER
from yahtzee.strategy import keeps, rolls, states, table, turn
from yahtzee.strategy.estimate import Estimate, crowding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.rules.sheet import Sheet

#: Worths are whole numbers of this fraction of a point.
POINT = 1 << 17

_STEP = POINT // table.STEPS_PER_POINT
_latest: "list[Outlook]" = []
_estimates: "dict[Rules, Estimate]" = {}
# For each rule set and face: what five alike write in each box, when they are no joker and when so.
_alike: "dict[Rules, list[list[list[int]]]]" = {}


class Outlook:
    """The worth of each way to play the turn: the points that it adds, now and in later turns.

    `turn` values the keeps, and `boxes` holds the best box of each roll, by its number.
    """

    def __init__(self, sheet: "Sheet") -> None:
        turn.prepare()
        self.sheet = sheet
        self.rules = rules = sheet.rules
        self._values = values(rules)
        self._filled = states.filled_bits(sheet)
        self._fifty = states.holds_fifty(sheet)
        self._yahtzee = rules.index["yahtzee"] if rules.extra else -1
        self._ranked = [rules.index[box] for box in RANKED if sheet.is_open(box)]
        self._later: dict[int, int] = {}
        payoffs, self.boxes = self._best_boxes()
        self.turn = turn.SolvedTurn(payoffs, rules.locked)

    def box_worths(self, faces: "tuple[int, ...]") -> "list[tuple[int, int]]":
        """The worth and the index of each box that `faces` may be written in."""
        bonus, index = self.rules.extra * self.sheet.earns_bonus(faces), self.rules.index
        options = self.sheet.options(faces)
        return [(self._worth(index[box], options[box], bonus), index[box]) for box in options]

    def _worth(self, box: int, points: int, bonus: int = 0) -> int:
        """The worth of ending the turn with `points` in `box`, and that Yahtzee bonus."""
        upper, fifty, gain = self.sheet.upper, self._fifty, points + bonus
        if box < len(UPPER):
            upper += points
            gain += self.rules.bonus_for(upper) - self.sheet.upper_bonus
        elif box == self._yahtzee:
            fifty = points > 0
        else:
            if box in self._ranked:
                name = self.rules.ids[box]
                gain = self.sheet.ranked(name, points) + bonus
                gain -= crowding(name, points) if len(self._ranked) > 1 and points else 0
            # The other boxes lead to one state whatever their points, which spares the table.
            points = 0
        key = points * self.rules.rounds + box
        if key not in self._later:
            self._later[key] = self._values.value(self._filled | 1 << box, upper, fifty) * _STEP
        return gain * POINT + self._later[key]

    def _best_boxes(self) -> "tuple[list[int], list[int]]":
        rules = self.rules
        open_boxes = [rules.index[box] for box in self.sheet.due()]
        # Points are worth more than a zero in the same box, so every roll can start from this.
        zero, zero_box = max([(self._worth(box, 0), box) for box in open_boxes])
        payoffs, boxes = [zero] * keeps.COUNT, [zero_box] * keeps.COUNT
        for box in open_boxes:
            for points, group in rolls.scoring(rules.boxes[box]).items():
                worth = self._worth(box, points)
                if worth > zero:
                    for roll in group:
                        if worth > payoffs[roll]:
                            payoffs[roll] = worth
                            boxes[roll] = box
        if rules not in _alike:
            throws = [keeps.FACES[roll] for roll in rolls.FIVE_ALIKE]
            _alike[rules] = [
                [[box.points(faces, joker) for box in rules.boxes] for joker in (False, True)]
                for faces in throws
            ]
        for roll, tables in zip(rolls.FIVE_ALIKE, _alike[rules]):
            payoffs[roll], boxes[roll] = self._best_for_alike(keeps.FACES[roll], tables, open_boxes)
        return payoffs, boxes

    def _best_for_alike(
        self, faces: "tuple[int, ...]", tables: "list[list[int]]", open_boxes: "list[int]"
    ) -> "tuple[int, int]":
        """The best of `box_worths`, without scoring the dice again unless the joker is forced."""
        sheet = self.sheet
        if self.rules.forced and sheet.is_extra_yahtzee(faces):
            return max(self.box_worths(faces))
        points, bonus = tables[sheet.is_joker(faces)], self.rules.extra * self._fifty
        return max([(self._worth(box, points[box], bonus), box) for box in open_boxes])


def values(rules: "Rules") -> "table.ValueTable | Estimate":
    """The table of `rules` or, for a house sheet, what stands for it."""
    return estimate(rules) if rules.house else table.load(rules)


def estimate(rules: "Rules") -> Estimate:
    if rules not in _estimates:
        _estimates[rules] = Estimate(rules)
    return _estimates[rules]


def of(sheet: "Sheet") -> Outlook:
    """The outlook of a sheet that has an open box. The latest is kept for the turn's next roll."""
    if not (_latest and (_latest[0].sheet.points, _latest[0].rules) == (sheet.points, sheet.rules)):
        _latest[:] = [Outlook(sheet)]
    return _latest[0]


def expected_total(sheet: "Sheet") -> float:
    """The grand total that optimal play expects from `sheet`, between two turns."""
    turn.prepare()
    filled, fifty = states.filled_bits(sheet), states.holds_fifty(sheet)
    return (
        sheet.total + values(sheet.rules).value(filled, sheet.upper, fifty) / table.STEPS_PER_POINT
    )
