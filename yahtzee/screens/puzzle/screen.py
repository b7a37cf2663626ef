"""The table of a puzzle. Rolling or writing a box is the answer, and no move is ever made."""

from yahtzee.i18n import phrase
from yahtzee.practice.verdict import Verdict
from yahtzee.screens.coach.verdict import Telling
from yahtzee.screens.puzzle import view
from yahtzee.screens.puzzle.homework import Homework
from yahtzee.screens.puzzle.sitting import Puzzle, Sitting
from yahtzee.screens.table.screen import TableScreen
from yahtzee.ui.parts import small_dice
from yahtzee.ui.values import fetch_values, load_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Milliseconds before any work that the puzzle on screen does not need.
_SETTLE_TIME = 1_000
_NO_VERDICT = phrase("failed.verdict")


class PuzzleScreen(TableScreen):
    """Only the first answer counts, and only if no hint came before it."""

    name = "puzzle"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        way = self.referee.way
        assert isinstance(way, Puzzle)
        self.sitting, self._exercise = way.sitting, way.exercise
        self._progress = self.sitting.course.progress()
        self._telling: Telling | None = None
        # The first answer is "counted", "helped" by a hint, or "unkept". Any other is one "again".
        self._outcome = ""
        # Whether the progress took this puzzle; None until it is offered.
        self._is_noted: bool | None = None

    @staticmethod
    def begin(app: "App", sent: str = "") -> None:
        """Open the puzzle that was `sent`, or else the next of whoever usually plays here."""
        if sent:
            Sitting(app).receive(sent)
        else:
            Sitting(app).go_on()

    def opened(self) -> None:
        self.app.messages.say(self.app.words("puzzle.task"))
        super().opened()
        self.tasks.start(self._prepare(), "prepare")

    def came_to_front(self) -> None:
        super().came_to_front()
        self.storage_changed()

    def storage_changed(self) -> None:
        self._progress = self.sitting.course.progress()

    def view(self) -> "View":
        words, telling, exercise = self.app.words, self._telling, self._exercise
        shown = self.table_view(advised=telling.judged.best.box if telling else None)
        bar = shown["bar"]
        assert isinstance(bar, dict)
        bar.update(view.heading(exercise, self.game, words))
        shown["task"] = view.task(exercise, self._progress, self.sitting.learner.name, words)
        shown["answered"] = None
        if telling:
            shown["controls"] = None
            shown["answered"] = {
                "dice": small_dice(self.game.faces, self.game.locked),
                "verdict": telling.view(words),
                "news": view.news(exercise, self._outcome, self._progress, words),
                "retry": not telling.judged.is_right,
            }
        return shown

    def on_roll(self) -> None:
        if self.referee.can_roll:
            self.tasks.start(self._answer(""), "answer")
        else:
            self.on_refused("roll")

    def on_confirm(self) -> None:
        if self.referee.save.box:
            self.tasks.start(self._answer(self.referee.save.box), "answer")

    def handle(self, action: str, arguments: list[str]) -> bool:
        if self.pause.kind and action in ("next_puzzle", "try_again"):
            return True
        # A tap on the position itself is another try.
        if action in ("die", "box", "hint", "refused") and not self.pause.kind:
            self.tasks.cancel("answer")
            self._telling = None
        return super().handle(action, arguments)

    def on_try_again(self) -> None:
        self._telling = None
        self.referee.select(self.game.locked)
        self.pause.start()

    def on_next_puzzle(self) -> None:
        self.sitting.go_on()
        self.app.base.pause.start()

    def on_open(self, name: str) -> None:
        if name == "share":
            self.app.open("puzzle_link", self._exercise.code)
        else:
            super().on_open(name)

    async def _answer(self, box: str) -> None:
        app, position, keep = self.app, self.game, self.referee.save.keep
        if not await load_values(app, position.rules, _NO_VERDICT):
            return
        verdict = Verdict(position, box, keep)
        self.hints.on_hide_hint()
        self.state.remark, self._telling = None, Telling(verdict)
        if self._outcome:
            self._outcome = "again"
        else:
            helped = position.setup.players[0].helped
            is_kept = self._note(verdict.is_right)
            self._outcome = "unkept" if not is_kept else "helped" if helped else "counted"
        app.sound("cheer" if verdict.is_right else "score")
        app.messages.say(self._telling.speech(app.words))
        app.messages.focus = "#verdict-title"
        self.pause.start()

    async def give_hint(self) -> None:
        await super().give_hint()
        coach = self.hints.coach
        if coach and coach.advice and self._is_noted is None:
            coach.advice.price = "puzzle.hinted"
            self._note(False)

    def _note(self, is_right: bool) -> bool:
        """Keep the first answer or hint, and say whether it was kept."""
        if self._is_noted is None:
            self.sitting.learner.meet()
            self._is_noted = self.sitting.course.note(self._exercise, is_right)
            self.storage_changed()
        return self._is_noted

    async def _prepare(self) -> None:
        """Fetch what the verdict needs, then look for mistakes in the person's latest games."""
        await self.app.host.sleep(0)
        await fetch_values(self.app, self.game.rules)
        if not self.sitting.has_gathered:
            await self.app.host.sleep(_SETTLE_TIME)
            homework = Homework(self)
            await homework.read()
            await homework.gather(self.sitting.learner)
            self.sitting.has_gathered = True
            self.storage_changed()
