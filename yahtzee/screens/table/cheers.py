"""Celebrations, in proportion to what was done."""

from yahtzee.library.people import COLOURS
from yahtzee.rules.dice import five_alike
from yahtzee.rules.scoring import JOKER_BOXES
from yahtzee.screens.table.result import is_triumph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game
    from yahtzee.ui import View

# For each size of celebration: its sound, its sparks, and how many milliseconds it lasts.
_SIZES = (("nice", 8, 1_100), ("cheer", 14, 1_500), ("fanfare", 24, 1_900), ("fanfare", 36, 2_200))


class Cheer:
    """`key` names its words. A bot's feat is shown with neither sparks nor a vibration."""

    def __init__(self, size: int, key: str, by_bot: bool, points: int = 0) -> None:
        self._size, self._key, self._points = size, key, points
        sound, sparks, self.duration = _SIZES[size]
        self.sound, self._sparks = ("", 0) if by_bot else (sound, sparks)

    def view(self, words: "Words") -> "View":
        count = self._sparks
        return {
            "size": self._size,
            "text": words(self._key, points=self._points),
            "sparks": [{"turn": at / count, "colour": at % COLOURS} for at in range(count)],
        }


def celebration(before: "Game", save: "Save", usual: str, to_beat: int) -> tuple[Cheer | None, str]:
    """What to show for the move made from `before`, and what to play in place of the `usual`."""
    if save.game.over:
        return None, "fanfare" if is_triumph(save, to_beat) else usual
    cheer = _cheer_for(before, save.game)
    return cheer, (cheer and cheer.sound) or usual


def _cheer_for(before: "Game", game: "Game") -> Cheer | None:
    by_bot = bool(before.bot)
    if game.rolls:
        earns = game.sheet.earns_bonus(game.faces)
        if five_alike(game.faces) and (earns or game.sheet.is_open("yahtzee")):
            return Cheer(3, "cheer.extra", by_bot) if earns else Cheer(2, "say.yahtzee", by_bot)
        return None
    turn = game.turns[-1]
    if turn.upper_bonus:
        return Cheer(1, "cheer.bonus", by_bot, turn.upper_bonus)
    if turn.yahtzee_bonus or (turn.box == "yahtzee" and turn.points):
        key = "cheer.bonus" if turn.yahtzee_bonus else "cheer.points"
        return Cheer(1, key, by_bot, turn.yahtzee_bonus or turn.points)
    return (
        Cheer(0, "cheer." + turn.box, by_bot) if turn.points and turn.box in JOKER_BOXES else None
    )
