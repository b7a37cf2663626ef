"""The score pad's table: the sheets without our dice."""

from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import named, seats_of
from yahtzee.rules.game import Setup
from yahtzee.rules.pad import Pad, read_move
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.saves.lineup import Entrant, Lineup
from yahtzee.saves.save import Save
from yahtzee.saves.seat import HERE
from yahtzee.screens.pad.entries import entry_text
from yahtzee.screens.pad_entry.screen import PadEntryScreen
from yahtzee.screens.real_dice.screen import RealDiceScreen
from yahtzee.screens.table.base import Table
from yahtzee.screens.table.sheet import sheet_view
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.rules import Rules
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class PadScreen(Table):
    """Any box of any sheet can be tapped, at any time."""

    name = "pad"
    moves = ("box", "cell", "real_dice", "undo", "again")

    @staticmethod
    def first_save(app: "App") -> Save:
        """A pad for the people in the line-up. Bots cannot throw real dice."""
        lineup = Lineup(app.store)
        everyone = named(lineup.entrants, app.words)
        people = [Entrant(HERE, each.name) for each in everyone if each.kind not in LEVELS]
        people = people or named([Entrant()], app.words)
        pad = _new_pad(app, [each.name for each in people], lineup.rules)
        return Save(pad, seats_of(people), app.host.now())

    def view(self) -> "View":
        pad, words, shown = self.game, self.app.words, self.state.shown
        in_turn = shown == pad.player
        last = entry_text(pad, pad.moves[-1], words) if pad.moves else words("pad.prompt")
        controls = {
            "prompt": last if in_turn else words("sheet.of", name=name_of(pad, shown)),
            "tone": "plain" if in_turn else "notice",
            "undo_off": not self.referee.can_undo,
            "dice_off": pad.sheets[shown].filled == ROUNDS,
        }
        view = self.common_view()
        view["sheet"] = sheet_view(self.state, self.app, any_box=True)
        view["controls"] = None if pad.over else controls
        return view

    def game_changed(self, change: "Change") -> None:
        super().game_changed(change)
        app, pad = self.app, self.game
        if pad.moves and not change.elsewhere:
            verb, player, _ = read_move(pad.moves[-1], len(pad.sheets))
            self.state.reading = player if verb else None
            app.messages.say(entry_text(pad, pad.moves[-1], app.words))
            app.messages.say(speech.opening(pad, app.words))
            app.sound("cheer" if pad.over and not verb else "score")
            self.hold()

    def on_box(self, box: str) -> None:
        self.app.show(PadEntryScreen(self.app, self.state.shown, box))

    def on_cell(self, cell: str) -> None:
        player, _, box = cell.partition(" ")
        self.app.show(PadEntryScreen(self.app, int(player), box))

    def on_real_dice(self) -> None:
        self.app.show(RealDiceScreen(self.app, self.state.shown))

    def on_undo(self) -> None:
        self.referee.undo()

    def on_again(self) -> None:
        names = [player.name for player in self.game.setup.players]
        pad = _new_pad(self.app, names, self.game.rules)
        self.play_again(Save(pad, self.referee.save.seats, self.app.host.now()))


def _new_pad(app: "App", names: list[str], rules: "Rules") -> Pad:
    players = tuple([Player(name) for name in names])
    return Pad(Setup(players, rules, id=draw_id(app.host), mode="pad"))
