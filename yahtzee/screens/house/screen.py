"""Our own sheet: a printed one, changed box by box."""

from yahtzee.errors import Refusal
from yahtzee.library import houses
from yahtzee.rules import (
    BOOKLET,
    DICE_SWITCH,
    JOKER_SWITCH,
    KNIFFEL,
    NO_JOKER,
    ORDERS,
    SHEETS,
    YAMS,
    YATZY,
    Rules,
)
from yahtzee.rules.names import is_number, tidy
from yahtzee.rules.scoring import MATCHED, PAIRS, RANKED, STRAIGHTS, SUM, UPPER, Box
from yahtzee.rules.spelling import MOST_POINTS, check_playable
from yahtzee.ui.examples import example
from yahtzee.ui.parts import brief
from yahtzee.ui.refusals import cause
from yahtzee.ui.screen import Screen
from yahtzee.ui.sheet_choice import sheet_choices
from yahtzee.ui.switch import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.ui import View

_FIELDS = ("dice", "joker", "sheet", "lower", "bonus", "target", "beyond", "extra", "order")
_BASES = (BOOKLET, YAMS, KNIFFEL, YATZY)
_BONUSES = ((35, 63, False), (50, 63, False), (30, 60, True))
_EXTRAS = (0, 50, 100)
# Only in these can the dice that count be fewer than five.
_PARTIAL = PAIRS + ("three_of_a_kind", "four_of_a_kind", "small_straight")


class HouseScreen(Screen):
    """Opens on the line-up's sheet. Nothing changes until it is saved."""

    name = "house"
    is_tall = True

    def opened(self) -> None:
        self._old = self._rules = self.app.library.lineup.rules
        self._name = self._old.house
        # The box whose choices show, and each number as it was typed.
        self._open = ""
        self._typed: dict[str, str] = {}

    def view(self) -> "View":
        rules, words, obstacle = self._rules, self.app.words.on(self._rules), self._obstacle()
        bases = sheet_choices(_BASES, SHEETS[rules.sheet], words)
        return {
            "name": self._name,
            "base": switch(words("house.base"), "", "base", bases),
            "upper": [example(box, words) for box in rules.boxes[: len(UPPER)]],
            "bonus": self._bonus(),
            "lower": [self._row(box) for box in rules.lower],
            "more": [
                {"box": box, "label": words("box." + box), "has": box in rules.index}
                for box in PAIRS
            ]
            + [{"box": RANKED[0], "label": words("house.ranked"), "has": RANKED[0] in rules.index}],
            "switches": self._switches(),
            "is_kept": bool(self._old.house),
            "obstacle": obstacle,
            "blocked": bool(obstacle),
        }

    def on_name(self, typed: str) -> None:
        self._name = typed

    def on_base(self, mark: str) -> None:
        self._rules = next(rules for rules in _BASES if houses.mark_of(rules) == mark)
        self._open, self._typed = "", {}

    def on_unfold(self, box: str) -> None:
        self._open = "" if box == self._open else box

    def on_number(self, typed: str) -> None:
        box, digits = self._rules.box(self._open), typed.strip() or "0"
        self._typed[box.id] = typed
        if _is_points(digits):
            self._put(Box(box.id, int(digits), box.adds, bool(box.run)))

    def on_adds(self, adds: str) -> None:
        box = self._rules.box(self._open)
        self._put(Box(box.id, box.number, "" if adds == "nothing" else adds, bool(box.run)))

    def on_run(self, run: str) -> None:
        box = self._rules.box(self._open)
        self._put(Box(box.id, box.number, box.adds, run == "strict"))

    def on_toggle(self, box: str) -> None:
        """Add a box or take it away. Superior and Inferior take the place of Chance."""
        lower, has = self._rules.lower, box in self._rules.index
        if box in PAIRS:
            pairs = [each for each in PAIRS if (each in self._rules.index) != (each == box)]
            source = {each.id: each for each in YATZY.lower + lower}
            rest = [each for each in lower if each.id not in PAIRS]
            boxes = [source[each] for each in pairs] + rest
        else:
            boxes = [each for each in lower if each.id not in RANKED + ("chance",)]
            boxes += [Box(each, 0, SUM) for each in (("chance",) if has else RANKED)]
        self._change(lower=tuple(boxes))
        self._typed = {
            each: text for each, text in self._typed.items() if each in self._rules.index
        }

    def on_bonus(self, which: str) -> None:
        bonus, target, beyond = _BONUSES[int(which)]
        self._change(bonus=bonus, target=target, beyond=beyond)

    def on_switch(self, choice: str) -> None:
        field, _, value = choice.partition(" ")
        self._change(**{field: int(value) if field == "extra" else value})

    def on_save(self) -> None:
        if not self._obstacle():
            self._change()
            houses.keep_and_choose(self.app.library, self._rules, self._old)
            self.app.close()

    def on_forget(self) -> None:
        def forget() -> None:
            houses.forget(self.app.library, self._old)
            self.app.close()

        self.app.ask("forget", forget, name=self._old.house)

    def _change(self, **changes: "Any") -> None:
        fields = {field: getattr(self._rules, field) for field in _FIELDS}
        self._rules = Rules(house=tidy(self._name) or "?", **dict(fields, **changes))

    def _put(self, box: Box) -> None:
        self._change(
            lower=tuple([box if each.id == box.id else each for each in self._rules.lower])
        )

    def _obstacle(self) -> str:
        words = self.app.words.on(self._rules)
        for box, typed in self._typed.items():
            if not _is_points(typed.strip() or "0"):
                return words("house.bad_number", box=words("box." + box), limit=MOST_POINTS)
        try:
            check_playable(self._rules)
        except Refusal as refusal:
            return words("failed.entry", cause=cause(refusal, words))
        return "" if tidy(self._name) else words("house.unnamed")

    def _row(self, box: Box) -> "View":
        words, is_open = self.app.words.on(self._rules), box.id == self._open
        row = dict(example(box, words), id=box.id, fixed=box.id in RANKED, open=is_open, form=None)
        if is_open:
            adds = ("nothing", SUM) + (MATCHED,) * (box.id in _PARTIAL or box.adds == MATCHED)
            labelled = choices(
                [(each, words("pays." + each)) for each in adds], box.adds or adds[0]
            )
            switches = [switch(words("house.adds"), "", "adds", labelled)]
            if box.id in STRAIGHTS:
                runs = [
                    (k, brief(Box(box.id, 0, "", k == "strict"), words)) for k in ("any", "strict")
                ]
                labelled = choices(runs, "strict" if box.run else "any")
                switches.append(switch(words("house.run"), "", "run", labelled))
            row["form"] = {"number": self._typed.get(box.id, str(box.number)), "switches": switches}
        return row

    def _bonus(self) -> "View":
        rules, words = self._rules, self.app.words
        labels = [
            (str(at), words("house.bonus", points=bonus, least=target) + " +" * beyond)
            for at, (bonus, target, beyond) in enumerate(_BONUSES)
        ]
        now = (rules.bonus, rules.target, rules.beyond)
        chosen = str(_BONUSES.index(now)) if now in _BONUSES else ""
        about = words.on(rules)("sheets.bonus") + (", " + words("sheets.beyond")) * rules.beyond
        return switch(words("sum.upper_bonus"), about, "bonus", choices(labels, chosen))

    def _switches(self) -> "list[View]":
        rules, words = self._rules, self.app.words.on(self._rules)
        extras = [(f"extra {n}", f"+{n}" if n else words("pays.nothing")) for n in _EXTRAS]
        found = [
            switch(words("house.extra"), "", "switch", choices(extras, f"extra {rules.extra}"))
        ]
        for field, values in (("joker", (NO_JOKER,) + JOKER_SWITCH), ("dice", DICE_SWITCH)):
            now = getattr(rules, field)
            labelled = choices(
                [(f"{field} {v}", words("rules." + v)) for v in values], f"{field} {now}"
            )
            found.append(switch(words("rules." + field), words("about." + now), "switch", labelled))
        orders = choices(
            [("order " + v, words("order_of." + v)) for v in ORDERS], "order " + rules.order
        )
        return found + [switch(words("house.order"), "", "switch", orders)]


def _is_points(text: str) -> bool:
    return is_number(text, 3) and int(text) <= MOST_POINTS
