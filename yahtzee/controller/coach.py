"""Hints, and the training mode. Either marks the player as helped."""

from yahtzee import dice
from yahtzee.controller.values import with_values
from yahtzee.scoring import INDEX
from yahtzee.strategy import coach, table
from yahtzee.view.advice import advice_view, better_was, explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.table import Table
    from yahtzee.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.view import View


class Advice:
    """The hint for one position, with the reason for its best choice."""

    def __init__(self, position: "Game") -> None:
        self.position = position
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

    def __init__(self, at: "Table") -> None:
        self._table = at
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
        """Fetch the table ahead of the training mode's first remark."""
        if not self._prepared:
            self._prepared = True
            with_values(self._table.app, self._table.game.rules, lambda _: None)

    def ask(self) -> None:
        """Show the hint, unless the game has moved on by the time the table is there."""
        at = self._table
        position = at.game

        def show(ready: bool) -> None:
            if ready and at.app.base is at and not at.catch_up() and at.game is position:
                self.advice = Advice(position)
                at.reading = None
                at.mark_helped(position.player)
                at.app.messages.say(explain(self.advice, at.app.words))

        if at.save.playable and position.rolls:
            with_values(at.app, position.rules, show)

    def follow(self, rank: int) -> None:
        """Select the hint's choice of that rank."""
        if self.advice:
            position, choice = self.advice.position, self.advice.hint.choices[rank]
            keep = position.locked if choice.keep is None else coach.places(position, choice.keep)
            self._table.select(keep, choice.box or "")

    def watch(self, before: "Game", move: str) -> None:
        """In training, say what was better than `move` if it was costly."""
        at = self._table
        training = at.app.settings["Training"] == "on" and table.is_loaded(before.rules)
        if not training or before.bot or not before.rolls:
            return
        at.mark_helped(before.player)
        hint = coach.hint(before)
        if move in INDEX:
            played = hint.find(move, None)
        else:
            played = hint.find(None, dice.kept_faces(before.faces, dice.set_aside(move)))
        if coach.is_costly(hint, played):
            (at.app.messages.tell if at.game.over else at.note)(
                better_was(hint, played, at.app.words)
            )
