"""The rules of the sheet in play, in our own words."""

from yahtzee.rules import NO_JOKER
from yahtzee.rules.scoring import RANKED
from yahtzee.ui.examples import example
from yahtzee.ui.parts import rules_name, small_dice
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.ui import View

_TURN = ((5, 2, 5, 1, 5), (5, 4, 5, 4, 5))


class RulesScreen(Screen):
    """The examples' points come from the game's own scoring."""

    name = "rules"

    def view(self) -> "View":
        rules = self.app.referee.game.rules if self.app.referee else self.app.library.lineup.rules
        words = self.app.words.on(rules)
        examples = [example(box, words) for box in (rules.box("threes"),) + rules.lower]
        about = [rules.dice, rules.joker] + ["house"] * bool(rules.house)
        return {
            "in_play": words("rules.in_play", rules=rules_name(rules, words)),
            "switches": " ".join([words("about." + each) for each in about]),
            "steps": self._steps(rules),
            "sections": [
                {
                    "title": words("guide." + section),
                    "is_card": section == "others",
                    "paragraphs": [{"text": words(f"guide.{section}_{part}")} for part in parts],
                    "examples": examples if section == "boxes" else [],
                }
                for section, parts in _sections(rules)
                if parts
            ],
        }

    def _steps(self, rules: "Rules") -> "list[View]":
        """One turn in pictures."""
        words, (first, last) = self.app.words, _TURN
        kept = [face == last[0] for face in first]
        pictures = (small_dice(first), small_dice(first, kept), small_dice(last))
        box = rules.box("full_house" if "full_house" in rules.index else "fives")
        scored = f"{words('box.' + box.id)} {box.points(last)}"
        return [
            {
                "name": words(f"guide.step_{number}"),
                "note": scored if number == 3 else "",
                "dice": dice,
            }
            for number, dice in enumerate(pictures, 1)
        ]


def _sections(rules: "Rules") -> "list[tuple[str, list[str]]]":
    """Each section's name, and those of its paragraphs that hold on this sheet."""
    booklet, order = rules.is_classic, "4" if rules.order == "free" else rules.order
    return [
        ("others", (["1"] * rules.locked + ["2"]) * booklet),
        ("goal", ["1", "2"]),
        ("turn", ["1", "2", "3" if rules.locked else "unlocked", order]),
        ("boxes", ["1", "2"] + ["ranked"] * (RANKED[0] in rules.index)),
        ("bonuses", ["1"] + ["beyond"] * rules.beyond + ["2" if rules.extra else "none"]),
        ("joker", ["1", "2"] * (rules.joker != NO_JOKER)),
        ("versions", ["1", "2"] * booklet),
        ("advice", list("12345") * booklet),
        ("readings", list("12345") * booklet),
    ]
