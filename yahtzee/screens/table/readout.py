"""What the keys D, S and T have a screen reader say. It is not in the first download."""

from yahtzee.rules.sheet import parts_of
from yahtzee.ui.parts import name_of, stage
from yahtzee.ui.speech import box_state, die, opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game


def readout(key: str, save: "Save", player: int, words: "Words") -> str:
    """The dice, the sheet of that `player`, or the totals."""
    if key == "d":
        return _dice(save, words)
    return _sheet(save.game, player, words) if key == "s" else _totals(save.game, words)


def _dice(save: "Save", words: "Words") -> str:
    """All five dice, and the rolls left."""
    if not save.game.faces:
        return opening(save, words)
    each = [die(save, place, words) + "." for place in range(len(save.keep))]
    return " ".join(each) + " " + words("say.rolls_left", count=save.game.rolls_left)


def _sheet(game: "Game", player: int, words: "Words") -> str:
    """One player's whole sheet."""
    read = game.sheets[player]
    lines = [words("sheet.of", name=name_of(game, player))]
    offers = game.options() if player == game.player else {}
    lines += [box_state(read, box, offers.get(box), words) for box in game.rules.ids]
    for part in parts_of([read]) + ["total"]:
        lines.append(f"{words('sum.' + part)} {getattr(read, part)}")
    return ". ".join(lines) + "."


def _totals(game: "Game", words: "Words") -> str:
    """Everyone's grand total."""
    each = [f"{name_of(game, player)} {total}" for player, total in enumerate(game.totals)]
    return f"{stage(game, words)}. {', '.join(each)}."
