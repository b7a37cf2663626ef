"""The tab that shows where a person's points go."""

from yahtzee.library.practice import Practice
from yahtzee.practice import habits, lessons
from yahtzee.practice.puzzle import puzzle_rules
from yahtzee.practice.reports import Reports
from yahtzee.screens.progress import study_view as view
from yahtzee.ui.training import make_reports, training_switch
from yahtzee.ui.values import fetch_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.digest import Result
    from yahtzee.stats.report import Report
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

#: The trend covers so many of a person's latest games, and the themes so many.
TREND_GAMES, THEME_GAMES = 100, 20
# While games are being analysed, the figures are drawn again after each so many.
_BATCH = 10


class Study:
    """Its figures come from the latest game backward, until it `is_done`."""

    def __init__(self, screen: "Screen", who: str) -> None:
        self._screen, self._app = screen, screen.app
        self._reports = Reports(self._app.library, Practice(self._app.library, who))
        # The person's games that have been analysed, oldest first, and what they show.
        self._games: list[tuple[Result, Report]] = []
        self._costs: dict[str, float] = {}
        self._trend: View | None = None
        self.is_done = self._lacks_lesson = False
        # The theme whose lesson is open, and its figures once they are known.
        self._theme = ""
        self._figures: tuple[int, int] | None = None
        screen.tasks.start(self._study(), "read")

    def view(self) -> "View":
        words = self._app.words
        return {
            "working": not self.is_done,
            "lacking": self._reports.is_short or self._lacks_lesson,
            "empty": self.is_done and not self._games and not self._reports.is_short,
            "trend": self._trend,
            "basis": view.basis(min(len(self._games), THEME_GAMES), self._costs, words),
            "themes": view.themes(self._costs, self._theme, self._figures, words),
            "training": training_switch(self._app),
        }

    def on_lesson(self, theme: str) -> None:
        self._screen.tasks.start(self._teach("" if theme == self._theme else theme), "lesson")

    async def _study(self) -> None:
        screen, reports = self._screen, self._reports
        await screen.work(reports.read())
        await make_reports(screen, reports, reports.games[-TREND_GAMES:][::-1], self._add)
        await make_reports(screen, reports, reports.untaken(), reports.take_mistakes)
        self.is_done = True
        self._sum_up()
        screen.storage_changed()
        if self._games and not self._theme:
            self.on_lesson(habits.costliest(self._costs)[0])

    def _add(self, result: "Result", report: "Report") -> None:
        self._games.insert(0, (result, report))
        if len(self._games) % _BATCH == 0:
            self._sum_up()

    def _sum_up(self) -> None:
        app, games = self._app, self._games
        self._costs = habits.costs([report for _, report in games[-THEME_GAMES:]]) if games else {}
        dated = [
            (app.host.local_day(result.date), report.percent)
            for result, report in games
            if result.kind == "plain"
        ]
        self._trend = view.trend(dated, len(games) - len(dated), app.words) if games else None

    async def _teach(self, theme: str) -> None:
        rules = puzzle_rules(self._app.library.lineup.rules)
        self._theme, self._figures = theme, None
        if theme:
            self._lacks_lesson = not await fetch_values(self._app, rules, asked=True)
            self._figures = None if self._lacks_lesson else lessons.figures(theme, rules)
