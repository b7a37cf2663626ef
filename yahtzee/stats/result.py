"""One finished game of one of this device's players."""

from yahtzee.play.ways import way_of
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game

# Games of different kinds are never averaged together. A second attempt counts as helped.
KINDS = ("plain", "helped", "pad")
OUTCOMES = ("alone", "won", "lost")


class Result:
    """The sheet of `player` in game `number` of the save `key`, dated `date`.

    `person` is the seat's mark and the name, which together name a player of this device. `loss`
    is the loss per choice, None until the game has been reviewed.
    """

    def __init__(self, key: str, date: str, line: str) -> None:
        """From the result's `line`. Raises `ValueError`."""
        number, player, dice, joker, kind, outcome, points, bonus, loss, person = line.split(" ", 9)
        boxes = tuple([int(box) for box in points.split(",")])
        known = dice in DICE_SWITCH and joker in JOKER_SWITCH and kind in KINDS
        if not known or outcome not in OUTCOMES or len(boxes) != len(BOXES):
            raise ValueError(line)
        self.key = key
        self.date = date
        self.number = int(number)
        self.player = int(player)
        self.rules = Rules(dice, joker)
        self.kind = kind
        self.series = f"{dice} {joker} {kind}"
        self.outcome = outcome
        self.sheet = Sheet(boxes, int(bonus))
        self.loss = None if loss == "-" else float(loss)
        self.person = person

    def line(self) -> str:
        """The result as one line of a digest."""
        place = (self.number, self.player)
        return _line(place, self.series, self.outcome, self.sheet, self.loss, self.person)


def line_of(game: "Game", number: int, player: int, namesake: int) -> str:
    """The line for that player of a finished game. `namesake` is the number of their seat."""
    setup = game.setup
    kind = way_of(game).counts_as(game, player)
    outcome = "alone" if len(game.sheets) == 1 else "won" if player in game.winners else "lost"
    series = f"{game.rules.dice} {game.rules.joker} {kind}"
    person = f"{namesake} {setup.players[player].name}"
    return _line((number, player), series, outcome, game.sheets[player], None, person)


def name_of_person(person: str) -> str:
    """Ana, or Ana (2) for this device's second Ana."""
    mark, _, name = person.partition(" ")
    return name if mark == "1" else f"{name} ({mark})"


def _line(
    place: tuple[int, int], series: str, outcome: str, sheet: Sheet, loss: float | None, person: str
) -> str:
    points = ",".join([str(box) for box in sheet.points])
    noted = "-" if loss is None else f"{loss:.3f}"
    return (
        f"{place[0]} {place[1]} {series} {outcome} {points} {sheet.yahtzee_bonus} {noted} {person}"
    )
