"""Sums and means."""

from yahtzee.rules.dice import FACES
from yahtzee.rules.scoring import BOXES, INDEX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.stats.result import Result

# Fair dice pass this value of chi-square (5 degrees of freedom) 1 time in 100. The test needs five
# of each face to be expected.
_RARE_CHI_SQUARE = 15.086
_FEWEST_DICE = 30


class Summary:
    """Of one or more results. `contests` are the games with a rival; rates are shares of games."""

    def __init__(self, results: "list[Result]") -> None:
        sheets = [result.sheet for result in results]
        outcomes = [result.outcome for result in results]
        count = self.games = len(results)
        self.wins = outcomes.count("won")
        self.contests = count - outcomes.count("alone")
        self.best = max([sheet.total for sheet in sheets])
        self.mean = sum([sheet.total for sheet in sheets]) / count
        self.upper_bonus_rate = len([sheet for sheet in sheets if sheet.upper_bonus]) / count
        self.yahtzee_rate = len([s for s in sheets if s.points[INDEX["yahtzee"]]]) / count
        self.boxes = [
            sum([sheet.points[index] or 0 for sheet in sheets]) / count
            for index in range(len(BOXES))
        ]


class Fairness:
    """Each face's `counts`. A fair die's is within `margin` of `expected` 19 times in 20."""

    def __init__(self, tallies: list[list[int]]) -> None:
        self.counts = [sum([tally[face - 1] for tally in tallies]) for face in FACES]
        self.dice = sum(self.counts)
        share = 1 / len(FACES)
        self.expected = self.dice * share
        self.margin = 1.96 * (self.dice * share * (1 - share)) ** 0.5
        spread = sum([(count - self.expected) ** 2 for count in self.counts])
        self.is_rare = self.dice >= _FEWEST_DICE and spread / self.expected > _RARE_CHI_SQUARE
