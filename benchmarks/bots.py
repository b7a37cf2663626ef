"""Each level's mean total, and what the expert gains by playing to win. Dice are seeded."""

import argparse
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks.exact import Exact
from yahtzee.rules import AMERICAN, BOOKLET, KNIFFEL, YAMS, YATZY, Rules
from yahtzee.rules.dice import NONE_ASIDE
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.seed import seeded_roll
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import Choice, advise, bots, coach, table
from yahtzee.strategy.habits import Pick
from yahtzee.strategy.review import Review

Policy = Callable[[Game], Choice | Pick]

TARGETS = {"easy": (160, 190), "family": (215, 235)}
REVIEWED_GAMES = 50
EXPERT_TARGET = 0.508


def for_points(game: Game) -> Choice:
    """The pure maximiser of points."""
    return advise(game)[0]


def new_game(rules: Rules, *sheets: Sheet) -> Game:
    """A game that starts from those sheets."""
    return Game(Setup((Player("Bot"),) * len(sheets), rules), sheets)


def positions(game: Game, policies: Sequence[Policy], seed: str) -> Iterator[Game]:
    """The position after each move to the end of `game`, with a policy for each player."""
    while not game.over:
        choice = policies[game.player](game) if game.faces else None
        if choice and choice.box:
            game = game.play(choice.box)
        else:
            aside = coach.places(game, choice.keep or ()) if choice else NONE_ASIDE
            dice = f"{seed}/{game.player}"
            game = game.play(seeded_roll(dice, game.round, len(game.rolls) + 1, aside))
        yield game


def play_out(game: Game, policies: Sequence[Policy], seed: str) -> Game:
    """`game` at its end, with a policy for each player."""
    return list(positions(game, policies, seed))[-1]


def share_of_win(rules: Rules, policy: Policy, seat: int, seed: str) -> float:
    """What `policy` wins of one game against a maximiser of points. Each seat has its own dice."""
    policies = [policy if player == seat else for_points for player in (0, 1)]
    winners = play_out(new_game(rules, Sheet(rules), Sheet(rules)), policies, seed).winners
    return (seat in winners) / len(winners)


def duel(exact: Exact, seat: int, seed: str) -> tuple[float, float]:
    """One game of the expert against a maximiser of points: its gain, and its share of the win.

    The gain sums what each of its choices adds to the exact chance to win if both then play for
    points. Two maximisers win one half each, so one half plus the average gain is the expert's
    share of wins, with little of the noise of the dice. The share that is counted, as a check,
    averages this game and one with the seats swapped, so that the expert gets both sets of dice.
    """
    gains = []

    def expert(game: Game) -> Choice | Pick:
        pick, by_points = bots.choose(game, "expert"), coach.Hint(advise(game))
        played = by_points.find(pick.box, pick.keep)
        if played is not by_points.choices[0]:
            gains.append(exact.chances(game, played)[seat] - exact.chances(game)[seat])
        return pick

    share = share_of_win(exact.rules, expert, seat, seed)
    swapped = share_of_win(exact.rules, partial(bots.choose, level="expert"), 1 - seat, seed)
    return sum(gains), (share + swapped) / 2


def loss_per_choice(game: Game) -> float:
    """What the review holds against the only player of `game`."""
    review = Review(game)
    list(review.steps())
    return review.players[0].loss_per_choice


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% confidence interval."""
    return statistics.fmean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5


def report_levels(rules: Rules, count: int, seed: str) -> bool:
    """Print the figures of one rule set, and say whether the levels are within their targets."""
    print(f"{table.title(rules)}, {count} games, 95% intervals")
    met = True
    for level in LEVELS:
        alone, policy = new_game(rules, Sheet(rules)), partial(bots.choose, level=level)
        games = [play_out(alone, [policy], f"{seed}/{n}") for n in range(count)]
        mean, margin = interval([game.totals[0] for game in games])
        loss = statistics.fmean(map(loss_per_choice, games[:REVIEWED_GAMES]))
        line = f"  {level:7} mean {mean:.1f} ± {margin:.1f}, loss per choice {loss:.2f}"
        if level in TARGETS and rules.is_classic:
            low, high = TARGETS[level]
            within = low <= mean <= high
            line += f" ({low} to {high}: {'met' if within else 'MISSED'})"
            met = met and within
        print(line)
    return met


def report_duels(exact: Exact, count: int, seed: str) -> bool:
    """Print how often the expert wins, in each seat in turn, and say whether that is enough."""
    rules = exact.rules
    print(f"{table.title(rules)}, {count} duels, 95% intervals")
    gains, wins = zip(*[duel(exact, n % 2, f"{seed}/duel/{n}") for n in range(count)])
    gain, margin = interval(gains)
    met = 0.5 + gain >= EXPERT_TARGET
    print(
        f"  the expert wins {0.5 + gain:.2%} ± {margin:.2%} against a maximiser of points"
        f" (at least {EXPERT_TARGET:.1%}: {'met' if met else 'MISSED'})"
    )
    print("  counting its wins in both seats gives {:.1%} ± {:.1%}".format(*interval(wins)))
    return met


def main() -> int:
    """Report on each sheet of the set-up. The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each level (default: 2000)")
    parser.add_argument("--duels", type=int, default=1500, help="of the expert (default: 1500)")
    parser.add_argument("--seed", default="bots")
    arguments = parser.parse_args()
    met = []
    for rules in (BOOKLET, AMERICAN):
        met.append(report_levels(rules, arguments.games, arguments.seed))
        met.append(report_duels(Exact(rules), arguments.duels, arguments.seed))
    for rules in (YAMS, KNIFFEL, YATZY):
        report_levels(rules, arguments.games, arguments.seed)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
