"""One player's sheet in one finished game."""

from yahtzee.play.ways import way_of
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.player import LEVELS
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.sheet import Sheet
from yahtzee.saves.seat import read_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.saves.seat import Seat

KINDS = ("plain", "helped", "retry", "pad")
OUTCOMES = ("alone", "won", "lost")
# Who filled the sheet, unless it was a bot throughout: a person, or a person and then a bot.
PERSON, MIXED = "person", "mixed"


class Result:
    """The sheet of `player` in game `number` of the save `key`, which ended at `date`."""

    def __init__(self, key: str, line: str) -> None:
        """From what `line_of` wrote. Raises `ValueError`."""
        number, player, self.date, dice, joker, self.kind, self.outcome, rest = line.split(" ", 7)
        points, bonus, seat, self.filled_by, self.name = rest.split(" ", 4)
        boxes = tuple([int(box) for box in points.split(",")])
        is_known = dice in DICE_SWITCH and joker in JOKER_SWITCH and self.kind in KINDS
        is_known = is_known and self.filled_by in LEVELS + (PERSON, MIXED)
        if not is_known or self.outcome not in OUTCOMES or len(boxes) != len(BOXES):
            raise ValueError(line)
        self.key = key
        self.number = int(number)
        self.player = int(player)
        self.rules = Rules(dice, joker)
        self.sheet = Sheet(boxes, int(bonus))
        self.total = self.sheet.total
        self.seat = read_seats(seat)[0]
        # Whether it is all the work of one of this device's own players.
        self.is_own = self.seat.is_here and self.filled_by == PERSON


def line_of(game: "Game", number: int, player: int, seat: "Seat", date: str) -> str:
    """The line for that player of a finished game."""
    who, sheet, rules = game.setup.players[player], game.sheets[player], game.rules
    outcome = "alone" if len(game.sheets) == 1 else "won" if player in game.winners else "lost"
    filled_by = PERSON if not who.bot else who.bot if who.bot_from == 1 else MIXED
    points = ",".join([str(box) for box in sheet.points])
    what = f"{rules.dice} {rules.joker} {way_of(game).counts_as(game, player)} {outcome}"
    whose = f"{seat!r} {filled_by} {who.name}"
    return f"{number} {player} {date} {what} {points} {sheet.yahtzee_bonus} {whose}"
