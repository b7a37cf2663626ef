"""Sums and means."""

from yahtzee.rules.dice import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.digest import Result

RECENT_GAMES = 30
# Fair dice pass this value of chi-square (5 degrees of freedom) 1 time in 100. The test needs five
# of each face to be expected.
_RARE_CHI_SQUARE = 15.086
_FEWEST_DICE = 30


class Tally:
    """Sums over one person's results on a sheet of so many `boxes`, less any points in hand.

    `contests` are the games that had a rival. `best` is 0 while every game had a handicap.
    """

    def __init__(self, boxes: int) -> None:
        self.games = self.wins = self.contests = self.best = self.points = 0
        self.upper_bonuses = self.yahtzees = 0
        self.boxes = [0] * boxes
        # The date, the number in its match and the total of the latest games, oldest first.
        self.recent: list[tuple[str, int, int]] = []

    def add(self, result: "Result") -> None:
        """Count one more game."""
        sheet, total = result.sheet, result.total - result.sheet.in_hand
        self.games += 1
        self.wins += result.outcome == "won"
        self.contests += result.outcome != "alone"
        self.best = max(self.best, 0 if result.has_handicap else total)
        self.points += total
        self.upper_bonuses += bool(sheet.upper_bonus)
        self.yahtzees += bool(sheet.at("yahtzee"))
        self.boxes = [points + (more or 0) for points, more in zip(self.boxes, sheet.points)]
        self._note((result.date, result.number, total))

    def join(self, other: "Tally") -> None:
        """Count all of the games of `other` too."""
        for name in ("games", "wins", "contests", "points", "upper_bonuses", "yahtzees"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.best = max(self.best, other.best)
        self.boxes = [points + more for points, more in zip(self.boxes, other.boxes)]
        for game in other.recent:
            self._note(game)

    def _note(self, game: tuple[str, int, int]) -> None:
        at = len(self.recent)
        while at and self.recent[at - 1] > game:
            at -= 1
        self.recent.insert(at, game)
        del self.recent[:-RECENT_GAMES]


class Fairness:
    """Each face's `counts`. A fair die's is within `margin` of `expected` 19 times in 20."""

    def __init__(self, counts: list[int]) -> None:
        self.counts = counts
        self.dice = sum(self.counts)
        share = 1 / len(FACES)
        self.expected = self.dice * share
        self.margin = 1.96 * (self.dice * share * (1 - share)) ** 0.5
        spread = sum([(count - self.expected) ** 2 for count in self.counts])
        self.is_rare = self.dice >= _FEWEST_DICE and spread / self.expected > _RARE_CHI_SQUARE
