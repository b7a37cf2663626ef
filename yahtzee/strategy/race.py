"""A turn before the last round, played to win: bold when behind, safe when ahead.

Each way to end the turn is worth its chance to finish above the rivals, if everyone then plays on
for points. Only whole numbers are used, so every interpreter makes the same choice.
"""

from yahtzee.rules.scoring import SUM, UPPER
from yahtzee.strategy import advice, forecast, outlook, table, turn
from yahtzee.strategy.forecast import WHOLE
from yahtzee.strategy.outlook import POINT, Outlook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet

#: Only the rivals who expect the most are raced, which bounds the time of a choice.
MOST_RIVALS = 3

# A sure win is worth this, which leaves room below `turn.CERTAIN` for the points.
_WIN = 1 << 26
_CHANCE_SCALE = WHOLE * WHOLE // _WIN
# A point counts for 0.02% of a win, so points decide where the forecasts cannot tell choices apart.
_POINTS_SCALE = 5120 * POINT // _WIN
# More than any grand total that is forecast.
_TOTALS = 2200
# A box that takes the sum has some 25 of them. While so many boxes are open that the chance to win
# rises smoothly, it is worked out once in `_STRIDE` points, with straight lines between.
_MANY_OPEN = 5
_STRIDE = 8
_latest: "list[Race]" = []


class Race(Outlook):
    """The outlook of the player in turn, with worths that measure the chance to win."""

    def __init__(self, game: "Game") -> None:
        turn.prepare()
        self.position = game.rules, game.player, game.sheets
        self._forecasts = forecast.load(game.rules)
        self._ahead: dict[int, forecast.Forecast] = {}
        self._known: dict[int, int] = {}
        self._states = table.load(game.rules).states
        sums = [at for at, box in enumerate(game.rules.boxes) if box.adds == SUM]
        self._smooth = sums if game.sheet.left >= _MANY_OPEN else []
        self._wins = _beats_all([_beats(self._forecasts, rival) for rival in _rivals(game)])
        super().__init__(game.sheet)

    def _worth(self, box: int, points: int, bonus: int = 0) -> int:
        past = points % _STRIDE if box in self._smooth else 0
        low = self._worth_at(box, points - past, bonus)
        if not past:
            return low
        return low + (self._worth_at(box, points - past + _STRIDE, bonus) - low) * past // _STRIDE

    def _worth_at(self, box: int, points: int, bonus: int) -> int:
        key = (points + bonus) * self.rules.rounds + box
        worth = self._known.get(key)
        if worth is None:
            worth = self._chance(box, points, bonus) // _CHANCE_SCALE
            worth += super()._worth(box, points, bonus) // _POINTS_SCALE
            self._known[key] = worth
        return worth

    def _chance(self, box: int, points: int, bonus: int) -> int:
        """The chance to win once `box` is filled, out of the square of `WHOLE`."""
        sheet, filled = self.sheet, self._filled | 1 << box
        upper = sheet.upper + points if box < len(UPPER) else sheet.upper
        fifty = points > 0 if box == self._yahtzee else self._fifty
        state = self._states.number(filled, upper, fifty)
        if state not in self._ahead:
            self._ahead[state] = self._forecasts.of_state(filled, upper, fifty)
        to_come, odds = self._ahead[state]
        total = sheet.total + points + bonus + self.rules.bonus_for(upper) - sheet.upper_bonus
        wins, chance = self._wins, 0
        # A counted loop allocates nothing on MicroPython, unlike `zip`.
        for index in range(len(odds)):
            chance += wins[total + to_come[index]] * odds[index]
        return chance


def applies(game: "Game") -> bool:
    """Whether the player in turn has rivals to forecast, and the last round has not begun."""
    is_early = len(game.sheets) > 1 and any(sheet.left > 1 for sheet in game.sheets)
    return is_early and game.setup.is_standard


def choose(game: "Game") -> "tuple[str | None, tuple[int, ...] | None]":
    """The box or the keep that is worth the most. The race is kept for the turn's next roll."""
    if not (_latest and _latest[0].position == (game.rules, game.player, game.sheets)):
        _latest[:] = [Race(game)]
    return min(advice.options(game, _latest[0]))[2:]


def _rivals(game: "Game") -> "list[Sheet]":
    rivals = [sheet for player, sheet in enumerate(game.sheets) if player != game.player]
    if len(rivals) <= MOST_RIVALS:
        return rivals
    # Expected totals are binary fractions, which floats hold exactly.
    ranks = [(outlook.expected_total(sheet), -n) for n, sheet in enumerate(rivals)]
    return [rivals[-minus] for _, minus in sorted(ranks, reverse=True)[:MOST_RIVALS]]


def _beats(forecasts: forecast.Forecasts, rival: "Sheet") -> "list[int]":
    """How often each grand total beats `rival`, a tie being half. Past the list's end, always."""
    exact = rival.left <= 1
    curve: list[int] = []
    below = 0
    for points, odds in zip(*forecasts.of_sheet(rival)):
        gap, here = rival.total + points - len(curve), below + odds // 2
        if exact or not curve:
            curve += [below] * gap + [here]
        else:
            # Slices are joined by slopes, or a point would be worth a step here and nothing there.
            last = curve[-1]
            for step in range(1, gap + 2):
                curve.append(last + (here - last) * step // (gap + 1))
        below += odds
    return curve


def _beats_all(curves: "list[list[int]]") -> "list[int]":
    wins = curves[0] + [WHOLE] * (_TOTALS - len(curves[0]))
    for curve in curves[1:]:
        for total in range(len(curve)):
            if wins[total]:
                wins[total] = wins[total] * curve[total] // WHOLE
    return wins
