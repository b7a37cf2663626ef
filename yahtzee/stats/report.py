"""What the analysis of a game says of one player, as plain figures that fit on a line."""

from yahtzee.rules.dice import ROLLS
from yahtzee.rules.scoring import ROUNDS
from yahtzee.strategy.themes import OTHER, THEMES, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.strategy.review import Mistake, Review

#: The least accuracy, in whole percents, that earns 2, 3, 4 and 5 stars.
STAR_LIMITS = (76, 87, 94, 98)

_KINDS = THEMES + (OTHER,)
# Points are noted in hundredths.
_UNIT = 100
_LONGEST_NUMBER = 7


class Slip:
    """A mistake: the `round` and the `roll` after which it was made, its `cost` and `theme`."""

    def __init__(self, text: str) -> None:
        self.round, self.roll, cost, kind = _numbers(text, 4)
        if not (0 < self.round <= ROUNDS and 0 < self.roll <= ROLLS) or kind >= len(_KINDS):
            raise ValueError(text)
        self.cost = cost / _UNIT
        self.theme = _KINDS[kind]


class Report:
    """One player's game. They answer for its first `rounds`: a bot took over for any others.

    `curve` is the expected total at the start and after each round. `loss` is all that choices gave
    up, of which `gambled` raised the chance to win. The rest concerns only their own rounds:
    `choices` counts the positions that offered several, and `slips` come costliest first.
    """

    def __init__(self, line: str) -> None:
        """From the report's `line`. Raises `ValueError`."""
        sums, curve, slips = line.split(" ", 2)
        self._line = line
        self.rounds, self.choices, loss, gambled = _numbers(sums, 4)
        self.loss, self.gambled = loss / _UNIT, gambled / _UNIT
        self.curve = [value / _UNIT for value in _numbers(curve, ROUNDS + 1)]
        self.slips = [Slip(text) for text in slips.split(";")[:-1]]
        if not 0 < self.rounds <= ROUNDS or not self.curve[0]:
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
        return max(0.0, 1 - sum(self.losses) * ROUNDS / self.rounds / self.curve[0])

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
        expected, loss = int(self.curve[0] + 0.5), int(self.loss + 0.5)
        return expected, round(self.curve[-1]) - expected + loss, loss


def report_of(review: "Review", player: int) -> Report:
    """The report of a player whose account `review` has filled."""
    account, seated = review.players[player], review.game.setup.players[player]
    rounds = min(seated.bot_from - 1, ROUNDS) if seated.bot and seated.bot_from > 1 else ROUNDS
    sums = [
        rounds,
        sum(account.choices[:rounds]),
        _noted(account.loss),
        _noted(account.gambled),
    ]
    slips = [_slip(mistake) for mistake in account.mistakes if mistake.round <= rounds]
    curve = [_noted(value) for value in account.curve]
    return Report(f"{_text(sums)} {_text(curve)} {''.join(slips)}")


def _slip(mistake: "Mistake") -> str:
    position = mistake.position
    kind = _KINDS.index(theme(position, mistake.played, mistake.best))
    return _text([mistake.round, len(position.rolls), _noted(mistake.cost), kind]) + ";"


def _noted(points: float) -> int:
    return int(points * _UNIT + 0.5)


def _text(numbers: "list[int]") -> str:
    return ",".join([str(number) for number in numbers])


def _numbers(text: str, count: int) -> "list[int]":
    parts = text.split(",")
    if len(parts) != count or text.strip("0123456789,") or max(map(len, parts)) > _LONGEST_NUMBER:
        raise ValueError(text)
    return [int(part) for part in parts]
