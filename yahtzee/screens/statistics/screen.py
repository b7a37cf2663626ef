"""Statistics of this device's own players."""

from yahtzee.rules import match
from yahtzee.screens.statistics.view import CHART_GAMES, statistics_view
from yahtzee.stats import spreadsheet
from yahtzee.stats.digest import Digests, one_for_each_game
from yahtzee.strategy.review import Review
from yahtzee.ui.screen import Screen
from yahtzee.ui.values import load_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.stats.digest import Digest
    from yahtzee.stats.result import Result
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class StatisticsScreen(Screen):
    """Reads every save's digest, then reviews the charted games that have no loss noted yet."""

    name = "statistics"
    is_tall = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._digests: list[Digest] = []
        # Every result, oldest first; then the person and the series that are on show.
        self._results: list[Result] = []
        self._person = ""
        self._series = ""
        self._cache = Digests(app.store)
        self._view: View = {"working": True, "report": None}

    def opened(self) -> None:
        self.tasks.start(self._open())

    def view(self) -> "View":
        return self._view

    def on_person(self, person: str) -> None:
        self._person, self._series = person, ""
        self._refresh()

    def on_series(self, series: str) -> None:
        self._series = series
        self._refresh()

    def on_export(self, dialect: str) -> None:
        app = self.app
        lines = spreadsheet.lines(self._results, dialect, app.words, app.host.local_day)
        app.host.download(f"yahtzee-{app.host.local_day(app.host.now())}.csv", lines)

    def _read(self) -> "Iterator[float]":
        for digest, progress in self._cache.each(self.app.shelf.keys()):
            self._digests.append(digest)
            yield progress
        self._digests = one_for_each_game(self._digests)
        self._results = [result for digest in self._digests for result in digest.results]

    async def _open(self) -> None:
        await self.work(self._read())
        self._refresh()

    def _refresh(self) -> None:
        self.tasks.start(self._show(), "show")

    async def _show(self) -> None:
        if self._results:
            self._person = self._person or _commonest([r.person for r in self._results])
            own = [r.series for r in self._results if r.person == self._person]
            self._series = self._series or _commonest(own)
        shown = self._draw()
        due = [r for r in shown[-CHART_GAMES:] if r.loss is None and r.kind != "pad"]
        if due and await load_values(self.app, due[0].rules):
            await self.work(self._review(due))
            self._draw()

    def _draw(self) -> "list[Result]":
        """Work out the view, and give the results of the chosen person in the chosen series."""
        chosen = (self._person, self._series)
        shown = [r for r in self._results if (r.person, r.series) == chosen]
        report = statistics_view(self.app, self._digests, self._results, shown)
        self._view = {"working": False, "report": report}
        return shown

    def _review(self, due: "list[Result]") -> "Iterator[float]":
        digests = {digest.key: digest for digest in self._digests}
        for done, result in enumerate(due):
            digest = digests[result.key]
            if not self._cache.is_current(digest):
                # Another tab has changed or deleted that game.
                self._results.remove(result)
                continue
            game = match.games_of(self.app.shelf.read(digest.key).game)[result.number]
            review = Review(game, [result.player])
            for share in review.steps():
                yield (done + share) / len(due)
            result.loss = review.players[result.player].loss_per_choice
            self._cache.keep(digest)


def _commonest(values: list[str]) -> str:
    return max([(values.count(value), value) for value in set(values)])[1]
