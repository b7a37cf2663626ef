"""Chances to win from the full odds of every state, which take 1 GB and a minute to solve."""

from collections.abc import Sequence

import numpy as np

from yahtzee.rules import Rules
from yahtzee.rules.game import Game
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import Choice, advise, states, turn, winning
from yahtzee.tools.solver import backward, distributions
from yahtzee.tools.solver.batch import Floats, Space
from yahtzee.tools.solver.distributions import WIDTH

_TOTALS = 1576 + WIDTH


class Exact:
    """What happens under one rule set when everyone plays for points."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        space = Space(rules)
        self._number = space.states.number
        self._odds = np.zeros((space.states.count, WIDTH), np.float32)
        for numbers, odds in distributions.layers(space, backward.solve(space)):
            self._odds[numbers, : odds.shape[1]] = odds

    def chances(self, game: Game, choice: Choice | None = None) -> list[float]:
        """Each player's share of the win, once the player in turn has made `choice`, if any."""
        totals = [self._totals([(sheet, turn.CERTAIN)]) for sheet in game.sheets]
        if game.faces:
            totals[game.player] = self._totals(winning.endings(game, choice or advise(game)[0]))
        level = np.array(totals)
        below = np.cumsum(level, axis=1) - level
        # Sharing a tie is the same as settling it by a draw from 0 to 1. Gauss's rule averages
        # over that draw without error.
        draws, weights = np.polynomial.legendre.leggauss(len(totals) // 2 + 1)
        beaten = below + (draws[:, None, None] + 1) / 2 * level
        return [
            float(weights / 2 @ np.delete(beaten, player, axis=1).prod(axis=1) @ level[player])
            for player in range(len(totals))
        ]

    def _totals(self, sheets: Sequence[tuple[Sheet, int]]) -> Floats:
        totals = np.zeros(_TOTALS)
        for sheet, share in sheets:
            state = self._number(states.filled_bits(sheet), sheet.upper, states.holds_fifty(sheet))
            totals[sheet.total : sheet.total + WIDTH] += self._odds[state] * (share / turn.CERTAIN)
        # The few outcomes beyond the last column count as the highest total.
        totals[-1] += 1 - totals.sum()
        return totals
