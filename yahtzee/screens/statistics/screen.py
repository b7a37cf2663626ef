"""Statistics of this device's own people."""

from yahtzee.people import changes
from yahtzee.play import challenges
from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import deal, deal_pad, named
from yahtzee.rules import BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.saves.lineup import Entrant
from yahtzee.saves.order import in_order
from yahtzee.saves.seat import AWAY, HERE
from yahtzee.screens.statistics.view import Choice, statistics_view
from yahtzee.stats import spreadsheet
from yahtzee.stats.history import History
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
        app = self.app
        usual = challenges.challenger(app.shelf, app.people, app.words)
        self._choice = Choice(app.people.of(app.people.handle_of(usual)).id)
        self._stamp: object = None

    def came_to_front(self) -> None:
        """People may have been merged or removed meanwhile."""
        stamp = self.app.store.get("people") or ""
        if stamp != self._stamp:
            self.storage_changed()

    def storage_changed(self) -> None:
        self._history = History(self.app.store, self.app.people, keeps_results=False)
        self._finished = len(self.app.shelf.holding("\nState: finished\n"))
        self._is_whole = False
        self._draw()
        self.tasks.start(self.work(self._read()), "read")

    def view(self) -> "View":
        return self._view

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
        own, rules = self._entrant(person, HERE), rivalry.rules or BOOKLET
        if rivalry.way == "dice":
            app.play(challenges.attempt(app.shelf, app.host, own, draw_id(app.host), rules))
            return
        kind = AWAY if rivalry.way == "link" else HERE
        other = Entrant(rival) if rival in LEVELS else self._entrant(rival, kind)
        entrants = named([own, other], app.words)
        app.play((deal_pad if rivalry.way == "pad" else deal)(app.host, entrants, rules))

    def on_progress(self) -> None:
        self.app.open("progress", self._choice.shown)

    def on_export(self, dialect: str) -> None:
        self.tasks.start(self._export(dialect), "export")

    def _entrant(self, person_id: str, kind: str) -> Entrant:
        person = self.app.people.of(person_id)
        return Entrant(
            kind, self.app.people.in_language(person.name, self.app.words), person.number
        )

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
        if not all(app.people.knows(key[0]) for key in self._history.tallies):
            yield from changes.discover(app.people, app.shelf)
        self._is_whole, self._stamp = True, app.store.get("people") or ""
        self._draw()

    async def _export(self, dialect: str) -> None:
        app = self.app
        pieces: list[str] = []
        history = History(app.store, app.people)
        await self.work(history.steps())
        people = {person.id: app.people.label(person, app.words) for person in app.people.present}
        results = [(people[who], each) for who, each in history.results if who in people]
        results = in_order(results, lambda pair: (pair[1].date, pair[1].key, pair[1].number))

        def steps() -> "Iterator[float]":
            for line in spreadsheet.lines(results, dialect, app.words, app.host.local_day):
                pieces.append(line)
                yield len(pieces) / (len(results) + 1)

        await self.work(steps())
        app.host.download(f"yahtzee-{app.host.local_day(app.host.now())}.csv", pieces)
