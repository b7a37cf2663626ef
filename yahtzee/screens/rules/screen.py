"""The rules, in our own words."""

from yahtzee.rules import scoring
from yahtzee.ui.parts import rules_name, small_dice
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View

# Each section's name and its number of paragraphs in the catalogue.
_SECTIONS = (
    ("others", 3),
    ("goal", 2),
    ("turn", 4),
    ("boxes", 2),
    ("bonuses", 2),
    ("joker", 2),
    ("versions", 2),
    ("advice", 5),
    ("readings", 5),
)
_ABOUT_THE_LOCK = "guide.others_1"
_TURN = ((5, 2, 5, 1, 5), (5, 4, 5, 4, 5))
_EXAMPLES = (
    ("threes", (3, 3, 1, 4, 6)),
    ("three_of_a_kind", (3, 3, 3, 4, 6)),
    ("four_of_a_kind", (5, 5, 5, 5, 1)),
    ("full_house", (5, 5, 5, 4, 4)),
    ("small_straight", (2, 3, 4, 5, 2)),
    ("large_straight", (1, 2, 3, 4, 5)),
    ("yahtzee", (3, 3, 3, 3, 3)),
    ("chance", (6, 4, 6, 5, 1)),
)


class RulesScreen(Screen):
    """The examples' points come from the game's own scoring."""

    name = "rules"

    def view(self) -> "View":
        words = self.app.words
        rules = self.app.referee.game.rules if self.app.referee else self.app.library.lineup.rules
        other = {"guide.turn_3": "guide.turn_3" if rules.locked else "guide.turn_unlocked"}
        return {
            "in_play": words("rules.in_play", rules=rules_name(rules, words)),
            "switches": f"{words('about.' + rules.dice)} {words('about.' + rules.joker)}",
            "steps": self._steps(),
            "sections": [
                {
                    "title": words("guide." + section),
                    "is_card": section == "others",
                    "paragraphs": [
                        {"text": words(other.get(key, key))}
                        for key in [f"guide.{section}_{number + 1}" for number in range(count)]
                        if rules.locked or key != _ABOUT_THE_LOCK
                    ],
                    "examples": self._examples() if section == "boxes" else [],
                }
                for section, count in _SECTIONS
            ],
        }

    def _steps(self) -> "list[View]":
        """One turn in pictures."""
        words, (first, last) = self.app.words, _TURN
        kept = [face == last[0] for face in first]
        pictures = (small_dice(first), small_dice(first, kept), small_dice(last))
        scored = f"{words('box.full_house')} {scoring.points('full_house', last)}"
        return [
            {
                "name": words(f"guide.step_{number}"),
                "note": scored if number == 3 else "",
                "dice": dice,
            }
            for number, dice in enumerate(pictures, 1)
        ]

    def _examples(self) -> "list[View]":
        words = self.app.words
        return [
            {
                "name": words("box." + box),
                "needs": words("needs." + box),
                "dice": small_dice(faces),
                "points": scoring.points(box, faces),
            }
            for box, faces in _EXAMPLES
        ]
