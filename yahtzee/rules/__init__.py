"""The two switches, and their presets."""

DICE_SWITCH = ("locked", "unlocked")
JOKER_SWITCH = ("free", "forced")


class Rules:
    """A rule set. The defaults are the booklet's."""

    def __init__(self, dice: str = "locked", joker: str = "free") -> None:
        self.dice = dice
        self.joker = joker
        self.locked = dice == "locked"
        self.forced = joker == "forced"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (self.dice, self.joker) == (other.dice, other.joker)

    def __hash__(self) -> int:
        return 2 * int(self.locked) + int(self.forced)

    def __repr__(self) -> str:
        return f"Rules({self.dice!r}, {self.joker!r})"


BOOKLET = Rules()
AMERICAN = Rules("unlocked", "forced")
ALL_RULES = tuple([Rules(dice, joker) for dice in DICE_SWITCH for joker in JOKER_SWITCH])
