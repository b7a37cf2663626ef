"""Writing on the score pad, for the screens that do."""

from yahtzee.errors import IllegalMove
from yahtzee.rules.pad import Pad, read_move, write_move
from yahtzee.rules.pad_edits import moves_to_write, unclaimed
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.rules.pad import Entry
    from yahtzee.ui.app import App


class Pen:
    """Writes on the sheet of `player`, for a dialog that ends in an entry."""

    def __init__(self, app: "App", player: int) -> None:
        assert app.referee
        self._app = app
        self._referee = app.referee
        self.player = player

    @property
    def pad(self) -> Pad:
        assert isinstance(self._referee.game, Pad)
        return self._referee.game

    def enter(self, entry: "Entry", erase: bool = False) -> None:
        """Fill, correct or empty a box, and close. If that is not possible, the page says why."""
        try:
            if erase:
                self._referee.play(write_move("erase", self.player, entry))
            else:
                self._referee.play(*moves_to_write(self.pad, self.player, entry))
        except IllegalMove as refusal:
            self._app.refuse("failed.entry", refusal)
        else:
            self._app.messages.failure = None
            self._app.close()


def change_text(before: Pad, pad: Pad, words: "Words") -> str:
    """What differs on the sheet of the last move: a box, its bonuses, and any left to claim."""
    player = read_move(pad.moves[-1], len(pad.sheets))[1]
    old, new, name = before.sheets[player], pad.sheets[player], name_of(pad, player)
    parts = []
    for box, was, points in zip(pad.rules.ids, old.points, new.points):
        if was != points:
            key = "pad.erase" if points is None else "say.scored" if was is None else "pad.correct"
            parts.append(words(key, name=name, box=words("box." + box), count=points or 0))
    gain = new.yahtzee_bonus - old.yahtzee_bonus
    if gain:
        parts.append(words("pad.bonus_won" if gain > 0 else "pad.bonus_lost", points=abs(gain)))
    boxes = [words("box." + box) for box in unclaimed(pad, player)]
    if boxes and not unclaimed(before, player):
        parts.append(words("pad.unclaimed", boxes=words.listing(boxes)))
    return " ".join(parts) or words("pad.same")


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
