"""What a sheet can expect from its next turn, in points."""

from yahtzee.rules.scoring import BOXES, INDEX, UPPER, UPPER_BONUS, UPPER_TARGET, YAHTZEE_BONUS
from yahtzee.strategy import keeps, rolls, states, table, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.rules.sheet import Sheet

#: Worths are whole numbers of this fraction of a point.
POINT = 1 << 17

_STEP = POINT // table.STEPS_PER_POINT
_YAHTZEE = INDEX["yahtzee"]
_latest: "list[Outlook]" = []


class Outlook:
    """The worth of each way to play the turn: the points that it adds, now and in later turns.

    `turn` values the keeps, and `boxes` holds the best box of each roll, by its number.
    """

    def __init__(self, sheet: "Sheet", rules: "Rules") -> None:
        turn.prepare()
        self.sheet = sheet
        self.rules = rules
        self._table = table.load(rules)
        self._filled = states.filled_bits(sheet)
        self._fifty = states.holds_fifty(sheet)
        self._later: dict[int, int] = {}
        payoffs, self.boxes = self._best_boxes()
        self.turn = turn.SolvedTurn(payoffs, rules.locked)

    def box_worths(self, faces: "tuple[int, ...]") -> "list[tuple[int, int]]":
        """The worth and the index of each box that `faces` may be written in."""
        bonus = YAHTZEE_BONUS if self.sheet.earns_bonus(faces) else 0
        options = self.sheet.options(faces, self.rules)
        return [(self._worth(INDEX[box], options[box], bonus), INDEX[box]) for box in options]

    def _worth(self, box: int, points: int, bonus: int = 0) -> int:
        """The worth of ending the turn with `points` in `box`, and that Yahtzee bonus."""
        upper, fifty, gain = self.sheet.upper, self._fifty, points + bonus
        if box < len(UPPER):
            if upper < UPPER_TARGET <= upper + points:
                gain += UPPER_BONUS
            upper += points
        elif box == _YAHTZEE:
            fifty = points > 0
        else:
            # The other boxes lead to one state whatever their points, which spares the table.
            points = 0
        key = points * len(BOXES) + box
        if key not in self._later:
            self._later[key] = self._table.value(self._filled | 1 << box, upper, fifty) * _STEP
        return gain * POINT + self._later[key]

    def _best_boxes(self) -> "tuple[list[int], list[int]]":
        open_boxes = [box for box, points in enumerate(self.sheet.points) if points is None]
        # Points are worth more than a zero in the same box, so every roll can start from this.
        zero, zero_box = max([(self._worth(box, 0), box) for box in open_boxes])
        payoffs, boxes = [zero] * keeps.COUNT, [zero_box] * keeps.COUNT
        for box in open_boxes:
            for points, group in rolls.SCORING[box].items():
                worth = self._worth(box, points)
                if worth > zero:
                    for roll in group:
                        if worth > payoffs[roll]:
                            payoffs[roll] = worth
                            boxes[roll] = box
        for roll, tables in zip(rolls.FIVE_ALIKE, rolls.ALIKE_POINTS):
            payoffs[roll], boxes[roll] = self._best_for_alike(keeps.FACES[roll], tables, open_boxes)
        return payoffs, boxes

    def _best_for_alike(
        self, faces: "tuple[int, ...]", tables: "list[list[int]]", open_boxes: "list[int]"
    ) -> "tuple[int, int]":
        """The best of `box_worths`, without scoring the dice again unless the joker is forced."""
        sheet = self.sheet
        if self.rules.forced and sheet.is_extra_yahtzee(faces):
            return max(self.box_worths(faces))
        points = tables[sheet.is_joker(faces)]
        bonus = YAHTZEE_BONUS if sheet.earns_bonus(faces) else 0
        return max([(self._worth(box, points[box], bonus), box) for box in open_boxes])


def of(sheet: "Sheet", rules: "Rules") -> Outlook:
    """The outlook of a sheet that has an open box. The latest is kept for the turn's next roll."""
    if not (_latest and _latest[0].sheet.points == sheet.points and _latest[0].rules == rules):
        _latest[:] = [Outlook(sheet, rules)]
    return _latest[0]


def expected_total(sheet: "Sheet", rules: "Rules") -> float:
    """The grand total that optimal play expects from `sheet`, between two turns."""
    turn.prepare()
    filled, fifty = states.filled_bits(sheet), states.holds_fifty(sheet)
    return sheet.total + table.load(rules).value(filled, sheet.upper, fifty) / table.STEPS_PER_POINT
