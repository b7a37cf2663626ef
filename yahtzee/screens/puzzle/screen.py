"""The table of a puzzle. Rolling or writing a box is the answer, and no move is ever made."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.practice import bank
from yahtzee.practice.puzzle import puzzle_rules
from yahtzee.practice.reports import Reports
from yahtzee.practice.sitting import MISTAKES, SENT, TODAY, Puzzle, Sitting
from yahtzee.practice.verdict import Verdict
from yahtzee.screens.coach.verdict import Telling
from yahtzee.screens.puzzle import view
from yahtzee.screens.table.screen import TableScreen
from yahtzee.strategy.table import TableError
from yahtzee.strategy.themes import THEMES
from yahtzee.ui.parts import small_dice
from yahtzee.ui.training import make_reports
from yahtzee.ui.values import fetch, fetch_values, load_values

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
        self.sitting, self._puzzle = way.sitting, way
        self._progress = self.sitting.practice.read()
        self._telling: Telling | None = None
        # The first answer is "counted", "helped" by a hint, or "unkept". Any other is one "again".
        self._outcome = ""
        # Whether the progress took this puzzle; None until it is offered.
        self._is_noted: bool | None = None

    @staticmethod
    def begin(app: "App", wish: str = TODAY, who: str = "") -> None:
        """Open a person's next puzzle, as `Sitting` chooses it, or the one whose code is `wish`."""
        who = who or app.library.lineup.me.id
        if wish in THEMES + (TODAY, MISTAKES):
            _go_on(app, Sitting(app.library, who, wish))
        else:
            _set(app, Puzzle(Sitting(app.library, who), SENT, wish))

    def opened(self) -> None:
        self.app.messages.say(self.app.words("puzzle.task"))
        super().opened()
        self.tasks.start(self._prepare(), "prepare")

    def came_to_front(self) -> None:
        super().came_to_front()
        self.storage_changed()

    def storage_changed(self) -> None:
        self._progress = self.sitting.practice.read()

    def view(self) -> "View":
        words, telling, puzzle = self.app.words, self._telling, self._puzzle
        shown = self.table_view(advised=telling.judged.best.box if telling else None)
        bar = shown["bar"]
        assert isinstance(bar, dict)
        bar.update(view.heading(puzzle, self.game, words))
        shown["task"] = view.task(puzzle, self._progress, self.game.setup.players[0].name, words)
        shown["answered"] = None
        if telling:
            shown["controls"] = None
            shown["answered"] = {
                "dice": small_dice(self.game.faces, self.game.locked),
                "verdict": telling.view(words),
                "news": view.news(puzzle, self._outcome, self._progress, words),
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
        _go_on(self.app, self.sitting)
        self.app.base.pause.start()

    def on_open(self, name: str) -> None:
        if name == "share":
            self.app.open("share", self._puzzle.code)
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
            self._outcome = "helped" if helped else "counted"
            self._outcome = self._outcome if self._note(verdict.is_right) else "again"
            self._outcome = "unkept" if app.library.store.unsaved else self._outcome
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
        """Keep the first answer or hint, and say whether it was the first."""
        if self._is_noted is None:
            self._is_noted = self._puzzle.note(is_right)
            self.storage_changed()
        return self._is_noted

    async def _prepare(self) -> None:
        """Fetch what the verdict needs, then look for mistakes in the person's latest games."""
        await self.app.host.sleep(0)
        await fetch_values(self.app, self.game.rules)
        if not self.sitting.has_gathered:
            await self.app.host.sleep(_SETTLE_TIME)
            reports = Reports(self.app.library, self.sitting.practice)
            await self.work(reports.read())
            await make_reports(self, reports, reports.untaken(), reports.take_mistakes)
            self.sitting.has_gathered = True
            self.storage_changed()


def _go_on(app: "App", sitting: Sitting) -> None:
    """Put the next puzzle on the table. If the puzzles do not load, the page says so."""

    async def go_on() -> None:
        rules = puzzle_rules(app.library.lineup.rules)
        try:
            if not sitting.bank:
                sitting.bank = bank.Bank(rules, await fetch(app, bank.file_name(rules), asked=True))
        except TableError:
            app.messages.warn(phrase("failed.puzzles"), "retry", lambda: _go_on(app, sitting))
        else:
            _set(app, sitting.next())

    app.front.tasks.start(go_on(), "door")


def _set(app: "App", puzzle: Puzzle) -> None:
    try:
        app.play(puzzle.save(app.words), puzzle)
    except Refusal as refusal:
        app.refuse("failed.link", refusal)
