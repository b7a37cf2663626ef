"""Writing on the score pad, for the screens that do."""

from yahtzee.errors import IllegalMove
from yahtzee.rules.pad import Pad, read_move, write_move
from yahtzee.ui.parts import name_of
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.rules.pad import Entry
    from yahtzee.ui.app import App


class EntryScreen(PlayScreen):
    """A dialog that ends in an entry on the sheet of `player`."""

    def __init__(self, app: "App", player: int) -> None:
        super().__init__(app)
        self.player = player

    @property
    def pad(self) -> Pad:
        assert isinstance(self.game, Pad)
        return self.game

    def enter(self, entry: "Entry", erase: bool = False) -> None:
        """Fill, correct or empty a box, and close. If that is not possible, the page says why."""
        is_open = self.pad.sheets[self.player].is_open(entry[0])
        verb = "erase" if erase else "" if is_open else "correct"
        try:
            self.referee.play(write_move(verb, self.player, entry))
        except IllegalMove as refusal:
            self.app.refuse("failed.entry", refusal)
        else:
            self.app.messages.close("alert")
            self.app.close()


def entry_text(pad: "Game", move: str, words: "Words") -> str:
    """One of the pad's moves, as a sentence."""
    verb, player, (box, points, face) = read_move(move, len(pad.sheets))
    text = words(
        "pad." + verb if verb else "say.scored",
        name=name_of(pad, player),
        box=words("box." + box),
        count=points,
    )
    return text + " " + words("say.yahtzee") if face else text
