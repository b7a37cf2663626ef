"""Where a person's points go, and their practice."""

from yahtzee.library.practice import Practice
from yahtzee.practice import habits, lessons
from yahtzee.practice.puzzle import puzzle_rules
from yahtzee.practice.reports import Reports
from yahtzee.practice.sitting import Puzzle, today
from yahtzee.screens.progress import view
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen
from yahtzee.ui.training import make_reports, training_switch
from yahtzee.ui.values import fetch_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.digest import Result
    from yahtzee.stats.report import Report
    from yahtzee.ui import View
    from yahtzee.ui.app import App

#: The trend covers so many of a person's latest games, and the themes so many.
TREND_GAMES, THEME_GAMES = 100, 20
# While games are being analysed, the figures are drawn again after each so many.
_BATCH = 10


class ProgressScreen(Screen):
    """About the person with the id `who`: by default whoever is practising, or usually does.

    Practice can start at once. The figures follow, from the latest game backward.
    """

    name = "progress"
    is_tall = True

    def __init__(self, app: "App", who: str = "") -> None:
        super().__init__(app)
        way = app.referee.way if app.referee else None
        sitter = way.sitting.practice.who if isinstance(way, Puzzle) else ""
        self._choose(who or sitter or app.library.lineup.me.id)
        # The person's games that have been analysed, oldest first, and what they show.
        self._games: list[tuple[Result, Report]] = []
        self._costs: dict[str, float] = {}
        self._trend: View | None = None
        self._is_done = False
        # The theme whose lesson is open, and its figures once they are known.
        self._theme = ""
        self._figures: tuple[int, int] | None = None
        self._lacks_lesson = False

    @property
    def busy(self) -> bool:
        return not self._is_done

    def opened(self) -> None:
        self.on_reload()

    def storage_changed(self) -> None:
        self._progress = self._practice.read()

    def view(self) -> "View":
        app, words = self.app, self.app.words
        shown, here = app.people.get(self._practice.who), app.people.here
        people = here if shown in here else [shown] + here
        return {
            "several": len(people) > 1,
            "people": [person_pick(app, each, "person", each is shown) for each in people],
            "practice": view.practice(self._progress, today(app.host), words),
            "working": not self._is_done,
            "lacking": self._reports.is_short or self._lacks_lesson,
            "empty": self._is_done and not self._games and not self._reports.is_short,
            "trend": self._trend,
            "basis": view.basis(min(len(self._games), THEME_GAMES), self._costs, words),
            "themes": view.themes(self._costs, self._theme, self._figures, words),
            "training": training_switch(app),
        }

    def on_person(self, person: str) -> None:
        self._choose(person)
        self.on_reload()

    def on_reload(self) -> None:
        self.tasks.start(self._study(), "games")

    def on_lesson(self, theme: str) -> None:
        self.tasks.start(self._teach("" if theme == self._theme else theme), "lesson")

    def on_practise(self, wish: str) -> None:
        self.app.enter("puzzle", wish, self._practice.who)

    def _choose(self, who: str) -> None:
        self._practice = Practice(self.app.library, who)
        self._reports = Reports(self.app.library, self._practice)
        self.storage_changed()

    async def _study(self) -> None:
        reports = self._reports
        self.tasks.cancel("lesson")
        self._games, self._theme = [], ""
        self._is_done = self._lacks_lesson = reports.is_short = False
        self._sum_up()
        await self.work(reports.read())
        await make_reports(self, reports, reports.games[-TREND_GAMES:][::-1], self._add)
        await make_reports(self, reports, reports.untaken(), reports.take_mistakes)
        self._is_done = True
        self._sum_up()
        if self._games and not self._theme:
            self.on_lesson(habits.costliest(self._costs)[0])

    def _add(self, result: "Result", report: "Report") -> None:
        self._games.insert(0, (result, report))
        if len(self._games) % _BATCH == 0:
            self._sum_up()

    def _sum_up(self) -> None:
        app, games = self.app, self._games
        self.storage_changed()
        self._costs = habits.costs([report for _, report in games[-THEME_GAMES:]]) if games else {}
        dated = [
            (app.host.local_day(result.date), report.percent)
            for result, report in games
            if result.kind == "plain"
        ]
        self._trend = view.trend(dated, len(games) - len(dated), app.words) if games else None

    async def _teach(self, theme: str) -> None:
        rules = puzzle_rules(self.app.library.lineup.rules)
        self._theme, self._figures = theme, None
        if theme:
            self._lacks_lesson = not await fetch_values(self.app, rules, asked=True)
            self._figures = None if self._lacks_lesson else lessons.figures(theme, rules)
