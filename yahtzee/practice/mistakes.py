"""Which of a game's mistakes come back as puzzles."""

from yahtzee.practice.puzzle import code_of, moment
from yahtzee.saves.form import checksum
from yahtzee.saves.practice import read_progress, write_progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.saves.store import Store
    from yahtzee.stats.report import Report
    from yahtzee.stats.result import Result

LEAST_COST = 2.0
MOST_FROM_A_GAME = 3


def game_mark(result: "Result") -> str:
    """What tells that game from others, on any device, whichever copy of it is counted."""
    return checksum(f"{result.key.partition('.')[0]} {result.number} {result.player}")


def take_mistakes(
    store: "Store", owners: "list[str]", result: "Result", game: "Game", report: "Report", day: int
) -> None:
    """Add the costliest mistakes of `report` to a person's progress, and note the game."""
    progress = read_progress(store, owners)
    for slip in report.slips[:MOST_FROM_A_GAME]:
        if slip.cost >= LEAST_COST:
            progress.add(code_of(moment(game, result.player, slip.round, slip.roll)[0]), day)
    progress.games.append(game_mark(result))
    write_progress(store, owners, progress)
