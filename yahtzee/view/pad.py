"""The score pad's table."""

from yahtzee.pad import read_move
from yahtzee.scoring import ROUNDS
from yahtzee.view.parts import name_of
from yahtzee.view.table import table_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.pad import PadTable
    from yahtzee.game import Game
    from yahtzee.i18n import Words
    from yahtzee.view import View


def pad_view(table: "PadTable") -> "View":
    """The table, without the dice and their buttons."""
    pad, words = table.pad, table.app.words
    view = table_view(table)
    view.update({"pad": True, "with_dice": False, "dice": [], "cue": None, "away": False})
    view["undo_off"] = not table.can_erase_last
    view["pad_off"] = pad.sheets[table.shown].filled == ROUNDS
    if table.shown == pad.player:
        last = entry_text(pad, pad.moves[-1], words) if pad.moves else ""
        view["prompt"] = last or words("pad.prompt")
    return view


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
