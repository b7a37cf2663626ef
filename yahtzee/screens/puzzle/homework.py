"""A person's finished games, their reports, and the mistakes in them that are to come back."""

from yahtzee.errors import Refusal
from yahtzee.practice.mistakes import game_mark, take_mistakes
from yahtzee.rules import match
from yahtzee.saves.order import in_order
from yahtzee.saves.practice import read_progress
from yahtzee.stats.analysis import Analysis, recall
from yahtzee.stats.days import day_number
from yahtzee.stats.history import History
from yahtzee.ui.values import fetch_values, has_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.saves.save import Save
    from yahtzee.screens.puzzle.learner import Learner
    from yahtzee.stats.report import Report
    from yahtzee.stats.result import Result
    from yahtzee.ui.app import App
    from yahtzee.ui.screen import Screen

#: Mistakes are taken from so many of a person's latest games.
RECENT_GAMES = 10


def today(app: "App") -> int:
    """The number of the local day."""
    return day_number(app.host.local_day(app.host.now()))


class Homework:
    """Works in the slices of `screen`."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen
        self._app = screen.app
        self._results: list[tuple[str, Result]] = []
        # Whether a report is missing because the strategy did not load.
        self.is_short = False

    async def read(self) -> None:
        """List every finished game of this device's people."""
        history = History(self._app.store, self._app.people)
        await self._screen.work(history.steps())
        self._results = history.results

    def games_of(self, learner: "Learner") -> "list[Result]":
        """Those that the person played with our dice, oldest first."""
        person = learner.person.id
        own = [each for who, each in self._results if who == person and each.kind != "pad"]
        return in_order(own, lambda each: (each.date, each.key, each.number))

    async def study(
        self, results: "list[Result]", take: "Callable[[Result, Report], None]"
    ) -> None:
        """Hand over each game's report, made if need be, unless it is gone or cannot be judged."""
        for rules in {result.rules for result in results}:
            await fetch_values(self._app, rules)
        await self._screen.work(self._study(results, take))

    async def gather(self, learner: "Learner") -> None:
        """Have the costly mistakes of that person's latest games come back."""
        app = self._app

        def take(result: "Result", report: "Report") -> None:
            save = self._save(result)
            if save:
                game = match.games_of(save.game)[result.number]
                take_mistakes(app.store, learner.owners, result, game, report, today(app))

        taken = read_progress(app.store, learner.owners).games
        recent = self.games_of(learner)[-RECENT_GAMES:]
        await self.study([result for result in recent if game_mark(result) not in taken], take)

    def _study(
        self, results: "list[Result]", take: "Callable[[Result, Report], None]"
    ) -> "Iterator[float]":
        app = self._app
        for done, result in enumerate(results):
            report = recall(app.store, result.key, result.number, result.player)
            can_judge = has_values(app, result.rules)
            self.is_short = self.is_short or not (report or can_judge)
            save = self._save(result) if can_judge and not report else None
            if save:
                analysis = Analysis(app.store, save, result.number)
                for share in analysis.steps([result.player]):
                    yield (done + share) / len(results)
                report = analysis.reports[result.player]
            if report:
                take(result, report)
            yield (done + 1) / len(results)

    def _save(self, result: "Result") -> "Save | None":
        """The save of `result`, unless another tab has deleted it or taken its end back."""
        try:
            save = self._app.shelf.read(result.key)
        except Refusal:
            return None
        games = match.games_of(save.game)[result.number : result.number + 1]
        return save if games and games[0].over and games[0].turns else None
