"""The score pad's table."""

from yahtzee.rules.pad import read_move
from yahtzee.rules.scoring import ROUNDS
from yahtzee.screens.table.view import table_view
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.pad.screen import PadTable
    from yahtzee.ui import View


def pad_view(table: "PadTable") -> "View":
    """The table, with a prompt and two buttons in place of the dice."""
    pad, words = table.pad, table.app.words
    in_turn = table.shown == pad.player
    last = entry_text(pad, pad.moves[-1], words) if pad.moves else words("pad.prompt")
    controls = {
        "prompt": last if in_turn else words("sheet.of", name=name_of(pad, table.shown)),
        "tone": "plain" if in_turn else "notice",
        "undo": words("undo"),
        "undo_off": not table.can_erase_last,
        "dice": words("pad.dice"),
        "dice_off": pad.sheets[table.shown].filled == ROUNDS,
    }
    view = table_view(table)
    view["pad"] = None if pad.over else controls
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
