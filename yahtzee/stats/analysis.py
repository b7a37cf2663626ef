"""A game is analysed once: the review, the statistics and practice share the result.

    analysis = Analysis(store, save, number)      # has at once whatever is cached
    if analysis.lacks([player]) and await load_values(app, rules):
        await self.work(analysis.steps([player]))
    analysis.reports[player].accuracy

`recall` gives a cached report without opening the save, which is far quicker.
"""

from yahtzee.errors import Refusal
from yahtzee.library.form import Form, checksum, write_form
from yahtzee.library.order import in_order
from yahtzee.library.store import ANALYSES, GAMES
from yahtzee.rules import match
from yahtzee.stats.report import Report, report_of
from yahtzee.strategy.review import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yahtzee.library.digest import Result
    from yahtzee.library.save import Save
    from yahtzee.library.store import Store
    from yahtzee.rules import Rules
    from yahtzee.rules.game import Game

    # The mark of a game and the line of a report, by the game's number and the player.
    Lines = dict[tuple[int, int], tuple[str, str]]


class Analysis:
    """The finished game of that `number` in `save`, by default its latest, played with our dice.

    `reports` has one for each player analysed so far, by their place in the playing order.
    """

    def __init__(self, store: "Store", save: "Save", number: int = -1) -> None:
        self._store = store
        self._key, self._stored = save.key, save.stored
        self._games = match.games_of(save.game)
        self._number = number % len(self._games)
        self.game = self._games[self._number]
        self.reports: dict[int, Report] = {}
        self._mark = _mark(self.game)
        of, lines = _read(store, self._key)
        for (game, player), (mark, line) in lines.items():
            report = (
                _parse(line, self.game.rules)
                if (game, mark) == (self._number, self._mark)
                else None
            )
            if report and _fits(report, self.game, player):
                self.reports[player] = report
        if self.reports and of != checksum(self._stored):
            self._keep()

    def lacks(self, players: "Sequence[int]") -> "list[int]":
        """Those of `players` who have no report yet."""
        return [player for player in players if player not in self.reports]

    def steps(self, players: "Sequence[int]") -> "Iterator[float]":
        """Make the reports that are lacking, and yield the share done. It needs the strategy."""
        due = self.lacks(players)
        if due:
            review = Review(self.game, due)
            yield from review.steps()
            for player in due:
                self.reports[player] = report_of(review, player)
            self._keep()

    def _keep(self) -> None:
        """Cache the reports, with those of the save's other games that still hold."""
        store = self._store
        if store.get(GAMES + self._key) != self._stored:
            return
        marks = [_mark(game) for game in self._games]
        lines = _read(store, self._key)[1]
        for player, report in self.reports.items():
            lines[self._number, player] = (self._mark, report.line())
        body = [
            f"{number} {player} {mark} {line}\n"
            for (number, player), (mark, line) in in_order(lines.items())
            if marks[number : number + 1] == [mark]
        ]
        text = write_form("analysis", [("Of", checksum(self._stored))], "".join(body))
        store.cache(ANALYSES + self._key, text)


def recall(store: "Store", result: "Result") -> "Report | None":
    """The cached report of that result, if its save has not changed since."""
    (of, lines), place = _read(store, result.key), (result.number, result.player)
    if place not in lines or of != checksum(store.get(GAMES + result.key) or ""):
        return None
    return _parse(lines[place][1], result.rules)


def _read(store: "Store", key: str) -> "tuple[str, Lines]":
    """The checksum of the save that a cache was made from, and its lines; none if it is damaged."""
    lines: Lines = {}
    try:
        form = Form("analysis", store.get(ANALYSES + key) or "")
        for row in form.body.split("\n")[:-1]:
            number, player, mark, line = row.split(" ", 3)
            lines[abs(int(number)), abs(int(player))] = (mark, line)
    except (Refusal, ValueError):
        return "", {}
    return form.get("Of"), lines


def _parse(line: str, rules: "Rules") -> "Report | None":
    try:
        return Report(line, rules)
    except ValueError:
        return None


def _fits(report: Report, game: "Game", player: int) -> bool:
    """Whether that player is in `game`, and made each roll that `report` points to."""
    rolls = [len(turn.rolls) for turn in game.turns if turn.player == player]
    return bool(rolls) and all(slip.roll <= rolls[slip.round - 1] for slip in report.slips)


def _mark(game: "Game") -> str:
    """A checksum of all that a report depends on."""
    parts = [repr(game.rules)] + [f"{each.bot}{each.bot_from}" for each in game.setup.players]
    parts += [f"+{each.in_hand}/{each.rolls}" for each in game.setup.players if each.has_handicap]
    return checksum(" ".join(parts + [turn.line for turn in game.turns]))
