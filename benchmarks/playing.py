"""How the page bears long games, large games and many games."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks import records
from benchmarks.report import Row, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import ROLL, START, Tab
from yahtzee import dumps
from yahtzee.rules import BOOKLET

_PLAYERS = 6
_CROWD = 60
_FEW_GAMES, _MANY_GAMES = 2, 20

_DIE = '[data-testid="die"]'
_BOX = "[data-box][data-points]"
_CONFIRM = '[data-testid="confirm"]'
# Each tap of a turn, what matches once its whole result is in the page, and its target.
_TAPS = {
    "a roll, until its points show": (ROLL, _BOX, 0.8),
    "a die, until it is set aside": (_DIE, f'{_DIE}[aria-pressed="true"]', 1),
    "a box, until it is selected": (_BOX, f'{_BOX}[aria-pressed="true"]', 1),
    "confirm, until the next sheet shows": (_CONFIRM, f"body:not(:has({_BOX}))", 0.8),
}
_TURN = tuple(selector for selector, _, _ in _TAPS.values())
# An iPhone lacks this, and so is not given the faster `longjmp` of static/js/longjmp.js.
_AS_ON_AN_IPHONE = "delete Navigator.prototype.userAgentData"
_HINTED_TURN = (ROLL, '[data-testid="hint"]', _BOX, _CONFIRM)
_AFTER_GAME = ('[data-arg="review"]', '[data-testid="close"]', '[data-action="again"]')


class Memory(NamedTuple):
    """What a tab holds once its garbage is collected."""

    kilobytes: float
    nodes: int


def taps(rig: Rig) -> Iterator[Row]:
    """A game of six, turn about with the release. Its last round is set against a new tab's."""
    record = dumps(records.new_game(_PLAYERS))
    turns = min(rig.runs, BOOKLET.rounds - 1)
    first: list[float] = []
    last: list[float] = []
    with hosted(rig.site) as address, rig.new_phone() as tab:
        tab.visit(address).open(record)
        with hosted(rig.release) as released, rig.new_phone() as old, rig.new_phone() as plain:
            old.visit(released).open(record)
            plain.page.add_init_script(_AS_ON_AN_IPHONE)
            plain.visit(address).open(record)
            laps = [
                [_timed_turn(each) for each in (tab, old, plain)] for _ in range(_PLAYERS * turns)
            ]
        ours, olds, plains = (list(zip(*side)) for side in zip(*laps))
        for (name, (_, _, most)), new_times, old_times in zip(_TAPS.items(), ours, olds):
            yield ratio(f"{name} / release", new_times, old_times, most)
        for name, new_times, old_times in zip(_TAPS, plains, olds):
            yield ratio(f"{name}, with npm's `longjmp` / release", new_times, old_times, 1)
        for _ in range(BOOKLET.rounds - 1 - turns):
            tab.click(*_TURN * _PLAYERS)
        with rig.new_phone() as new:
            new.visit(address).open(record)
            for _ in range(_PLAYERS):
                first += _timed_turn(new)
                last += _timed_turn(tab)
        tab.wait_for('[data-testid="result"]')
    yield ratio("a tap in round 13 / in round 1", last, first, 1.5)


def crowd(rig: Rig) -> Iterator[Row]:
    """Finished games, each opened from a file in a new tab."""
    texts = [dumps(records.positions(players, seed=0)[-1]) for players in (_CROWD, _PLAYERS)]
    with hosted(rig.site) as address:
        laps = [[_timed_opening(rig, address, text) for text in texts] for _ in range(rig.runs)]
    large, small = zip(*laps)
    yield ratio(f"opening a game of {_CROWD} players / of {_PLAYERS}", large, small, 12)


def memory(rig: Rig) -> Iterator[Row]:
    """Games for one player, each with a hint and a review."""
    game = _HINTED_TURN + _TURN * (BOOKLET.rounds - 1) + _AFTER_GAME
    with hosted(rig.site) as address, rig.new_phone() as tab:
        tab.visit(address).click(START)
        tab.click(*game * _FEW_GAMES)
        few = _memory_of(tab)
        for _ in range(_MANY_GAMES - _FEW_GAMES):
            tab.click(*game)
        many = _memory_of(tab)
    when = f"after {_MANY_GAMES} games / after {_FEW_GAMES}"
    yield ratio(f"memory {when}", [many.kilobytes], [few.kilobytes], 1.25, "kB")
    yield ratio(f"DOM nodes {when}", [many.nodes], [few.nodes], 1.25, "nodes")


def _timed_turn(tab: Tab) -> list[float]:
    with tab.slowed():
        return [tab.tap(selector, goal) for selector, goal, _ in _TAPS.values()]


def _timed_opening(rig: Rig, address: str, record: str) -> float:
    with rig.new_phone() as tab:
        # Reading files is part of what the page loads once it has started.
        tab.visit(address).run("() => loader.more()")
        with tab.slowed():
            return tab.open(record)


def _memory_of(tab: Tab) -> Memory:
    tab.run("() => probe.rest()")
    tab.devtools.send("HeapProfiler.collectGarbage")
    scripts = tab.devtools.send("Runtime.getHeapUsage")["usedSize"]
    wasm = tab.run("() => Module.HEAPU8.length")
    return Memory((scripts + wasm) / 1000, tab.devtools.send("Memory.getDOMCounters")["nodes"])
