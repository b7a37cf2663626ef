"""A person's finished games, their reports, and the mistakes in them that are to come back."""

from yahtzee.errors import Refusal
from yahtzee.practice.days import day_number
from yahtzee.practice.mistakes import game_mark, take_mistakes
from yahtzee.rules import match
from yahtzee.saves.practice import read_progress
from yahtzee.stats.analysis import Analysis, recall
from yahtzee.stats.digest import Digests, one_for_each_game
from yahtzee.ui.values import fetch_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.saves.save import Save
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
    """Works in the slices of `screen`. `results` are those played with our dice, oldest first."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen
        self._app = screen.app
        self.results: list[Result] = []
        # Whether a report is missing because the strategy did not load.
        self.is_short = False

    async def read(self) -> None:
        """List every finished game of this device's people."""
        await self._screen.work(self._read())

    async def report(self, result: "Result") -> "Report | None":
        """The report of that game, made if need be. None if it is gone or cannot be judged."""
        app = self._app
        report = recall(app.store, result.key, result.number, result.player)
        if report:
            await app.host.sleep(0)
            return report
        if not await fetch_values(app, result.rules):
            self.is_short = True
            return None
        save = self._save(result)
        if not save:
            return None
        analysis = Analysis(app.store, save, result.number)
        await self._screen.work(analysis.steps([result.player]))
        return analysis.reports[result.player]

    async def gather(self, person: str, results: "list[Result]") -> None:
        """Have the costly mistakes of the latest of that person's `results` come back."""
        app = self._app
        for result in results[-RECENT_GAMES:]:
            mark = game_mark(result)
            if mark not in read_progress(app.store, person).games:
                report = await self.report(result)
                save = self._save(result)
                if report and save:
                    game = match.games_of(save.game)[result.number]
                    take_mistakes(app.store, person, result, game, report, today(app))

    def _read(self) -> "Iterator[float]":
        digests = []
        for digest, progress in Digests(self._app.store).each(self._app.shelf.keys()):
            digests.append(digest)
            yield progress
        results = [result for digest in one_for_each_game(digests) for result in digest.results]
        self.results = [result for result in results if result.kind != "pad"]

    def _save(self, result: "Result") -> "Save | None":
        """The save of `result`, unless another tab has deleted it or taken its end back."""
        try:
            save = self._app.shelf.read(result.key)
        except Refusal:
            return None
        games = match.games_of(save.game)[result.number : result.number + 1]
        return save if games and games[0].over and games[0].turns else None
