"""The score pad's table: the sheets without our dice."""

from yahtzee.errors import IllegalMove
from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import begin, marks, named
from yahtzee.rules.game import Setup
from yahtzee.rules.pad import Pad, read_move, write_move
from yahtzee.rules.player import LEVELS, Player
from yahtzee.saves.lineup import HERE, Seat
from yahtzee.screens.pad.view import entry_text, pad_view
from yahtzee.screens.table.base import Table
from yahtzee.ui import speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.rules.pad import Entry
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def start_pad(app: "App", seats: list[Seat], rules: "Rules") -> None:
    """A pad for the people in the line-up. Bots cannot throw real dice."""
    people = [Seat(HERE, seat.name) for seat in named(seats, app.words) if seat.kind not in LEVELS]
    people = people or named([Seat()], app.words)
    app.play(_new_pad(app, [seat.name for seat in people], marks(people), rules))


def _new_pad(app: "App", names: list[str], seats: list[str], rules: "Rules") -> "Save":
    players = tuple([Player(name) for name in names])
    return begin(app, Pad(Setup(players, rules, id=draw_id(app.host), mode="pad")), seats)


class PadTable(Table):
    """Any box of any sheet can be tapped, at any time."""

    moves = ("box", "cell", "real_dice", "undo", "again")

    @property
    def pad(self) -> Pad:
        assert isinstance(self.game, Pad)
        return self.game

    @property
    def can_erase_last(self) -> bool:
        """Whether the last move filled a box."""
        moves = self.pad.moves
        return bool(moves) and not read_move(moves[-1], len(self.pad.sheets))[0]

    def view(self) -> "View":
        return pad_view(self)

    def enter(self, player: int, entry: "Entry", erase: bool = False) -> bool:
        """Fill, correct or empty a box, and say whether that is done. If not, the page says why."""
        app = self.app
        if self.catch_up():
            app.messages.tell(app.words("pad.changed"))
            return True
        is_open = self.pad.sheets[player].is_open(entry[0])
        verb = "erase" if erase else "" if is_open else "correct"
        try:
            pad = self.pad.play(write_move(verb, player, entry))
        except IllegalMove as refusal:
            app.refuse("failed.entry", refusal)
            return False
        app.messages.close("alert")
        self.save.claim(player)
        self.advance(pad)
        self.reading = player if verb else None
        app.messages.say(entry_text(pad, pad.moves[-1], app.words))
        app.messages.say(speech.opening(pad, app.words))
        app.sound("cheer" if pad.over and not verb else "score")
        self.hold()
        return True

    def on_box(self, box: str) -> None:
        self.on_cell(f"{self.shown} {box}")

    def on_cell(self, cell: str) -> None:
        from yahtzee.screens.pad_entry.screen import PadEntry

        player, _, box = cell.partition(" ")
        self.app.open(PadEntry(self, int(player), box))

    def on_real_dice(self) -> None:
        from yahtzee.screens.real_dice.screen import RealDice

        self.app.open(RealDice(self, self.shown))

    def on_undo(self) -> None:
        if self.can_erase_last:
            _, player, entry = read_move(self.pad.moves[-1], len(self.pad.sheets))
            self.enter(player, entry, erase=True)

    def on_again(self) -> None:
        names = [player.name for player in self.pad.setup.players]
        self.app.play(_new_pad(self.app, names, list(self.save.seats), self.pad.rules))
