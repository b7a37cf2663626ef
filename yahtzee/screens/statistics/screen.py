"""Statistics of this device's own people."""

from yahtzee.draws import draw_id
from yahtzee.library.order import in_order
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.play import challenges
from yahtzee.play.new_game import deal, deal_pad
from yahtzee.rules import BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.screens.statistics.view import Choice, statistics_view
from yahtzee.stats import spreadsheet
from yahtzee.stats.history import History
from yahtzee.ui.picks import Namesakes
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.ui import View

# While the saves are being read, the figures so far are drawn this often.
_REDRAW_TIME = 1_000


class StatisticsScreen(Screen):
    """Opens on one person and all their games, at once, and fills in as the saves are read."""

    name = "statistics"
    is_tall = True

    def opened(self) -> None:
        self._choice = Choice(self.app.library.lineup.me.id)
        self._namesakes = Namesakes(self.app)
        self.parts = (self._namesakes,)
        self._people: object = None

    def came_to_front(self) -> None:
        """People may have been merged or removed meanwhile."""
        if self.app.people.everyone is not self._people:
            self.storage_changed()

    def storage_changed(self) -> None:
        self._people = self.app.people.everyone
        self._history = History(self.app.library, keeps_results=False)
        self._finished = len(self.app.library.games.keys("\nState: finished\n"))
        self._is_whole = False
        self._draw()
        self.tasks.start(self.work(self._read()), "read")

    def view(self) -> "View":
        return dict(self._view, namesakes=self._namesakes.view())

    def on_person(self, person: str) -> None:
        self._choice = Choice(person)
        self._draw()

    def on_rules(self, rules: str) -> None:
        self._choice.rules = rules
        self._draw()

    def on_kind(self, kind: str) -> None:
        self._choice.kind = kind
        self._draw()

    def on_rematch(self, rival: str) -> None:
        """Another game, played as their last one was."""
        app, person = self.app, self._choice.shown
        rivalry = self._history.rivalries[person, rival]
        library, rules = app.library, rivalry.rules or BOOKLET
        if rivalry.way == "dice":
            own = app.people.get(person)
            app.play(challenges.attempt(library, app.words, own, draw_id(app.host), rules))
            return
        where = AWAY if rivalry.way == "link" else HERE
        seats = [Seat(HERE, person), Seat(rival) if rival in LEVELS else Seat(where, rival)]
        app.play((deal_pad if rivalry.way == "pad" else deal)(library, app.words, seats, rules))

    def on_progress(self) -> None:
        self.app.open("progress", self._choice.shown)

    def on_export(self, dialect: str) -> None:
        self.tasks.start(self._export(dialect), "export")

    def _draw(self) -> None:
        reading = None if self._is_whole else self._finished
        self._view = statistics_view(self.app, self._history, self._choice, reading)

    def _read(self) -> "Iterator[float]":
        app = self.app
        due = app.host.ticks() + _REDRAW_TIME / 4
        for progress in self._history.steps():
            if app.host.ticks() > due:
                self._draw()
                due = app.host.ticks() + _REDRAW_TIME
            yield progress
        self._is_whole = True
        self._draw()

    async def _export(self, dialect: str) -> None:
        app = self.app
        pieces: list[str] = []
        history = History(app.library)
        await self.work(history.steps())
        people = app.people
        results = [
            (people.label(people.get(who), app.words), each) for who, each in history.results
        ]
        results = in_order(results, lambda pair: (pair[1].date, pair[1].key, pair[1].number))

        def steps() -> "Iterator[float]":
            for line in spreadsheet.lines(results, dialect, app.words, app.host.local_day):
                pieces.append(line)
                yield len(pieces) / (len(results) + 1)

        await self.work(steps())
        app.host.download(f"yahtzee-{app.host.local_day(app.host.now())}.csv", pieces)
