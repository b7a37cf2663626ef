"""Hints, and the training mode. Either marks the player as helped."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import INDEX
from yahtzee.screens.coach.view import advice_view, better_was, explain
from yahtzee.strategy import coach
from yahtzee.ui.values import has_values, with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.screen import DiceTable
    from yahtzee.strategy.advice import Choice
    from yahtzee.ui import View


class Advice:
    """The hint for one position, with the reason for its best choice.

    `is_first` says that it is the one that marks its player's game as helped.
    """

    def __init__(self, position: "Game", is_first: bool = False) -> None:
        self.position = position
        self.is_first = is_first
        self.hint = coach.hint(position)
        self.best = self.hint.choices[0]
        self.reason = coach.reason(position, self.best)

    def selected(self, keep: tuple[bool, ...], box: str) -> "Choice | None":
        """The choice that is selected on screen, if there is one."""
        position = self.position
        if box:
            return self.hint.find(box, None)
        if not position.rolls_left or not any(keep):
            return None
        return self.hint.find(None, dice.kept_faces(position.faces, keep))


class Coach:
    """The coach of one table. `advice` is the hint that is showing."""

    def __init__(self, table: "DiceTable") -> None:
        self._table = table
        self._prepared = False
        self.advice: Advice | None = None

    @property
    def advised_box(self) -> str | None:
        return self.advice.best.box if self.advice else None

    @property
    def advised_dice(self) -> tuple[bool, ...]:
        if not self.advice or self.advice.best.keep is None:
            return dice.NONE_ASIDE
        return coach.places(self.advice.position, self.advice.best.keep)

    def view(self) -> "View | None":
        """The card of the hint that is showing."""
        if not self.advice:
            return None
        save = self._table.save
        selected = self.advice.selected(save.keep, save.box)
        return advice_view(self.advice, selected, self._table.app.words)

    def prepare(self) -> None:
        """Fetch the values ahead of the training mode's first remark."""
        if not self._prepared:
            self._prepared = True
            with_values(self._table.app, self._table.game.rules, lambda _: None, asked=False)

    def ask(self) -> None:
        """Show the hint, unless the game has moved on by the time the values are there."""
        table = self._table
        position = table.game

        def show(ready: bool) -> None:
            if (
                ready
                and table.app.base is table
                and not table.catch_up()
                and table.game is position
            ):
                helped = position.setup.players[position.player].helped
                self.advice = Advice(position, is_first=not helped)
                table.reading = None
                table.mark_helped(position.player)
                table.app.messages.say(explain(self.advice, table.app.words))

        if table.save.playable and position.rolls:
            with_values(table.app, position.rules, show)

    def follow(self, rank: int) -> None:
        """Select the hint's choice of that rank."""
        if self.advice:
            position, choice = self.advice.position, self.advice.hint.choices[rank]
            keep = position.locked if choice.keep is None else coach.places(position, choice.keep)
            self._table.select(keep, choice.box or "")

    def watch(self, before: "Game", move: str) -> None:
        """In training, say what was better than `move` if it was costly."""
        table = self._table
        training = table.app.settings["Training"] == "on" and has_values(before.rules)
        if not training or before.bot or not before.rolls:
            return
        table.mark_helped(before.player)
        hint = coach.hint(before)
        if move in INDEX:
            played = hint.find(move, None)
        else:
            played = hint.find(None, dice.kept_faces(before.faces, dice.set_aside(move)))
        if coach.is_costly(hint, played):
            (table.app.messages.tell if table.game.over else table.note)(
                better_was(before, hint, played, table.app.words)
            )
