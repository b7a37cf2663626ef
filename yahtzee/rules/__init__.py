"""A sheet as data: its boxes, its bonuses and its switches; and the printed sheets."""

from yahtzee.rules.scoring import MATCHED, SUM, UPPER, Box

DICE_SWITCH = ("locked", "unlocked")
JOKER_SWITCH = ("free", "forced")
NO_JOKER = "none"
#: The boxes are filled in any order, from the top, or from the bottom.
ORDERS = ("free", "down", "up")

_UPPER_BOXES = tuple([Box(box, 0, MATCHED) for box in UPPER])
_SUMS = (Box("three_of_a_kind", 0, SUM), Box("four_of_a_kind", 0, SUM))
_MATCHED = (Box("three_of_a_kind", 0, MATCHED), Box("four_of_a_kind", 0, MATCHED))
_FULL, _FIVE, _CHANCE = Box("full_house", 25), Box("yahtzee", 50), Box("chance", 0, SUM)
_LOWER = _SUMS + (_FULL, Box("small_straight", 30), Box("large_straight", 40), _FIVE, _CHANCE)


class Rules:
    """An immutable rule set. The defaults are the booklet's.

    `sheet` names the printed sheet and its box for five alike. Any change to that sheet makes a
    `house` sheet, which has a name of its own. The upper section earns `bonus` from `target` on,
    and one more for each point `beyond` if that is set. A further five alike earns `extra`.
    """

    def __init__(
        self,
        dice: str = "locked",
        joker: str = "free",
        *,
        sheet: str = "yahtzee",
        house: str = "",
        lower: tuple[Box, ...] = _LOWER,
        bonus: int = 35,
        target: int = 63,
        beyond: bool = False,
        extra: int = 100,
        order: str = "free",
    ) -> None:
        self.dice, self.joker, self.sheet, self.house = dice, joker, sheet, house
        self.lower, self.extra, self.order = lower, extra, order
        self.bonus, self.target, self.beyond = bonus, target, beyond
        self.locked = dice == "locked"
        self.forced = joker == "forced"
        self.boxes = _UPPER_BOXES + lower
        self.ids = tuple([box.id for box in self.boxes])
        self.index = {box: index for index, box in enumerate(self.ids)}
        self.rounds = len(self.boxes)
        #: Whether this is the booklet's sheet, with either value of each switch.
        self.is_classic = sheet == "yahtzee" and not house
        #: The lines that spell it out in a record, joined by tabs.
        self.text = "\t".join(self._lines())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"Rules({self.dice!r}, {self.joker!r})" if self.is_classic else f"<{self.text}>"

    def box(self, id_: str) -> Box:
        return self.boxes[self.index[id_]]

    def bonus_for(self, upper: int) -> int:
        """What an upper section of that subtotal earns."""
        return 0 if upper < self.target else self.bonus + (upper - self.target) * self.beyond

    def _lines(self) -> list[str]:
        switches = ["Dice: " + self.dice, "Joker: " + self.joker]
        if not self.house:
            return switches if self.is_classic else ["Sheet: " + self.sheet, switches[0]]
        lines = ["Sheet: " + self.sheet, "House: " + self.house] + switches
        lines.append(f"Bonus: {self.bonus} from {self.target}" + " plus" * self.beyond)
        lines += [f"Extra: {self.extra}", "Order: " + self.order]
        return lines + ["Box: " + box.text for box in self.lower]


def _printed(sheet: str, lower: tuple[Box, ...], bonus: int = 35) -> Rules:
    return Rules("unlocked", NO_JOKER, sheet=sheet, lower=lower, bonus=bonus, extra=0)


def _straights(small: int, large: int) -> tuple[Box, ...]:
    return Box("small_straight", small, "", True), Box("large_straight", large, "", True)


BOOKLET = Rules()
AMERICAN = Rules("unlocked", "forced")
YAMS = _printed("yams", _MATCHED + (_FULL,) + _straights(30, 40) + (_FIVE, _CHANCE))
KNIFFEL = _printed("kniffel", _LOWER)
YATZY = _printed(
    "yatzy",
    (Box("one_pair", 0, MATCHED), Box("two_pairs", 0, MATCHED))
    + _MATCHED
    + _straights(15, 20)
    + (Box("full_house", 0, SUM), _CHANCE, _FIVE),
    bonus=50,
)
SHEETS = {rules.sheet: rules for rules in (BOOKLET, YAMS, KNIFFEL, YATZY)}
#: The booklet's sheet under each setting of the switches, and then every sheet that is no house's.
ALL_RULES = tuple([Rules(dice, joker) for dice in DICE_SWITCH for joker in JOKER_SWITCH])
PRINTED = ALL_RULES + (YAMS, KNIFFEL, YATZY)
