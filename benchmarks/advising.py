"""How long a hint and a review take."""

from collections.abc import Iterator
from statistics import median

from benchmarks import records
from benchmarks.report import Row, amount
from benchmarks.rig import Rig, hosted
from benchmarks.tab import IDLE, Tab
from yahtzee import dumps
from yahtzee.rules import AMERICAN, BOOKLET
from yahtzee.rules.game import Game

_RULES = (BOOKLET, AMERICAN)
# Where hints are asked for, as (round, player), always after the first roll, which leaves most to
# work out. In the last round a hint plays to win: against a rival to come, then a known total.
_PLACES = {"round 1": (1, 0), "round 7": (7, 0), "round 13": (13, 0), "last turn": (13, 1)}


def hints(rig: Rig) -> Iterator[Row]:
    """Games of two players, a new one for each run. The slowest place counts."""
    for rules in _RULES:
        times: dict[str, list[float]] = {name: [] for name in _PLACES}
        with hosted(rig.site) as address, rig.new_phone() as tab:
            # This hint loads the table.
            _timed_hint(tab.visit(address), records.positions(1, 0, rules)[0])
            for seed in range(rig.runs):
                games = records.positions(2, seed + 1, rules)
                for name, place in _PLACES.items():
                    game = next(g for g in games if g.rolls and (g.round, g.player) == place)
                    times[name].append(_timed_hint(tab, game))
        medians = {name: median(each) for name, each in times.items()}
        remark = ", ".join(f"{name}: {time:.0f}" for name, time in medians.items())
        yield amount(f"a hint, {rules.dice} dice", max(medians.values()), 150, "ms", remark)


def reviews(rig: Rig) -> Iterator[Row]:
    """Each in a new tab, so that its time includes loading the table and indexing the rolls."""
    for rules in _RULES:
        times = []
        with hosted(rig.site) as address:
            for seed in range(rig.runs):
                with rig.new_phone() as tab:
                    tab.visit(address).open(dumps(records.positions(2, seed, rules)[-1]))
                    with tab.slowed():
                        times.append(tab.tap('[data-arg="review"]', '[data-testid="review"]'))
        yield amount(f"the review of two players, {rules.dice} dice", median(times), 2000, "ms")


def _timed_hint(tab: Tab, game: Game) -> float:
    tab.open(dumps(game))
    with tab.slowed():
        return tab.tap('[data-testid="hint"]', f'{IDLE} [data-testid="advice"]')
