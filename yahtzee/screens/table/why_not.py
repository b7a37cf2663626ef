"""Why a tap at the table does nothing. It is not in the first download."""

from yahtzee.i18n import phrase
from yahtzee.screens.table.controls import LOCKED
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.play.referee import Referee


def why_not(referee: "Referee", action: str, box: str) -> "Phrase":
    """The reason that `action` is refused just now."""
    game = referee.game
    if action == "undo":
        was_ours = (
            game.turns and not game.rolls and referee.save.seat(game.turns[-1].player).is_here
        )
        return phrase("why.sent" if was_ours and referee.save.is_sent else "why.no_undo")
    if game.over or referee.asks_who:
        return phrase("title.over" if game.over else "why.who")
    if not referee.playable:
        return phrase("why.other", name=name_of(game, game.player))
    if action == "box" and not game.sheet.is_open(box):
        return lambda words: words("why.filled", box=words("box." + box))
    if not game.rolls:
        return phrase("why.roll_first")
    if action == "box":
        if box in game.options():
            return phrase("why.own_sheet")
        if box not in game.sheet.due():
            return lambda words: words("why.order", box=words("box." + game.sheet.due()[0]))
        return lambda words: speech.forced_joker(game, words)
    if not game.rolls_left:
        return phrase("die.last", count=len(game.rolls))
    return LOCKED if action == "die" else phrase("why.all_kept")
