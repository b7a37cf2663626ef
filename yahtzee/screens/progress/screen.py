"""A person's progress: their puzzles, their results, and where their points go."""

from yahtzee.library.practice import Practice
from yahtzee.practice.sitting import Puzzle, today
from yahtzee.screens.progress.results import Results
from yahtzee.screens.progress.study import Study
from yahtzee.screens.progress.study_view import practice
from yahtzee.ui.picks import Namesakes, person_pick
from yahtzee.ui.screen import Screen
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ProgressScreen(Screen):
    """It opens on my results. From a puzzle, or for a `learner`'s id, on where their points go."""

    name = "progress"
    is_tall = True

    def __init__(self, app: "App", learner: str | None = None) -> None:
        super().__init__(app)
        way = app.referee.way if app.referee else None
        learner = way.sitting.practice.who if isinstance(way, Puzzle) else learner
        self._chosen, self._who = learner or "", app.library.lineup.me.id
        self._part: Results | Study
        self._namesakes = Namesakes(app)
        self._players: set[str] = set()
        self._tab = "results" if learner is None else "study"

    @property
    def busy(self) -> bool:
        return self.progress is not None or (
            isinstance(self._part, Study) and not self._part.is_done
        )

    def opened(self) -> None:
        self.on_tab(self._tab)

    def came_to_front(self) -> None:
        """People may have been merged meanwhile."""
        if self.app.people.everyone is not self._everyone:
            self.on_tab(self._tab)

    def storage_changed(self) -> None:
        if isinstance(self._part, Results):
            self.on_tab(self._tab)
        else:
            self._show(self._who)

    def view(self) -> "View":
        app, words, part = self.app, self.app.words, self._part
        if isinstance(part, Results):
            self._players = set(part.games)
        shown = app.people.get(self._who)
        people = [each for each in app.people.present if each.is_here or each.id in self._players]
        people = people if shown in people or not shown.id else [shown] + people
        tabs = [(tab, words("progress.tab_" + tab)) for tab in ("results", "study")]
        return {
            "namesakes": self._namesakes.view(),
            "people": [person_pick(app, each, "person", each is shown) for each in people],
            "practice": practice(self._progress, today(app.host), words),
            "tabs": choices(tabs, self._tab),
            "results": part.view() if self._tab == "results" else None,
            "study": part.view() if self._tab == "study" else None,
        }

    def on_tab(self, tab: str) -> None:
        app = self.app
        self.tasks.cancel("lesson")
        self._tab, self._everyone = tab, app.people.everyone
        self._chosen = self._chosen and app.people.get(self._chosen).id
        if tab == "results":
            self._part = Results(self, self._chosen, self._show)
        else:
            self._show(self._chosen or self._who)
            self._part = Study(self, self._who)
        self.parts = (self._namesakes, self._part)

    def on_person(self, who: str) -> None:
        self._chosen = who
        if isinstance(self._part, Results):
            self._part.choose(who)
        else:
            self.on_tab(self._tab)

    def on_practise(self, wish: str) -> None:
        self.app.enter("puzzle", wish, self._who)

    def _show(self, who: str) -> None:
        self._who, self._progress = who, Practice(self.app.library, who).read()
