"""Each level's mean total, and what playing the last round to win is worth. Dice are seeded."""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial

from yahtzee.rules import AMERICAN, BOOKLET, Rules
from yahtzee.rules.dice import NONE_ASIDE
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.rules.seed import seeded_roll
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import Choice, advise, bots, coach
from yahtzee.strategy.habits import Pick
from yahtzee.strategy.review import Review

Policy = Callable[[Game], Choice | Pick]

TARGETS = {"easy": (160, 190), "family": (215, 235)}
REVIEWED_GAMES = 50
LAST_ROUNDS_PER_PAIR = 8


def for_points(game: Game) -> Choice:
    """The pure maximiser of points."""
    return advise(game)[0]


def new_game(rules: Rules, *sheets: Sheet) -> Game:
    """A game that starts from those sheets."""
    return Game(Setup((Player("Bot"),) * len(sheets), rules), sheets)


def play_out(game: Game, policies: Sequence[Policy], seed: str) -> Game:
    """`game` at its end, with a policy for each player."""
    while not game.over:
        aside = NONE_ASIDE
        if game.faces:
            choice = policies[game.player](game)
            if choice.box:
                game = game.play(choice.box)
                continue
            aside = coach.places(game, choice.keep or ())
        roll = seeded_roll(f"{seed}/{game.player}", game.round, len(game.rolls) + 1, aside)
        game = game.play(roll)
    return game


def before_last_round(game: Game) -> Sheet:
    """The sheet of a finished solo game, as it was with one box left."""
    sheet = Sheet()
    for turn in game.turns[: ROUNDS - 1]:
        sheet = sheet.fill(turn.box, turn.faces)
    return sheet


def expert_share(start: Game, seed: str) -> float:
    """The expert's share of wins over last rounds from `start`, playing first and second.

    Both seatings get the same dice, so two maximisers would score exactly one half. What is left
    is the difference between the policies, with little of the noise of the dice.
    """
    expert: Policy = partial(bots.choose, level="expert")
    wins = []
    for replay in range(LAST_ROUNDS_PER_PAIR):
        for seat in (0, 1):
            policies = [expert if player == seat else for_points for player in (0, 1)]
            winners = play_out(start, policies, f"{seed}/{replay}").winners
            wins.append((seat in winners) / len(winners))
    return statistics.fmean(wins)


def loss_per_choice(game: Game) -> float:
    """What the review holds against the only player of `game`."""
    review = Review(game)
    list(review.steps())
    return review.players[0].loss_per_choice


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% confidence interval."""
    return statistics.fmean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5


def report(rules: Rules, count: int, seed: str) -> bool:
    """Print the figures of one rule set, and say whether the levels are within their targets."""
    print(f"{rules.dice} dice, {rules.joker} joker, {count} games, 95% intervals")
    met = True
    games = {}
    for level in LEVELS:
        alone, policy = new_game(rules, Sheet()), partial(bots.choose, level=level)
        games[level] = [play_out(alone, [policy], f"{seed}/{n}") for n in range(count)]
        mean, margin = interval([game.totals[0] for game in games[level]])
        loss = statistics.fmean(map(loss_per_choice, games[level][:REVIEWED_GAMES]))
        line = f"  {level:7} mean {mean:.1f} ± {margin:.1f}, loss per choice {loss:.2f}"
        if level in TARGETS:
            low, high = TARGETS[level]
            within = low <= mean <= high
            line += f" ({low} to {high}: {'met' if within else 'MISSED'})"
            met = met and within
        print(line)

    sheets = [before_last_round(game) for game in games["expert"]]
    pairs = enumerate(zip(sheets[::2], sheets[1::2]))
    shares = [expert_share(new_game(rules, *pair), f"{seed}/last/{n}") for n, pair in pairs]
    share, margin = interval(shares)
    print(f"  the expert wins {share:.2%} ± {margin:.2%} against a maximiser of points")
    return met


def main() -> int:
    """Report on the two presets. The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each level (default: 2000)")
    parser.add_argument("--seed", default="bots")
    arguments = parser.parse_args()
    met = [report(rules, arguments.games, arguments.seed) for rules in (BOOKLET, AMERICAN)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
