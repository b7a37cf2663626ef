"""A person's finished games, their reports, and the mistakes in them that are to come back."""

from yahtzee.library.form import checksum
from yahtzee.library.games import name_in
from yahtzee.library.order import in_order
from yahtzee.practice.puzzle import code_of, moment
from yahtzee.practice.sitting import today
from yahtzee.rules import match
from yahtzee.stats.analysis import Analysis, recall
from yahtzee.stats.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.library import Library
    from yahtzee.library.digest import Result
    from yahtzee.library.practice import Practice
    from yahtzee.library.save import Save
    from yahtzee.rules import Rules
    from yahtzee.stats.report import Report

#: Mistakes are taken from so many of a person's latest games: a few from each, if they cost enough.
RECENT_GAMES, MOST_FROM_A_GAME, LEAST_COST = 10, 3, 2.0


class Reports:
    """For whoever has that `practice`. Once `read`, `games` can be judged, oldest first.

    `is_short` says that a report is missing because the strategy did not load.
    """

    def __init__(self, library: "Library", practice: "Practice") -> None:
        self._library = library
        self._practice = practice
        self.games: list[Result] = []
        self.is_short = False

    def read(self) -> "Iterator[float]":
        """List their games, and yield the progress."""
        history = History(self._library)
        yield from history.steps()
        person = self._library.people.get(self._practice.who).id
        own = [each for who, each in history.results if who == person and each.can_be_judged]
        self.games = in_order(own, lambda each: (each.date, each.key, each.number))

    def make(
        self,
        results: "list[Result]",
        loaded: "list[Rules]",
        take: "Callable[[Result, Report], None]",
    ) -> "Iterator[float]":
        """Hand over each game's report. Unless it is cached, its rules must be `loaded`."""
        store = self._library.store
        for done, result in enumerate(results):
            report = recall(store, result)
            self.is_short = self.is_short or not (report or result.rules in loaded)
            for save in self._save(result) if result.rules in loaded and not report else ():
                analysis = Analysis(store, save, result.number)
                for share in analysis.steps([result.player]):
                    yield (done + share) / len(results)
                report = analysis.reports[result.player]
            if report:
                take(result, report)
            yield (done + 1) / len(results)

    def untaken(self) -> "list[Result]":
        """The latest games on the puzzles' sheet, less those whose mistakes were taken."""
        taken = self._practice.read().taken
        games = [result for result in self.games if result.rules.is_classic]
        return [result for result in games[-RECENT_GAMES:] if _mark(result) not in taken]

    def take_mistakes(self, result: "Result", report: "Report") -> None:
        """Have the costliest mistakes of that game come back as puzzles."""
        progress, day = self._practice.read(), today(self._library.host)
        for save in self._save(result):
            game = match.games_of(save.game)[result.number]
            for slip in report.slips[:MOST_FROM_A_GAME]:
                if slip.cost >= LEAST_COST:
                    progress.add(
                        code_of(moment(game, result.player, slip.round, slip.roll)[0]), day
                    )
            progress.taken[_mark(result)] = day
            self._practice.write(progress)

    def _save(self, result: "Result") -> "list[Save]":
        """The save of `result`, unless another tab has deleted it or taken its end back."""
        return [
            save
            for save in self._library.games.readable([result.key])
            for game in match.games_of(save.game)[result.number : result.number + 1]
            if game.over and game.turns
        ]


def _mark(result: "Result") -> str:
    """What tells that game from others, on any device, whichever copy of it is counted."""
    return checksum(f"{name_in(result.key)} {result.number} {result.player}")
