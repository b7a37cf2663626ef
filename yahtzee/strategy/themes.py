"""The habit behind a mistake: a few themes that a person can act on."""

from yahtzee.rules.scoring import STRAIGHTS, UPPER
from yahtzee.strategy.states import holds_fifty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet
    from yahtzee.strategy.advice import Choice

#: The upper bonus, straights, spending Chance, which zero to take, stopping early, chasing Yahtzee.
THEMES = ("bonus", "straights", "chance", "zero", "early", "yahtzee")
#: What fits none of them.
OTHER = "other"


def theme(position: "Game", played: "Choice", best: "Choice") -> str:
    """The theme of choosing `played` in `position`, where `best` was better."""
    if played.box and best.box:
        return _of_box(position, played.box, best.box)
    if played.box:
        return "early"
    sheet, kept, better = position.sheet, played.keep or (), best.keep or ()
    if _chases_yahtzee(sheet, kept, better):
        return "yahtzee"
    if best.box in STRAIGHTS or _is_draw(sheet, kept) or _is_draw(sheet, better):
        return "straights"
    if _feeds_bonus(sheet, better) or (best.box in UPPER and _bonus_in_play(sheet)):
        return "bonus"
    return OTHER


def _of_box(position: "Game", played: str, best: str) -> str:
    points = position.options()
    if played == "chance":
        return "chance"
    if not points[played]:
        return "zero"
    if _bonus_in_play(position.sheet) and (played in UPPER or (best in UPPER and points[best])):
        return "bonus"
    if not points[best]:
        return "zero"
    if best == "chance":
        return "chance"
    return "straights" if played in STRAIGHTS or best in STRAIGHTS else OTHER


def _bonus_in_play(sheet: "Sheet") -> bool:
    return not sheet.upper_bonus and sheet.upper_bonus_in_reach


def _chases_yahtzee(sheet: "Sheet", kept: "tuple[int, ...]", better: "tuple[int, ...]") -> bool:
    """Whether dice alike are kept with little else to play for, while a Yahtzee would pay."""
    if len(kept) < 2 or kept[0] != kept[-1] or not (sheet.is_open("yahtzee") or holds_fifty(sheet)):
        return False
    if better.count(kept[0]) == len(better) > len(kept):
        return False
    return len(kept) > 2 or not sheet.is_open(UPPER[kept[0] - 1])


def _is_draw(sheet: "Sheet", kept: "tuple[int, ...]") -> bool:
    """Whether those sorted faces are three or more of a straight that is still to be made."""
    fits = len(set(kept)) == len(kept) > 2 and kept[-1] - kept[0] < 5
    return fits and any(sheet.is_open(box) for box in STRAIGHTS)


def _feeds_bonus(sheet: "Sheet", kept: "tuple[int, ...]") -> bool:
    """Whether those sorted faces are all alike, for an open box that the upper bonus needs."""
    alike = bool(kept) and kept[0] == kept[-1]
    return alike and sheet.is_open(UPPER[kept[0] - 1]) and _bonus_in_play(sheet)
