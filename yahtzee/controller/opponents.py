"""Bots at the table, one visible step at a time."""

from yahtzee import dice
from yahtzee.controller.values import with_values
from yahtzee.strategy import bots, coach, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.table import Table

# Milliseconds before each step, at a calm pace and at a fast one. The first is the time to undo.
_BEFORE_TURN = (1400, 700)
_AFTER_ROLL = (1100, 620)
_AFTER_SELECTION = (800, 200)
_AFTER_START_ROLL = (2600, 2000)
# Longer than any of those, so that of two tabs only the one that last moved goes on.
_AFTER_OTHER_TAB = 4000
# Plays for the expert when its table cannot be loaded.
_STAND_IN = "family"


class Opponents:
    """Plays the bots' turns of one table, for as long as that table is in front."""

    def __init__(self, at: "Table") -> None:
        self._table = at
        self._ticket = 0
        self._skipping = False
        self._table_failed = False

    def wake(self, elsewhere: bool = False) -> None:
        """Plan the next step, and drop any that was planned before."""
        self._ticket += 1
        ticket = self._ticket
        if self._table.game.bot:
            delay = _AFTER_OTHER_TAB if elsewhere else self._delay()
            self._table.app.host.later(delay, lambda: self._step(ticket))
        else:
            self._skipping = False

    def skip(self) -> None:
        """Play at once, until it is a person's turn."""
        self._skipping = True
        self.wake()

    def _delay(self) -> int:
        save, game = self._table.save, self._table.game
        if self._skipping:
            return 0
        if not game.rolls:
            delays = _AFTER_START_ROLL if game.setup.start and not game.turns else _BEFORE_TURN
        elif save.box or save.keep != dice.set_aside(game.rolls[-1]):
            delays = _AFTER_SELECTION
        else:
            delays = _AFTER_ROLL
        return delays[self._table.app.settings["Bots"] == "fast"]

    def _step(self, ticket: int) -> None:
        at = self._table
        if at.app.front is not at or at.catch_up() or ticket != self._ticket:
            return
        level = at.game.bot
        if bots.needs_table(level) and not table.is_loaded(at.game.rules):
            if not self._table_failed:
                with_values(at.app, at.game.rules, self._table_loaded, asked=False)
                return
            level = _STAND_IN
        if at.game.rolls and self._select(level) and not self._skipping:
            self.wake()
        elif at.save.box:
            at.fill(at.save.box, quietly=self._skipping)
        else:
            at.roll(quietly=self._skipping)

    def _select(self, level: str) -> bool:
        """Put the bot's choice on screen, and say whether that changed anything."""
        save = self._table.save
        choice = bots.choose(save.game, level)
        keep = save.keep if choice.keep is None else coach.places(save.game, choice.keep)
        if (keep, choice.box or "") == (save.keep, save.box):
            return False
        reading = self._table.reading
        self._table.select(keep, choice.box or "")
        self._table.reading = reading
        return True

    def _table_loaded(self, ready: bool) -> None:
        self._table_failed = not ready
        self._step(self._ticket)
