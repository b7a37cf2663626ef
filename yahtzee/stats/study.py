"""All that the review works out: the timeline, the chart's figures, and the players' reports."""

from yahtzee.library.order import in_order
from yahtzee.library.save import Save
from yahtzee.library.seat import UNKNOWN, Seat
from yahtzee.rules import match
from yahtzee.rules.game import Game
from yahtzee.rules.player import Player
from yahtzee.stats.analysis import Analysis
from yahtzee.stats.timeline import Timeline
from yahtzee.strategy import chances, outlook
from yahtzee.strategy.playout import play_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library.games import Games
    from yahtzee.rules.sheet import Sheet
    from yahtzee.stats.report import Report

#: What the chart shows: the totals so far, the expected totals, or the chances to win.
TOTALS, EXPECTED, CHANCES = "totals", "expected", "chances"


class Study:
    """The study of `game`, which is one of those in `save` unless that has changed since.

    A finished challenge stands beside the other finished games on its dice, then the expert's.
    `people` counts the columns before the expert's. `points` are those of the chart of that `kind`.
    """

    def __init__(self, games: "Games", save: Save | None, game: Game) -> None:
        self.game = game
        # Only a finished game is judged: until then, a review would be a hint that leaves no mark.
        is_played = game.over and bool(game.turns)
        self.is_judged = is_played and game.setup.is_standard
        self.has_no_table = is_played and not self.is_judged
        number = len(match.games_of(game)) - 1
        saved = match.games_of(save.game)[number : number + 1] if save else ()
        if not save or [each.moves for each in saved] != [game.moves]:
            save = Save(game, (Seat(UNKNOWN),) * len(game.sheets), "")
        others = games.on_same_dice(game.setup.seed, game.rules) if self.is_judged else []
        self.saves = [save] + [each for each in others if each.key != save.key and each.game.over]
        self.on_same_dice = self.is_judged and bool(game.setup.seed)
        self._games = [game] + [each.game for each in self.saves[1:]]
        self._analyses = [Analysis(games.store, each, number) for each in self.saves]
        self.timeline = Timeline(self._games)
        self.people = len(self.timeline.columns)
        self.kind = TOTALS
        self.points: list[list[float]] = []

    @property
    def is_a_race(self) -> bool:
        """Whether the chance to win means something: several played, each on their own dice."""
        return self.is_judged and len(self.game.sheets) > 1

    def own_column(self) -> int:
        """The first sheet that was played on this device, or else the first of all."""
        seats, setup = self.saves[0].seats, self.game.setup
        own = [setup.index_of(index) for index, seat in enumerate(seats) if seat.is_here]
        return min(own) if own else 0

    def ranking(self) -> "list[int]":
        """The columns that could win, the highest total first. A second attempt wins nothing."""
        columns = self.timeline.columns
        fair = [at for at in range(self.people) if not columns[at].game.setup.retry]
        return in_order(fair, lambda at: -columns[at].total)

    def report(self, column: int) -> "Report | None":
        """The report of that column, if it has been made."""
        if column >= self.people:
            return None
        analysis, player = self._place(column)
        return analysis.reports.get(player)

    def plain_steps(self) -> "Iterator[float]":
        """What needs no strategy."""
        self.kind, self.points = TOTALS, []
        return self.timeline.trace(_totals, self.points)

    def steps(self, columns: "list[int]", with_chances: bool) -> "Iterator[float]":
        """Judge those columns and the first two of the ranking, and trace the chart."""
        if self.on_same_dice:
            for share in self._play_expert():
                yield share / 4
        for share in self.judge(columns + self.ranking()[:2]):
            yield 1 / 4 + share * 2 / 3
        self.kind, self.points = CHANCES if with_chances else EXPECTED, []
        measure = self._chances if with_chances else self._expected
        for share in self.timeline.trace(measure, self.points):
            yield 11 / 12 + share / 12

    def judge(self, columns: "list[int]") -> "Iterator[float]":
        """Make the reports that those columns lack."""
        places = [self._place(column) for column in set(columns)]
        for done, analysis in enumerate(self._analyses):
            for share in analysis.steps([player for each, player in places if each is analysis]):
                yield (done + share) / len(self._analyses)

    def _place(self, column: int) -> "tuple[Analysis, int]":
        return (self._analyses[column], 0) if self.on_same_dice else (self._analyses[0], column)

    def _play_expert(self) -> "Iterator[float]":
        setup = self.game.setup.replace(players=(Player("", "expert"),), retry=False)
        for position in play_out(Game(setup), "expert"):
            yield len(position.turns) / setup.rules.rounds
        self.timeline = Timeline(self._games + [position])

    def _chances(self, sheets: "tuple[Sheet, ...]", player: int) -> "list[float]":
        return chances(Game(self.game.setup, sheets, player))

    def _expected(self, sheets: "tuple[Sheet, ...]", _: int) -> "list[float]":
        return [outlook.expected_total(sheet) for sheet in sheets]


def _totals(sheets: "tuple[Sheet, ...]", _: int) -> "list[float]":
    return [sheet.total for sheet in sheets]
