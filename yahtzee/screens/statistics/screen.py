"""Statistics of this device's own players."""

from yahtzee.rules import match
from yahtzee.screens.statistics.view import CHART_GAMES, statistics_view
from yahtzee.stats import spreadsheet
from yahtzee.stats.digest import Digests, one_for_each_game
from yahtzee.strategy.review import Review
from yahtzee.ui.screen import Screen
from yahtzee.ui.values import with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.stats.digest import Digest
    from yahtzee.stats.result import Result
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class Statistics(Screen):
    """Reads every save's digest, then reviews the charted games that have no loss noted yet."""

    name = "statistics"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.digests: list[Digest] = []
        # Every result, oldest first; then the person and the series that are on show.
        self.results: list[Result] = []
        self.person = ""
        self.series = ""
        self._cache = Digests(app.store)
        self._view: View = {"working": True, "report": None}
        self._reviewing = False

    @property
    def shown(self) -> "list[Result]":
        """The results of the chosen person in the chosen series."""
        return [r for r in self.results if r.person == self.person and r.series == self.series]

    def opened(self) -> None:
        self.app.work(self, self._read(), self._refresh)

    def view(self) -> "View":
        return self._view

    def on_person(self, person: str) -> None:
        self.person, self.series = person, ""
        self._refresh()

    def on_series(self, series: str) -> None:
        self.series = series
        self._refresh()

    def on_export(self, dialect: str) -> None:
        app = self.app
        lines = spreadsheet.lines(self.results, dialect, app.words, app.host.local_day)
        app.host.download(f"yahtzee-{app.host.local_day(app.host.now())}.csv", lines)

    def _read(self) -> "Iterator[float]":
        for digest, progress in self._cache.each(self.app.shelf.keys()):
            self.digests.append(digest)
            yield progress
        self.digests = one_for_each_game(self.digests)
        self.results = [result for digest in self.digests for result in digest.results]

    def _refresh(self) -> None:
        if self.results:
            self.person = self.person or _commonest([r.person for r in self.results])
            own = [r.series for r in self.results if r.person == self.person]
            self.series = self.series or _commonest(own)
        self._view = {"working": False, "report": statistics_view(self)}
        due = [r for r in self.shown[-CHART_GAMES:] if r.loss is None and r.kind != "pad"]
        if not due or self._reviewing:
            return

        def finish() -> None:
            self._reviewing = False
            self._refresh()

        def begin(ready: bool) -> None:
            if ready:
                self.app.work(self, self._review(due), finish)

        self._reviewing = True
        with_values(self.app, due[0].rules, begin)

    def _review(self, due: "list[Result]") -> "Iterator[float]":
        asked = (self.person, self.series)
        digests = {digest.key: digest for digest in self.digests}
        for done, result in enumerate(due):
            digest = digests[result.key]
            if not self._cache.is_current(digest):
                # Another tab has changed or deleted that game.
                self.results.remove(result)
                continue
            game = match.games_of(self.app.shelf.read(digest.key).game)[result.number]
            review = Review(game, [result.player])
            for share in review.steps():
                yield (done + share) / len(due)
            result.loss = review.players[result.player].loss_per_choice
            self._cache.keep(digest)
            if asked != (self.person, self.series):
                return


def _commonest(values: list[str]) -> str:
    return max([(values.count(value), value) for value in set(values)])[1]
