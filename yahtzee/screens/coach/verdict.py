"""The verdict on an answer in words and pictures, for the template `verdict`."""

from yahtzee.screens.coach import sentences
from yahtzee.strategy import coach
from yahtzee.strategy.contrast import contrast, tip
from yahtzee.ui.parts import small_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.practice.verdict import Verdict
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
        # Whose each choice is, and its verdict.
        self._sides = [("game", played)] if played else []
        if answer and answer.answer is not answer.best:
            choice = answer.answer.box, answer.answer.keep
            repeats = played and choice == (played.answer.box, played.answer.keep)
            self._sides = ([] if repeats else self._sides) + [("you", answer)]
        self._reason, self._tip = coach.reason(judged.position, judged.best), ""
        self._losses = {}
        for whose, side in self._sides:
            if not side.is_right:
                loss, self._reason = contrast(side.position, side.answer, side.best)
                self._losses[whose] = loss
                self._tip = tip(side.position, side.answer, side.best, loss, self._reason)

    def title(self, words: "Words") -> str:
        """How the answer stands."""
        answer = self._answer
        if not answer or not answer.is_right:
            return words("verdict.wrong" if answer else "verdict.shown")
        if answer.answer is answer.best:
            return words("verdict.best")
        is_same = answer.hint.gap(answer.answer) < coach.SAME
        return words("verdict.same" if is_same else "verdict.close")

    def speech(self, words: "Words") -> str:
        """The verdict, the best choice and its reason."""
        judged = self.judged
        best = sentences.order(judged.position, judged.best, words)
        return f"{self.title(words)} {best} {sentences.why(judged.hint, self._reason, words)}"

    def view(self, words: "Words") -> "View":
        """All of it, with the figures apart."""
        judged, position = self.judged, self.judged.position
        sides = [(whose, side.answer) for whose, side in self._sides] + [("best", judged.best)]
        whys = {who: sentences.say("against.", loss, words) for who, loss in self._losses.items()}
        whys["best"] = sentences.why(judged.hint, self._reason, words)
        figures = [sentences.worth(position, judged.hint, choice, words) for _, choice in sides]
        if judged.loss:
            figures.append(words("verdict.loss", points=words.number(judged.loss, 1)))
        box = words("box." + self._reason.box) if self._reason.box else ""
        return {
            "title": self.title(words),
            "right": judged.is_right,
            "loss": f"{int(100 * judged.loss + 0.5) / 100:.2f}",
            "lesson": words("tip." + self._tip, box=box) if self._tip else "",
            "sides": [
                {
                    "whose": whose,
                    "label": words("side." + whose),
                    "order": sentences.order(position, choice, words),
                    "dice": small_dice(choice.keep) if choice.keep else None,
                    "why": whys.get(whose, ""),
                }
                for whose, choice in sides
            ],
            "figures": "\n".join(figures),
        }
