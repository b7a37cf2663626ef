"""How far `chances` is from the exact chances, over the positions of seeded games."""

import argparse
import sys
from functools import partial

import numpy as np

from benchmarks.bots import Policy, for_points, new_game, positions
from benchmarks.exact import Exact
from yahtzee.rules import AMERICAN, BOOKLET, KNIFFEL, YAMS, YATZY
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import bots, chances, table

SHEETS = (BOOKLET, AMERICAN, YAMS, KNIFFEL, YATZY)
MEAN_TARGET, HIGH_TARGET = 2.0, 6.0
POLICIES: tuple[Policy, ...] = (
    for_points,
    partial(bots.choose, level="family"),
    partial(bots.choose, level="easy"),
)
# Of the positions within a turn, which are slower, one in this many is measured.
_STRIDE = 5


def report(exact: Exact, count: int, seed: str) -> bool:
    """Print the errors of one rule set, and say whether they are within the targets."""
    rules, met = exact.rules, True
    print(f"{table.title(rules)}, {count} games, percentage points")
    for players in (2, 4):
        errors: dict[str, list[float]] = {"between turns": [], "within a turn": []}
        for n in range(count):
            start = new_game(rules, *[Sheet(rules)] * players)
            policies = [POLICIES[n % len(POLICIES)]] * players
            for move, game in enumerate(positions(start, policies, f"{seed}/{n}")):
                if not game.over and not (game.faces and move % _STRIDE):
                    error = np.abs(np.subtract(chances(game), exact.chances(game))).max()
                    errors["within a turn" if game.faces else "between turns"].append(100 * error)
        for when, found in errors.items():
            mean, high = np.mean(found), np.percentile(found, 95)
            within = bool(mean <= MEAN_TARGET and high <= HIGH_TARGET)
            print(
                f"  {players} players, {when}: mean {mean:.2f}, 95th percentile {high:.2f},"
                f" worst {max(found):.1f} ({'met' if within else 'MISSED'})"
            )
            met = met and within
    return met


def main() -> int:
    """Report on each sheet of the set-up. The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=90, help="of each size (default: 90)")
    parser.add_argument("--seed", default="chances")
    arguments = parser.parse_args()
    met = [report(Exact(rules), arguments.games, arguments.seed) for rules in SHEETS]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
