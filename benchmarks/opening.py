"""How long a record and a link take to open on MicroPython.

node tests/portable/run.mjs micropython benchmarks/opening.py
"""

import time

from tests.portable.support import Chance, new_game, play_match, play_on
from yahtzee import dumps, link, loads
from yahtzee.rules.game import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_RUNS = 3


def fastest(read: "Callable[[str], object]", text: str) -> int:
    """The best of a few runs, in milliseconds."""
    times = []
    for _ in range(_RUNS):
        start = time.time_ns()
        read(text)
        times.append((time.time_ns() - start) // 1_000_000)
    return min(times)


def main() -> None:
    """Print a table of times."""
    games = [(f"{n} players", play_on(new_game(n), Chance(1))) for n in (2, 6, 60, 100)]
    longest = play_match(new_game(100, match=Match(99)), Chance(1), games=6)
    print("| game | record, bytes | `loads`, ms | link's `decode`, ms |\n|---|---|---|---|")
    for name, game in games + [("a match near the size limit", longest)]:
        text = dumps(game)
        times = (fastest(loads, text), fastest(link.decode, link.encode(game)))
        print(f"| {name} | {len(text):,} | {times[0]:,} | {times[1]:,} |")


if __name__ == "__main__":
    main()
