"""How long a hint, a puzzle and a review take, beside the release's hint and review."""

from collections.abc import Iterator
from functools import cache
from statistics import median

from benchmarks import records
from benchmarks.report import Row, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import IDLE, Tab
from yahtzee import dumps
from yahtzee.rules import AMERICAN, BOOKLET, Rules
from yahtzee.rules.game import Game

_RULES = (BOOKLET, AMERICAN)
# Where hints are asked for, as (round, player), always after the first roll, which leaves most to
# work out. In the last round a hint plays to win: against a rival to come, then a known total.
_PLACES = ((1, 0), (7, 0), (13, 0), (13, 1))
_PRACTICE = '[data-testid="practice"]'
_PUZZLE = f'{IDLE} [data-testid="die"][data-face]'
_LEAVE = ('[data-testid="menu"]', '[data-testid="home"]')
# By then the page has fetched its other screens, as it has for anyone who reads the first one.
_READING_MS = 2_000


def hints(rig: Rig) -> Iterator[Row]:
    """Games of two players, a new one for each run. The slowest place counts."""
    for rules in _RULES:
        ours, released = _hint_times(rig, rules)
        yield ratio(f"a hint, {rules.dice} dice, to the release's", ours, released, 1)


def puzzles(rig: Rig) -> Iterator[Row]:
    """From the first screen. A visit's first puzzle also reads its code and builds the table."""
    hint = _hint_times(rig, BOOKLET)[0]
    first, later, first_hint = [], [], []
    with hosted(rig.site) as address:
        for seed in range(rig.runs):
            with rig.new_phone() as tab:
                tab.visit(address).page.wait_for_timeout(_READING_MS)
                first.append(_timed_puzzle(tab))
                tab.page.wait_for_timeout(_READING_MS)
                tab.click(*_LEAVE)
                later.append(_timed_puzzle(tab))
            with rig.new_phone() as tab:
                tab.visit(address).page.wait_for_timeout(_READING_MS)
                first_hint.append(_timed_hint(tab, records.positions(1, seed, BOOKLET)[0]))
    yield ratio("a puzzle, to a hint", later, hint, 2)
    yield ratio("a visit's first puzzle, to its first hint", first, first_hint, 2)


def reviews(rig: Rig) -> Iterator[Row]:
    """Each in a new tab, so that its time includes loading the tables and indexing the rolls."""
    for rules in _RULES:
        times: tuple[list[float], list[float]] = ([], [])
        with hosted(rig.site) as ours, hosted(rig.release) as released:
            for seed in range(rig.runs):
                for address, taken in zip((ours, released), times):
                    with rig.new_phone() as tab:
                        tab.visit(address).open(dumps(records.positions(2, seed, rules)[-1]))
                        with tab.slowed():
                            taken.append(tab.tap('[data-arg="review"]', '[data-testid="review"]'))
        yield ratio(f"the review of two, {rules.dice} dice, to the release's", *times, 1.25)


@cache
def _hint_times(rig: Rig, rules: Rules) -> tuple[list[float], list[float]]:
    """The times at the slowest place: ours, then the release's. The two take turns."""
    with (
        hosted(rig.site) as our_address,
        hosted(rig.release) as released_address,
        rig.new_phone() as ours,
        rig.new_phone() as released,
    ):
        times: dict[Tab, list[list[float]]] = {}
        for tab, address in ((ours, our_address), (released, released_address)):
            # This hint loads the table.
            _timed_hint(tab.visit(address), records.positions(1, 0, rules)[0])
            times[tab] = [[] for _ in _PLACES]
        for seed in range(rig.runs):
            games = records.positions(2, seed + 1, rules)
            for index, place in enumerate(_PLACES):
                game = next(g for g in games if g.rolls and (g.round, g.player) == place)
                for tab, taken in times.items():
                    taken[index].append(_timed_hint(tab, game))
        return max(times[ours], key=median), max(times[released], key=median)


def _timed_hint(tab: Tab, game: Game) -> float:
    tab.open(dumps(game))
    with tab.slowed():
        return tab.tap('[data-testid="hint"]', f'{IDLE} [data-testid="advice"]')


def _timed_puzzle(tab: Tab) -> float:
    with tab.slowed():
        return tab.tap(_PRACTICE, _PUZZLE)
