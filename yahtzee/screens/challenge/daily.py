"""The end of a daily challenge: the streak, the expert's total, and a grid to share."""

from yahtzee.play import challenges
from yahtzee.stats.analysis import Analysis
from yahtzee.stats.daily import Days
from yahtzee.strategy.playout import play_out
from yahtzee.ui.parts import name_of
from yahtzee.ui.scores import marked
from yahtzee.ui.values import fetch_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.play.referee import Referee
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

# A round's square, by the most points that its choices may have given up.
_SQUARES = ((1.0, "🟩"), (4.0, "🟨"))
_COSTLY = "🟥"


class DailyResult:
    """For the finished daily challenge on `table`."""

    def __init__(self, table: "Screen", referee: "Referee") -> None:
        self._table = table
        self._referee = referee
        self._expert: int | None = None
        self._grid = ""
        self.count_days()

    def count_days(self) -> None:
        """Read the streak, and what there is to play next."""
        app = self._table.app
        days = Days(app.library, app.people.get(self._referee.save.seats[0].who))
        self._streak = days.streak()
        self._is_late = days.state(challenges.day_of(self._referee.game)) == "late"
        self._is_due = days.state(days.today) in ("new", "begun")

    async def work_out(self) -> None:
        """Find the expert's total and the grid. Without the values, there are neither."""
        table = self._table
        if await fetch_values(table.app, self._referee.game.rules):
            await table.work(self._steps())

    def view(self) -> "View":
        words = self._table.app.words
        return {
            "days": self._streak,
            "streak": words("daily.streak", count=self._streak),
            "late": self._is_late,
            "expert": "" if self._expert is None else words("daily.expert", count=self._expert),
            "grid": self._grid,
            "is_due": self._is_due,
            "is_done": not self._is_due,
        }

    def text(self) -> str:
        """What is shared. It gives no die and no box away."""
        game, words = self._referee.game, self._table.app.words
        is_unnamed = self._table.app.people.is_unnamed(game.setup.players[0].name)
        score = words("result.points", count=game.totals[0])
        score = score if is_unnamed else f"{name_of(game, 0)} · {score}"
        lines = [
            f"Yahtzee · {self._referee.way.label(game, words)}",
            marked(score, game, 0, words),
            self._grid,
            words("daily.streak", count=self._streak) if self._streak else "",
        ]
        return "\n".join(filter(None, lines))

    def _steps(self) -> "Iterator[float]":
        table = self._table
        analysis = Analysis(table.app.library.store, self._referee.save)
        for share in analysis.steps([0]):
            yield share / 2
        self._grid = "".join([_square(loss) for loss in analysis.reports[0].losses])
        for position in play_out(self._referee.game.restart(), "expert"):
            self._expert = position.totals[0] if position.over else None
            yield (1 + len(position.turns) / position.rules.rounds) / 2


def _square(loss: float) -> str:
    return ([square for most, square in _SQUARES if loss < most] + [_COSTLY])[0]
