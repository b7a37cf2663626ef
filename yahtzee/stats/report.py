"""What the analysis of a game says of one player, as plain figures that fit on a line."""

from yahtzee.rules.dice import ROLLS
from yahtzee.strategy.par import par
from yahtzee.strategy.themes import OTHER, THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.strategy.review import Mistake, Review

#: The least accuracy, in whole percents, that earns 2, 3, 4 and 5 stars.
STAR_LIMITS = (76, 87, 94, 98)

_KINDS = THEMES + (OTHER,)
# Points are noted in hundredths.
_UNIT = 100
_LONGEST_NUMBER = 7


class Slip:
    """A `Mistake`, made after that `roll` of that `round`."""

    def __init__(self, text: str, rounds: int) -> None:
        self.round, self.roll, cost, gap, self.to_win, kind = _numbers(text, 6)
        if not (0 < self.round <= rounds and 0 < self.roll <= ROLLS) or kind >= len(_KINDS):
            raise ValueError(text)
        self.cost, self.gap = cost / _UNIT, gap / _UNIT
        self.theme = _KINDS[kind]


class Report:
    """One player's game. They answer for its first `rounds`, or that `share`; a bot did the rest.

    `total` leaves out any points in hand, and `expected` is a perfect player's average. `loss` is
    all that choices gave up, of which `gambled` raised the chance to win. `slips` are those of
    their own rounds, the worst first.
    """

    def __init__(self, line: str, rules: "Rules") -> None:
        """From the report's `line`. Raises `ValueError`."""
        sums, slips = line.split(" ", 1)
        self._line = line
        self.rounds, self.total, expected, loss, gambled = _numbers(sums, 5)
        self.expected, self.loss, self.gambled = expected / _UNIT, loss / _UNIT, gambled / _UNIT
        self.slips = [Slip(text, rules.rounds) for text in slips.split(";")[:-1]]
        self.share = self.rounds / rules.rounds
        if not 0 < self.share <= 1 or not self.expected:
            raise ValueError(line)

    def line(self) -> str:
        """The report as it is cached."""
        return self._line

    @property
    def losses(self) -> "list[float]":
        """What mistakes cost in each of the player's own rounds."""
        losses = [0.0] * self.rounds
        for slip in self.slips:
            losses[min(slip.round, self.rounds) - 1] += slip.cost
        return losses

    @property
    def accuracy(self) -> float:
        """The share of a perfect player's average total that such choices keep, from 0 to 1."""
        return max(0.0, 1 - sum(self.losses) / self.share / self.expected)

    @property
    def percent(self) -> int:
        """The accuracy as it is shown: rounded down, so that 100 means no mistake."""
        return int(100 * self.accuracy)

    @property
    def stars(self) -> int:
        """From 1 to 5, the best."""
        return 1 + len([limit for limit in STAR_LIMITS if self.percent >= limit])

    @property
    def rounded(self) -> "tuple[int, int, int]":
        """Expected, luck and loss as whole numbers that add up to the total."""
        expected, loss = int(self.expected + 0.5), int(self.loss + 0.5)
        return expected, self.total - expected + loss, loss


def report_of(review: "Review", player: int) -> Report:
    """The report of a player whose account `review` has filled."""
    game, account = review.game, review.players[player]
    seated = game.setup.players[player]
    rounds = seated.bot_from - 1 if seated.bot and seated.bot_from > 1 else game.rules.rounds
    points = [_noted(each) for each in (par(game.rules).total, account.loss, account.gambled)]
    slips = [_slip(mistake) for mistake in account.mistakes if mistake.position.round <= rounds]
    sums = _text([rounds, game.totals[player] - seated.in_hand] + points)
    return Report(sums + " " + "".join(slips), game.rules)


def _slip(mistake: "Mistake") -> str:
    place = [mistake.position.round, len(mistake.position.rolls)]
    weight = [_noted(mistake.cost), _noted(mistake.gap), int(mistake.to_win)]
    return _text(place + weight + [_KINDS.index(mistake.theme)]) + ";"


def _noted(points: float) -> int:
    """Rounded down, so that a gap stays on its side of each of the judge's limits."""
    return int(points * _UNIT)


def _text(numbers: "list[int]") -> str:
    return ",".join([str(number) for number in numbers])


def _numbers(text: str, count: int) -> "list[int]":
    parts = text.split(",")
    if len(parts) != count or text.strip("0123456789,") or max(map(len, parts)) > _LONGEST_NUMBER:
        raise ValueError(text)
    return [int(part) for part in parts]
