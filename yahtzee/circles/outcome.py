"""All that a family hears of a game: when it ended, on which sheet, and each member's total.

2031-04-09 18:30 k3f9x2m1qa7c=231,p0d8s7w6e5r4=198h yahtzee
"""

from yahtzee.library.digest import MIXED
from yahtzee.library.form import checksum
from yahtzee.rules.names import is_number
from yahtzee.rules.seed import is_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.library.digest import Result

# After a total: it was made with hints or by a bot; it was made with a head start.
_HELPED, _FAVOURED = "h", "f"


class Outcome:
    """It is another device's word: unless it `is_valid`, it counts for nothing.

    `totals` and `marks` are by the member that each id is `resolved` to.
    """

    def __init__(self, text: str, resolved: "Callable[[str], str]") -> None:
        self.day, _, players, self.sheet = (text.split(" ", 3) + ["", "", ""])[:4]
        self.totals: dict[str, int] = {}
        self.marks: dict[str, str] = {}
        for player in players.split(","):
            id_, _, marked = player.partition("=")
            total, member = marked.rstrip(_HELPED + _FAVOURED), resolved(id_)
            if is_number(total, 5):
                self.totals[member], self.marks[member] = int(total), marked[len(total) :]
        self.is_valid = len(self.totals) > 1 and is_daily(self.day) and bool(self.sheet)
        self.best = max(self.totals.values()) if self.is_valid else 0

    def is_helped(self, member: str) -> bool:
        return _HELPED in self.marks[member]


def write_outcome(day: str, ids: list[str], results: "list[Result]") -> str:
    """The opposite of `Outcome`. `day` is the local one, and the time is in UTC."""
    players = sorted([f"{id_}={each.total}{_marks(each)}" for id_, each in zip(ids, results)])
    rules = results[0].rules
    sheet = f"{checksum(rules.text)} {rules.house}" if rules.house else rules.sheet
    return f"{day} {results[0].date[11:16]} {','.join(players)} {sheet}"


def _marks(result: "Result") -> str:
    is_helped = result.kind == "helped" or result.filled_by == MIXED
    return _HELPED * is_helped + _FAVOURED * result.has_handicap
