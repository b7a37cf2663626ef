"""How long `chances`, a hint and the expert's choice take on MicroPython.

node tests/portable/run.mjs micropython benchmarks/forecasting.py
"""

import time

from tests.portable.positions import bot_move
from tests.portable.support import Chance, new_game
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.strategy import bots, chances, coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.rules.game import Game

_RUNS = 5


def mean_time(work: "Callable[[Game], object]", games: "list[Game]") -> str:
    """Milliseconds for each game, in the best of a few runs. No two in a row share a turn."""
    times = []
    for _ in range(_RUNS):
        start = time.time_ns()
        for game in games:
            work(game)
        times.append(time.time_ns() - start)
    return f"{min(times) / len(games) / 1e6:.1f}"


def main() -> None:
    """Print a table of times, over the first player's turns before the last round."""
    print("| dice | players | `chances`, between turns | after a first roll | hint | expert |")
    print("|---|---|---|---|---|---|")
    for rules, players in ((BOOKLET, 2), (AMERICAN, 2), (BOOKLET, 6), (BOOKLET, 100)):
        chance, game = Chance(1), new_game(players, rules)
        by_rolls: list[list[Game]] = [[], [], [], []]
        while game.round < 13:
            if game.player == 0:
                by_rolls[len(game.rolls)].append(game)
            game = game.play(bot_move(game, "easy", chance))
        between, rolled = by_rolls[:2]
        times = [mean_time(chances, between), mean_time(chances, rolled)]
        times += [mean_time(coach.hint, rolled)]
        times += [mean_time(lambda game: bots.choose(game, "expert"), rolled)]
        print(f"| {rules.dice} | {players} | {' | '.join(times)} |")


if __name__ == "__main__":
    main()
