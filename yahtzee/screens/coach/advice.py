"""A hint in words and pictures, with its figures one tap away."""

from yahtzee.rules import dice
from yahtzee.screens.coach import sentences
from yahtzee.screens.coach.sentences import is_estimate
from yahtzee.strategy import coach
from yahtzee.ui.parts import small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.settings import Settings
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.ui import View

_CHOICES_SHOWN = 3
_STANDINGS = (("same", coach.SAME), ("close", coach.CLOSE), ("worse", coach.WORSE))


class Advice:
    """The hint for one position. With the `settings`, it offers the training mode."""

    def __init__(self, position: "Game", settings: "Settings | None" = None) -> None:
        self.position = position
        # The key of what the hint costs, if that is to be said.
        self.price = ""
        self._settings = settings
        self.hint = coach.hint(position)
        self.best = self.hint.choices[0]
        self._reason = coach.reason(position, self.best)
        self.dice = dice.NONE_ASIDE if self.best.keep is None else self.selection_of(0)[0]

    def selection_of(self, rank: int) -> tuple[tuple[bool, ...], str]:
        """The dice and the box to select for the choice of that rank."""
        position, choice = self.position, self.hint.choices[rank]
        keep = position.locked if choice.keep is None else coach.places(position, choice.keep)
        return keep, choice.box or ""

    def view(self, words: "Words", keep: tuple[bool, ...] = (), box: str = "") -> "View":
        """The reason, the best few choices, and how the one that is selected stands beside them."""
        selected, shown = self._selected(keep, box), self.hint.choices[:_CHOICES_SHOWN]
        figured = shown + ([selected] if selected and selected not in shown else [])
        figures = [sentences.worth(self.position, self.hint, each, words) for each in figured]
        trains = bool(self._settings and self._settings["Training"] == "on")
        return {
            "reason": self.explain(words),
            "choices": [
                {
                    "rank": rank,
                    "dice": small_dice(choice.keep) if choice.keep else None,
                    "name": "" if choice.keep else _short_name(choice, words),
                    "standing": words("standing_of." + self._standing(choice)),
                    "verb": words("choice.keep") if choice.keep else "",
                    "chosen": choice is selected,
                }
                for rank, choice in enumerate(shown)
            ],
            "selection": self._selection(selected, words) if keep else "",
            "figures": "\n".join(figures),
            "offers": bool(self._settings),
            "trains": trains,
            "other": "Training=off" if trains else "Training=on",
        }

    def explain(self, words: "Words") -> str:
        """The best choice and its reason."""
        order = sentences.order(self.position, self.best, words)
        doubt = " " + words("hint.estimate") if is_estimate(self.position) else ""
        return order + " " + sentences.why(self.hint, self._reason, words) + doubt

    def _standing(self, choice: "Choice") -> str:
        if choice is self.best:
            return "best"
        for name, limit in _STANDINGS:
            if self.hint.gap(choice) < limit:
                return name
        return "poor"

    def _selected(self, keep: tuple[bool, ...], box: str) -> "Choice | None":
        if box:
            return self.hint.find(box, None)
        # The dice that sat out the last roll are still aside, but nobody has picked them since.
        untouched = keep == dice.set_aside(self.position.rolls[-1])
        if not self.position.rolls_left or not any(keep) or untouched:
            return None
        return self.hint.find(None, dice.kept_faces(self.position.faces, keep))

    def _selection(self, selected: "Choice | None", words: "Words") -> str:
        if selected is None:
            return words(self.price or "selection.none")
        pick = words("selection." + self._standing(selected))
        return pick + " " + words(self.price) if self.price else pick


def _short_name(choice: "Choice", words: "Words") -> str:
    return words("box." + choice.box) if choice.box else words("choice.all")
