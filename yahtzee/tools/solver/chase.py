"""The odds of a rival who has one turn left to pass a total, for every such turn and total."""

from yahtzee.rules import Rules
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import endgame, table, turn

# Fifteen dice at most are rolled in a turn, so averages of this are whole numbers.
_OUTCOMES = 6**15


def chase_odds(rules: Rules) -> tuple[int, ...]:
    """The numbers that `ValueTable.chase` reads, in order."""
    turn.prepare()
    numbers: list[int] = []
    for box in rules.ids:
        for fifty in (False, True):
            totals = endgame.final_totals(_sheet_with_only(rules, box, fifty))
            reachable = endgame.distinct(totals)
            standings = [endgame.standing(total, reachable) for total in totals]
            for target in range(table.STANDINGS):
                numbers += _odds(standings, target, rules.locked)
    return tuple(numbers)


def _sheet_with_only(rules: Rules, box: str, fifty: bool) -> Sheet:
    zeros = Sheet(rules, (0,) * rules.rounds)
    return zeros.write("yahtzee", rules.box("yahtzee").number * fifty).write(box, None)


def _odds(standings: list[int], target: int, locked: bool) -> tuple[int, int]:
    """How often the rival ends below `target`, and not above it, out of `CERTAIN`."""
    if target > max(standings):
        return turn.CERTAIN, turn.CERTAIN
    # One payoff carries two counts: the half wins, which the rival plays for, and far below them
    # the outright wins.
    half_win = 2 * _OUTCOMES
    payoff_of_tie, payoff_of_win = half_win * _OUTCOMES, (2 * half_win + 1) * _OUTCOMES
    payoffs = [
        payoff_of_win if standing > target else payoff_of_tie if standing == target else 0
        for standing in standings
    ]
    half_wins, wins = divmod(turn.SolvedTurn(payoffs, locked).worth_at_start(), half_win)
    ties = half_wins - 2 * wins
    return _out_of_certain(_OUTCOMES - wins - ties), _out_of_certain(_OUTCOMES - wins)


def _out_of_certain(outcomes: int) -> int:
    return (outcomes * turn.CERTAIN + _OUTCOMES // 2) // _OUTCOMES
