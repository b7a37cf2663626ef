"""An answer to a puzzle, beside the best one."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import INDEX
from yahtzee.strategy import coach
from yahtzee.strategy.themes import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice

#: An answer that gives up fewer points is right: nobody could tell it from the best.
TOLERANCE = 0.5


class Verdict:
    """Filling `box` in `position`, or else rolling the dice that are not `aside`.

    `loss` is the points that it gives up, and `theme` the habit behind that, if it is not right.
    """

    def __init__(self, position: "Game", box: str, aside: "Sequence[bool]") -> None:
        self.position = position
        self._hint = coach.hint(position)
        self.best = self._hint.choices[0]
        self.answer = self._choice(box, aside)
        self.loss = self._hint.cost(self.answer)
        self.is_right = self.loss < TOLERANCE
        self.theme = "" if self.is_right else theme(position, self.answer, self.best)

    def _choice(self, box: str, aside: "Sequence[bool]") -> "Choice":
        if box:
            return self._hint.find(box, None)
        return self._hint.find(None, dice.kept_faces(self.position.faces, aside))


def of_move(position: "Game", move: str) -> Verdict:
    """The verdict on a move as `play` takes it."""
    if move in INDEX:
        return Verdict(position, move, dice.NONE_ASIDE)
    return Verdict(position, "", dice.set_aside(move))
