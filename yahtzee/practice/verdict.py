"""An answer to a puzzle, beside the best one."""

from yahtzee.rules import dice
from yahtzee.strategy import coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules.game import Game


class Verdict:
    """Filling `box` in `position`, or else rolling the dice that are not `aside`."""

    def __init__(self, position: "Game", box: str, aside: "Sequence[bool]") -> None:
        self.position = position
        self.hint = hint = coach.hint(position)
        self.best = hint.choices[0]
        kept = dice.kept_faces(position.faces, aside)
        self.answer = hint.find(box, None) if box else hint.find(None, kept)
        self.loss = hint.cost(self.answer)
        self.is_right = hint.gap(self.answer) < coach.CLOSE


def of_move(position: "Game", move: str) -> Verdict:
    """The verdict on a move as `play` takes it."""
    if move in position.rules.index:
        return Verdict(position, move, dice.NONE_ASIDE)
    return Verdict(position, "", dice.set_aside(move))
