"""The one judge of a choice, for hints, the training mode, the review and puzzles."""

from yahtzee.rules.dice import DICE
from yahtzee.strategy import endgame, keeps
from yahtzee.strategy.advice import Choice, advise
from yahtzee.strategy.reasons import reason
from yahtzee.strategy.turn import CERTAIN, SolvedTurn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.rules.game import Game

__all__ = ["Hint", "hint", "is_costly", "places", "reason"]

#: A choice whose gap is below these is as good, nearly as good, not costly, or less good.
SAME, CLOSE, COSTLY, WORSE = 0.05, 0.5, 2.0, 5.0

_POINTS_FOR_A_WIN = 50
# Averaging over ten dice rounds down ten times, so equal chances may differ by this much.
_ROUNDING = 10


class Hint:
    """Every legal choice, best first.

    `to_win` says that they are ranked by their chance to win, with points deciding between equal
    chances. It is false before the last round, alone, and once the outcome is settled.
    """

    def __init__(self, choices: "list[Choice]") -> None:
        self.choices = choices
        chances = {choice.chance for choice in choices}
        self.to_win = chances not in (set(), {None}, {0.0}, {1.0})

    def find(self, box: "str | None", keep: "Sequence[int] | None") -> Choice:
        """The choice of that box or of those faces. Raises `ValueError` if it is not legal.

        Keeping all five dice means stopping, so it finds the best box.
        """
        faces = None if keep is None else tuple(sorted(keep))
        stops = faces is not None and len(faces) == DICE
        for choice in self.choices:
            if (choice.box, choice.keep) == (box, faces) or (stops and choice.box):
                return choice
        raise ValueError(f"no such choice: {box or faces}")

    def cost(self, choice: Choice) -> float:
        """The points that `choice` gives up against the best one; never negative."""
        return max(0.0, self.choices[0].expected - choice.expected)

    def chance_cost(self, choice: Choice) -> float:
        """The chance to win that `choice` gives up against the best one."""
        return (self.choices[0].chance or 0.0) - (choice.chance or 0.0)

    def gap(self, choice: Choice) -> float:
        """How far `choice` is from the best, in points. Giving up the last hope is costly."""
        chance = self.chance_cost(choice)
        gives_up = COSTLY if chance and not choice.chance else 0.0
        return max(self.cost(choice), chance * _POINTS_FOR_A_WIN, gives_up)


def hint(game: "Game") -> Hint:
    """The hint for the player in turn. It needs only the position, not the game's history."""
    choices = advise(game)
    last = endgame.of(game) if choices else None
    return Hint(_by_chance(game, choices, last.turn) if last else choices)


def is_costly(hint: Hint, choice: Choice) -> bool:
    """Whether `choice` gives up enough for the training mode to speak."""
    return hint.gap(choice) >= COSTLY


def places(game: "Game", keep: "Sequence[int]") -> "tuple[bool, ...]":
    """For each die, whether to set it aside so as to keep those faces, which must be legal."""
    aside = list(game.locked)
    wanted = list(keep)
    for face, locked in zip(game.faces, aside):
        if locked:
            wanted.remove(face)
    for place, face in enumerate(game.faces):
        if not aside[place] and face in wanted:
            wanted.remove(face)
            aside[place] = True
    return tuple(aside)


def _by_chance(game: "Game", by_points: "list[Choice]", turn: SolvedTurn) -> "list[Choice]":
    worths = [
        turn.worth(keeps.number(game.faces if c.keep is None else c.keep), game.rolls_left)
        for c in by_points
    ]
    ranked: list[Choice] = []
    ceiling = CERTAIN + 1
    while len(ranked) < len(by_points):
        best = max([worth for worth in worths if worth < ceiling])
        for choice, worth in zip(by_points, worths):
            if best - _ROUNDING <= worth <= best:
                choice.chance = best / CERTAIN
                ranked.append(choice)
        ceiling = best - _ROUNDING
    return ranked
