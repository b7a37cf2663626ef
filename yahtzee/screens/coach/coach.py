"""Hints, the training mode and the chance to win. Each marks the player as helped."""

from yahtzee.rules import dice
from yahtzee.screens.coach.advice import Advice
from yahtzee.screens.coach.chances import Chances
from yahtzee.screens.coach.sentences import better_was, is_estimate, order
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
        # The hint that was last worked out, shown or not.
        self._latest: Advice | None = None
        self.chances = Chances(app, referee)

    async def ask(self, position: "Game | None" = None) -> None:
        """Show the hint for `position`, or else for the game as it is."""
        position = position or self._referee.game
        if await load_values(self._app, position.rules):
            self.advice = self._advice_for(position)
            if self._mark_helped(position.player) and self._referee.way.is_kept:
                self.advice.price = "selection.marked"
            self._app.messages.say(self.advice.explain(self._app.words))

    def spell_out(self, rank: int) -> None:
        """Say in a notice what to do for that choice of the hint."""
        if self.advice:
            position, choice = self.advice.position, self.advice.hint.choices[rank]
            self._app.messages.tell(lambda words: order(position, choice, words))

    def think_ahead(self) -> None:
        """Work out the hint now, if that needs no download. Nobody is marked until it is shown."""
        game = self._referee.game
        if game.rolls and has_values(self._app, game.rules):
            self._advice_for(game)

    def watch(self, before: "Game", move: str) -> "Phrase | None":
        """In training, what was better than `move` if it was costly."""
        training = self._app.settings["Training"] == "on" and has_values(self._app, before.rules)
        if not training or before.bot or not before.rolls or is_estimate(before):
            return None
        self._mark_helped(before.player)
        hint = coach.hint(before)
        if move in before.rules.index:
            played = hint.find(move, None)
        else:
            played = hint.find(None, dice.kept_faces(before.faces, dice.set_aside(move)))
        if not coach.is_costly(hint, played):
            return None
        return lambda words: better_was(before, hint, played, words)

    def _advice_for(self, position: "Game") -> Advice:
        if not (self._latest and self._latest.position is position):
            # Training watches the moves of a game in play, which a pad or a puzzle does not have.
            can_train = self._referee.way.is_kept and bool(self._referee.game.rolls)
            can_train = can_train and not is_estimate(position)
            self._latest = Advice(position, self._app.settings if can_train else None)
        return self._latest

    def _mark_helped(self, player: int) -> bool:
        """Note the help in the record, and say whether it is the first."""
        is_first = not self._referee.game.setup.players[player].helped
        if is_first:
            self._referee.change_player(player, helped=True)
        return is_first
