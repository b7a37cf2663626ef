"""Bots at the table, one visible step at a time."""

from yahtzee.rules import dice
from yahtzee.strategy import bots, coach
from yahtzee.ui.values import has_values, with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.screens.table.screen import DiceTable

# Milliseconds before each step, at a calm pace and at a fast one. The first is the time to undo.
_BEFORE_TURN = (1400, 700)
_AFTER_ROLL = (1100, 620)
_AFTER_SELECTION = (800, 200)
_AFTER_START_ROLL = (2600, 2000)
# Longer than any of those, so that of two tabs only the one that last moved goes on.
_AFTER_OTHER_TAB = 4000
# Plays for the expert when its values cannot be loaded.
_STAND_IN = "family"


class Opponents:
    """Plays the bots' turns of one table, for as long as that table is in front."""

    def __init__(self, table: "DiceTable") -> None:
        self._table = table
        self._ticket = 0
        self._skipping = False
        self._after_skip: Callable[[], None] | None = None
        # The expert's values: "" until they are asked for, then "loading", then "settled".
        self._values = ""

    def wake(self, elsewhere: bool = False) -> None:
        """Plan the next step, and drop any that was planned before."""
        self._ticket += 1
        ticket, host = self._ticket, self._table.app.host
        if self._table.game.bot:
            host.later(_AFTER_OTHER_TAB if elsewhere else self._delay(), lambda: self._step(ticket))
            return
        if self._after_skip:
            host.later(0, self._after_skip)
        self._skipping, self._after_skip = False, None

    def skip(self, then: "Callable[[], None] | None" = None) -> None:
        """Play at once until it is a person's turn, then call `then`."""
        self._skipping, self._after_skip = True, then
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
        table = self._table
        if table.app.front is not table or table.catch_up() or ticket != self._ticket:
            return
        level = table.game.bot
        if level and bots.needs_table(level) and not has_values(table.game.rules):
            level = _STAND_IN if self._values == "settled" else ""
            self._fetch_values()
        if not level:
            return
        if table.game.rolls and self._select(level) and not self._skipping:
            self.wake()
        elif table.save.box:
            table.fill(table.save.box, quietly=self._skipping)
        else:
            table.roll(quietly=self._skipping)

    def _select(self, level: str) -> bool:
        """Put the bot's choice on screen, and say whether that changed anything."""
        save = self._table.save
        choice = bots.choose(save.game, level)
        keep = save.keep if choice.keep is None else coach.places(save.game, choice.keep)
        if (keep, choice.box or "") == (save.keep, save.box):
            return False
        self._table.select(keep, choice.box or "")
        return True

    def _fetch_values(self) -> None:
        def settled(_: bool) -> None:
            self._values = "settled"
            self.wake()

        if not self._values:
            self._values = "loading"
            with_values(self._table.app, self._table.game.rules, settled, asked=False)
