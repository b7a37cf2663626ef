"""The tab of a person's results."""

from yahtzee.draws import draw_id
from yahtzee.library.order import in_order
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.play import challenges
from yahtzee.play.new_game import deal, deal_pad
from yahtzee.rules import BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.screens.progress.results_view import Choice, results_view
from yahtzee.stats import spreadsheet
from yahtzee.stats.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

# While the saves are being read, the figures so far are drawn this often.
_REDRAW_TIME = 1_000


class Results:
    """It opens on all their games at once, and fills in as the saves are read.

    With nobody chosen, it is about me, or else whoever has played most. It `tells` which.
    """

    def __init__(self, screen: "Screen", who: str, tells: "Callable[[str], None]") -> None:
        self._screen, self._app, self._tells = screen, screen.app, tells
        self._history = History(self._app.library, keeps_results=False)
        self._reading: int | None = len(self._app.library.games.keys("\nState: finished\n"))
        self.choose(who)
        screen.tasks.start(screen.work(self._read()), "read")

    def view(self) -> "View":
        return self._view

    def choose(self, who: str) -> None:
        self._chosen, self._choice = who, Choice(who)
        self._draw()

    def on_rules(self, rules: str) -> None:
        self._choice.rules = rules
        self._draw()

    def on_kind(self, kind: str) -> None:
        self._choice.kind = kind
        self._draw()

    def on_rematch(self, rival: str) -> None:
        """Another game, played as their last one was."""
        app, person = self._app, self._choice.person
        rivalry = self._history.rivalries[person, rival]
        library, rules = app.library, rivalry.rules or BOOKLET
        if rivalry.way == "dice":
            own = app.people.get(person)
            app.play(challenges.attempt(library, app.words, own, draw_id(app.host), rules))
            return
        where = AWAY if rivalry.way == "link" else HERE
        seats = [Seat(HERE, person), Seat(rival) if rival in LEVELS else Seat(where, rival)]
        app.play((deal_pad if rivalry.way == "pad" else deal)(library, app.words, seats, rules))

    def on_export(self, dialect: str) -> None:
        self._screen.tasks.start(self._export(dialect), "export")

    def _draw(self) -> None:
        # How many games each person has finished, by their id.
        self.games: dict[str, int] = {}
        for (who, _, _), tally in self._history.tallies.items():
            if not self._app.people.get(who).is_removed:
                self.games[who] = self.games.get(who, 0) + tally.games
        me = self._app.library.lineup.me.id
        ranked = [(who == me, count, who) for who, count in self.games.items()]
        self._choice.person = self._chosen or (max(ranked)[2] if ranked else me)
        self._tells(self._choice.person)
        self._view = results_view(self._app, self._history, self._choice, self._reading)

    def _read(self) -> "Iterator[float]":
        app = self._app
        due = app.host.ticks() + _REDRAW_TIME / 4
        for progress in self._history.steps():
            if app.host.ticks() > due:
                self._draw()
                due = app.host.ticks() + _REDRAW_TIME
            yield progress
        self._reading = None
        self._draw()

    async def _export(self, dialect: str) -> None:
        app = self._app
        pieces: list[str] = []
        history = History(app.library)
        await self._screen.work(history.steps())
        people = app.people
        results = [
            (people.label(people.get(who), app.words), each) for who, each in history.results
        ]
        results = in_order(results, lambda pair: (pair[1].date, pair[1].key, pair[1].number))

        def steps() -> "Iterator[float]":
            for line in spreadsheet.lines(results, dialect, app.words, app.host.local_day):
                pieces.append(line)
                yield len(pieces) / (len(results) + 1)

        await self._screen.work(steps())
        app.host.download(f"yahtzee-{app.host.local_day(app.host.now())}.csv", pieces)
