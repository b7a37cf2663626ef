"""A sitting of practice: one person's puzzles, each put on the table in turn."""

from yahtzee.i18n import phrase
from yahtzee.play.ways import Way
from yahtzee.practice import bank
from yahtzee.practice.course import SENT, TODAY, Course, Exercise
from yahtzee.practice.puzzle import position_of
from yahtzee.saves.lineup import Lineup
from yahtzee.saves.save import Save
from yahtzee.saves.seat import HERE, Seat
from yahtzee.screens.puzzle.homework import today
from yahtzee.screens.puzzle.learner import Learner, usual_learner
from yahtzee.strategy.table import TableError
from yahtzee.ui.values import fetch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App


class Sitting:
    """The practice of `learner`, or else of the usual one. See `Course`."""

    def __init__(self, app: "App", wish: str = TODAY, learner: "Learner | None" = None) -> None:
        self._app = app
        self.learner = learner or usual_learner(app)
        self.course = Course(app.store, self.learner, wish)
        # Whether the mistakes of the person's latest games have been looked for.
        self.has_gathered = False
        self._bank: bank.Bank | None = None

    def go_on(self) -> None:
        """Put the next puzzle on the table. If the puzzles do not load, the page says so."""
        self._app.front.tasks.start(self._go_on(), "door")

    def receive(self, code: str) -> None:
        """Put a puzzle from a link on the table."""
        self._set(Exercise(SENT, code, today(self._app)))

    async def _go_on(self) -> None:
        app = self._app
        if not self._bank:
            rules = Lineup(app.store).rules
            try:
                self._bank = bank.Bank(rules, await fetch(app, bank.file_name(rules), asked=True))
            except TableError:
                app.messages.warn(phrase("failed.puzzles"), "retry", self.go_on)
                return
        self._set(self.course.next(self._bank, today(app)))

    def _set(self, exercise: Exercise) -> None:
        position = position_of(exercise.code, self.learner.name)
        self._app.play(Save(position, (Seat(HERE),), self._app.host.now()), Puzzle(self, exercise))


class Puzzle(Way):
    """One position, on the real table. It is no game, so nothing of it is saved or counted."""

    screen = "puzzle"
    is_kept = False

    def __init__(self, sitting: Sitting, exercise: Exercise) -> None:
        self.sitting = sitting
        self.exercise = exercise

    def label(self, game: "Game", words: "Words") -> str:
        return words("way.practice")

    def may_change_rules(self, save: "Save") -> bool:
        return False

    def dialogs(self, save: "Save") -> list[str]:
        return ["progress"]
