"""Hints, and the training mode. Either marks the player as helped."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import INDEX
from yahtzee.screens.coach.advice import Advice, better_was
from yahtzee.strategy import coach
from yahtzee.ui.values import has_values, load_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.play.referee import Referee
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App


class Coach:
    """The coach of one game. `advice` is the hint that is showing."""

    def __init__(self, app: "App", referee: "Referee") -> None:
        self._app = app
        self._referee = referee
        self.advice: Advice | None = None

    async def ask(self, position: "Game | None" = None) -> None:
        """Show the hint for `position`, or else for the game as it is."""
        position = position or self._referee.game
        if await load_values(self._app, position.rules):
            self.advice = Advice(position, is_first=self._mark_helped(position.player))
            self._app.messages.say(self.advice.explain(self._app.words))

    def watch(self, before: "Game", move: str) -> "Phrase | None":
        """In training, what was better than `move` if it was costly."""
        training = self._app.settings["Training"] == "on" and has_values(self._app, before.rules)
        if not training or before.bot or not before.rolls:
            return None
        self._mark_helped(before.player)
        hint = coach.hint(before)
        if move in INDEX:
            played = hint.find(move, None)
        else:
            played = hint.find(None, dice.kept_faces(before.faces, dice.set_aside(move)))
        if not coach.is_costly(hint, played):
            return None
        return lambda words: better_was(before, hint, played, words)

    def _mark_helped(self, player: int) -> bool:
        """Note the help in the record, and say whether it is the first."""
        is_first = not self._referee.game.setup.players[player].helped
        if is_first:
            self._referee.amend(player, helped=True)
        return is_first
