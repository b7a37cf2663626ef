"""The verdict on an answer in words and pictures, for the template `verdict`."""

from yahtzee.rules.scoring import INDEX
from yahtzee.screens.coach import sentences
from yahtzee.strategy import coach
from yahtzee.strategy.par import par
from yahtzee.ui.parts import small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.practice.verdict import Verdict
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.ui import View


class Telling:
    """The choices side by side, each with its reason. `played` is the verdict on the real move.

    Without an `answer`, there is only that move beside the best one.
    """

    def __init__(self, answer: "Verdict | None", played: "Verdict | None" = None) -> None:
        judged = answer or played
        assert judged
        self._answer = answer
        self.judged = judged
        best = judged.best
        # Whose each choice is, and the choice.
        self._sides = [("game", played.answer)] if played else []
        if answer and not _same(answer.answer, best):
            repeats = played and _same(answer.answer, played.answer)
            self._sides = ([] if repeats else self._sides) + [("you", answer.answer)]
        self._sides.append(("best", best))
        self._reasons = [coach.reason(judged.position, choice) for _, choice in self._sides]
        self._lesson = judged.theme or (played.theme if played else "")

    def title(self, words: "Words") -> str:
        """How the answer stands."""
        answer = self._answer
        if not answer:
            return words("verdict.shown")
        if answer.is_right:
            return words("verdict.best" if answer.answer is answer.best else "verdict.close")
        return words("verdict.wrong")

    def speech(self, words: "Words") -> str:
        """The verdict, the best choice and its reason."""
        best = sentences.order(self.judged.position, self.judged.best, words)
        return f"{self.title(words)} {best} {sentences.why(self._reasons[-1], words)}"

    def view(self, words: "Words") -> "View":
        """All of it, with the figures apart."""
        judged = self.judged
        figures = [sentences.worth(judged.position, choice, words) for _, choice in self._sides]
        if judged.loss:
            figures.append(words("verdict.loss", points=words.number(judged.loss, 1)))
        return {
            "title": self.title(words),
            "right": judged.is_right,
            "loss": f"{judged.loss:.2f}",
            "lesson": words("tip." + self._lesson) if self._lesson else "",
            "sides": [self._side(index, words) for index in range(len(self._sides))],
            "figures": "\n".join(figures),
        }

    def _side(self, index: int, words: "Words") -> "View":
        (whose, choice), position = self._sides[index], self.judged.position
        if choice.box and whose != "best":
            # A box's reason speaks in its favour, which only the best one deserves.
            why = _against(position, choice.box, words)
        else:
            why = sentences.why(self._reasons[index], words)
        return {
            "whose": whose,
            "label": words("side." + whose),
            "order": sentences.order(position, choice, words),
            "dice": small_dice(choice.keep) if choice.keep else None,
            "why": why,
        }


def _against(position: "Game", box: str, words: "Words") -> str:
    """What writing `box` gives up: the upper bonus, or what that box usually brings."""
    after = position.sheet.fill(box, position.faces)
    if position.sheet.upper_bonus_in_reach and not after.upper_bonus_in_reach:
        return words("verdict.no_bonus")
    return words("verdict.usual", count=int(par(position.rules).boxes[INDEX[box]] + 0.5))


def _same(one: "Choice", other: "Choice") -> bool:
    return (one.box, one.keep) == (other.box, other.keep)
