"""How much of the optimum the estimate's bot makes, on each sheet that has a table.

The bot plays a house sheet that is a copy of it. Its expected total is the optimum less what its
choices give up by the table, which has far less noise than the totals themselves.
"""

import argparse
import sys

from benchmarks.bots import for_points, interval, new_game, play_out
from yahtzee.rules import PRINTED, Rules
from yahtzee.rules.sheet import Sheet
from yahtzee.rules.spelling import rules_in
from yahtzee.strategy import table
from yahtzee.strategy.par import par
from yahtzee.strategy.review import Review

TARGET = 0.94


def share_of_optimum(rules: Rules, games: int) -> tuple[float, float]:
    """The share, and the half-width of its 95% confidence interval."""
    copy, shares = rules_in(rules.text + "\tHouse: Copy"), []
    for number in range(games):
        game = new_game(rules, Sheet(rules))
        for move in play_out(new_game(copy, Sheet(copy)), [for_points], f"estimate/{number}").moves:
            game = game.play(move)
        review = Review(game)
        list(review.steps())
        shares.append(1 - review.players[0].loss / par(rules).total)
    return interval(shares)


def main() -> int:
    """Print each sheet's share. The status is 1 if one misses the target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="on each sheet (default: 300)")
    games, met = parser.parse_args().games, []
    for rules in PRINTED:
        share, margin = share_of_optimum(rules, games)
        met.append(share >= TARGET)
        verdict = f"at least {TARGET:.0%}: {'met' if met[-1] else 'MISSED'}"
        print(f"{table.title(rules):16} {share:.1%} ± {margin:.1%} ({verdict})")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
