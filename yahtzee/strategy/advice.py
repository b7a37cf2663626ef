"""Every legal choice in a position, and the grand total that it leads to on average."""

from yahtzee.strategy import keeps, outlook
from yahtzee.strategy.outlook import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game

    # Minus the worth of a choice, its rank among equals, and its box or its keep.
    Option = tuple[int, int, str | None, tuple[int, ...] | None]


class Choice:
    """Filling `box`, or setting the faces `keep` aside and rolling the rest; the other is None.

    `keep` is sorted and includes the locked dice. `expected` is the player's grand total on
    average, with optimal play from there. `chance` is the chance to win, from 0 to 1, where a
    hint has worked it out.
    """

    def __init__(self, box: "str | None", keep: "tuple[int, ...] | None", expected: float) -> None:
        self.box = box
        self.keep = keep
        self.expected = expected
        self.chance: float | None = None

    def __repr__(self) -> str:
        return f"Choice(box={self.box!r}, keep={self.keep!r}, expected={self.expected:.2f})"


def advise(game: "Game") -> "list[Choice]":
    """Every legal choice of the player in turn, best first; none before the turn's first roll.

    Expected totals are within 0.01 point of exact, but an estimate on a house sheet or with a
    fourth roll. Among equals, boxes come first, in the order of the sheet, then the keeps that roll
    the fewest dice.
    """
    if not game.faces:
        return []
    total = game.sheet.total
    rows = sorted(options(game, outlook.of(game.sheet)))
    return [Choice(box, keep, total - minus / POINT) for minus, _, box, keep in rows]


def options(game: "Game", ahead: outlook.Outlook) -> "list[Option]":
    """Every legal choice after a roll, as `ahead` values it. The best is the lowest."""
    # MicroPython's sort is not stable, so the second item of each row settles the ties.
    rows: list[Option] = [
        (-worth, box, game.rules.ids[box], None) for worth, box in ahead.box_worths(game.faces)
    ]
    rolls_left = game.rolls_left
    if rolls_left:
        for keep in keeps.within(keeps.number(game.faces), keeps.number(locked_faces(game))):
            worth = ahead.turn.worth(keep, rolls_left)
            rows.append((-worth, keeps.COUNT - keep, None, keeps.FACES[keep]))
    return rows


def locked_faces(game: "Game") -> "list[int]":
    """The faces of the dice that the lock keeps aside."""
    return [face for face, locked in zip(game.faces, game.locked) if locked]
