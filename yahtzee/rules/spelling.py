"""From the lines that spell out a sheet to its rules, and which sheets can be played."""

from yahtzee.errors import Refusal
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, NO_JOKER, ORDERS, PRINTED, SHEETS, Rules
from yahtzee.rules.names import check_name, is_number
from yahtzee.rules.scoring import ANY_LOWER, MATCHED, RANKED, SUM, UPPER, Box

MOST_BOXES = 20
#: No box's number and no bonus is higher.
MOST_POINTS = 100
HOUSE_KEYS = ("bonus", "extra", "order", "box")
KEYS = ("sheet", "house", "dice", "joker") + HOUSE_KEYS

_HIGHEST_UPPER = 105
_CHOICES = {
    "sheet": tuple(SHEETS),
    "dice": DICE_SWITCH,
    "joker": JOKER_SWITCH + (NO_JOKER,),
    "order": ORDERS,
}
_known = {rules.text: rules for rules in PRINTED}


class Spelling:
    """The lines read so far. What they leave out is as on the printed sheet."""

    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._boxes: list[Box] = []

    def add(self, written_key: str, written: str) -> None:
        """Take a line whose key is one of `KEYS`. Raises `Refusal`."""
        key, value = written_key.lower(), written.lower()
        if key in self._values and key != "box":
            raise Refusal("repeated_key", key=written_key)
        if key == "house":
            check_name(written)
        elif key == "box" and (box := _box(value)):
            self._boxes.append(box)
            if len(UPPER) + len(self._boxes) > MOST_BOXES:
                raise Refusal("too_many_boxes", limit=MOST_BOXES)
        elif not _is_valid(key, value):
            raise Refusal("bad_value", key=written_key, value=written)
        self._values[key] = written if key == "house" else value

    def rules(self) -> Rules:
        """Raises `Refusal` unless the lines make a sheet that can be played."""
        values = self._values
        base = SHEETS[values.get("sheet", "yahtzee")]
        dice, joker = values.get("dice", base.dice), values.get("joker", base.joker)
        if "house" not in values:
            for key in HOUSE_KEYS:
                if key in values:
                    raise Refusal("conflict", key=key[0].upper() + key[1:])
            for rules in PRINTED:
                if (rules.sheet, rules.dice, rules.joker) == (base.sheet, dice, joker):
                    return rules
            raise Refusal("conflict", key="Joker" if joker != base.joker else "Dice")
        bonus = values.get("bonus", f"{base.bonus} from {base.target}").split(" ")
        rules = Rules(
            dice,
            joker,
            sheet=base.sheet,
            house=values["house"],
            lower=tuple(self._boxes) or base.lower,
            bonus=int(bonus[0]),
            target=int(bonus[2]),
            beyond=len(bonus) > 3,
            extra=int(values.get("extra", base.extra)),
            order=values.get("order", base.order),
        )
        check_playable(rules)
        return rules


def check_playable(rules: Rules) -> None:
    """Raise `Refusal`, with the cause, unless a game on that sheet makes sense to its end."""
    for box in rules.lower:
        if rules.ids.count(box.id) > 1:
            raise Refusal("repeated_box", box=box.id)
        if not (box.number or box.adds) or (box.id in RANKED and box.text != box.id + " " + SUM):
            raise Refusal("box_takes_sum" if box.id in RANKED else "box_pays_nothing", box=box.id)
    for needed in ("yahtzee",) + (RANKED if set(RANKED) & set(rules.ids) else ()):
        if needed not in rules.index:
            raise Refusal("missing_box", box=needed)
    if rules.forced and rules.order != ORDERS[0]:
        raise Refusal("forced_in_order")


def rules_in(text: str) -> Rules:
    """The opposite of `Rules.text`. Raises `Refusal`."""
    if text not in _known:
        spelling = Spelling()
        for line in text.split("\t"):
            key, _, value = line.partition(": ")
            spelling.add(key, value)
        _known[text] = spelling.rules()
    return _known[text]


def _is_valid(key: str, value: str) -> bool:
    words = value.split(" ")
    if key == "bonus" and words[1:2] == ["from"] and words[3:] in ([], ["plus"]):
        return _is_up_to(words[0], 1) and _is_up_to("".join(words[2:3]), 1, _HIGHEST_UPPER)
    return _is_up_to(value, 0) if key == "extra" else value in _CHOICES.get(key, ())


def _box(text: str) -> Box | None:
    words = text.split(" ")
    number, _, adds = words[-1].partition("+") if words[-1][:1].isdigit() else ("0", "", words[-1])
    if words[0] not in ANY_LOWER or adds not in ("", SUM, MATCHED) or not _is_up_to(number, 0):
        return None
    box = Box(words[0], int(number), adds, len(words) > 2)
    return box if box.text == text else None


def _is_up_to(word: str, lowest: int, highest: int = MOST_POINTS) -> bool:
    return is_number(word, 3) and lowest <= int(word) <= highest
