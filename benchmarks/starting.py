"""How long the page takes to start: on a first visit, and for someone who comes back."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from benchmarks import floor, records
from benchmarks.report import Row, amount, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import CAN_ROLL, IDLE, START, Tab
from yahtzee import dumps

_PAST_GAMES = 1000
# Chromium keeps a script's compiled code from its second run, and uses it from the third.
_WARM_UPS = 2
_WORDED_START = f"main:not([hidden]) {START}:not(:empty)"


class Visit(NamedTuple):
    """When a first visit showed something and when it was ready, and what it downloaded."""

    drawn: float
    ready: float
    kilobytes: float


def first_visit(rig: Rig) -> Iterator[Row]:
    """An empty cache and a slow connection. Start is tapped at once, or when the page is ready."""
    ours, patient, floors = [], [], []
    with hosted(rig.site) as game, hosted(floor.floor_site()) as bare:
        for _ in range(rig.runs):
            floors.append(_visit(rig, bare, floor.DONE, floor.DONE))
            ours.append(_visit(rig, game, _WORDED_START, CAN_ROLL))
            patient.append(_visit(rig, game, f"{IDLE} {START}", CAN_ROLL))
    size, floor_size = (median(visit.kilobytes for visit in side) for side in (ours, floors))
    base = [visit.ready for visit in floors]
    yield amount("bytes until the first roll", size, 360, "kB", f"floor: {floor_size:.0f} kB")
    yield ratio("first visit, to the first roll / floor", [v.ready for v in ours], base, 1.2)
    yield ratio("with Start tapped once ready / floor", [v.ready for v in patient], base, 1.2)
    yield ratio("first visit, to the first screen / floor", [v.drawn for v in ours], base, 0.35)


def return_visit(rig: Rig) -> Iterator[Row]:
    """A new tab on a phone that has everything cached, and a game of two players half played."""
    with (
        hosted(floor.floor_site()) as bare,
        hosted(rig.site) as game,
        hosted(rig.site) as veteran,
        rig.lasting_phone() as phone,
    ):
        _settle_in(phone, game, {})
        _settle_in(phone, veteran, records.history(_PAST_GAMES))
        sides = ((bare, floor.DONE), (game, CAN_ROLL), (veteran, CAN_ROLL))
        laps = [[_come_back(phone, *side) for side in sides] for _ in range(_WARM_UPS + rig.runs)]
    floors, ours, veterans = zip(*laps[_WARM_UPS:])
    yield ratio("from the cache, into a saved game / floor", ours, floors, 1.6)
    yield ratio(f"the same with {_PAST_GAMES:,} past games / with none", veterans, ours, 1.2)


def _visit(rig: Rig, address: str, first_screen: str, goal: str) -> Visit:
    with rig.new_phone(service_worker=True) as tab, tab.slowed():
        tab.slow_network()
        tab.go(address, first_screen, goal)
        drawn = tab.wait_for(first_screen)
        if first_screen != goal:
            tab.touch(first_screen)
        ready = tab.wait_for(goal)
        return Visit(drawn, ready, tab.run("time => probe.bytesBefore(time)", ready) / 1000)


def _settle_in(phone: BrowserContext, address: str, stored: dict[str, str]) -> None:
    games = records.positions(2, seed=0)
    with Tab(phone) as tab:
        tab.visit(address).open(dumps(games[len(games) // 2]))
        tab.run("items => void Object.assign(localStorage, items)", stored)
        tab.wait_for("body[data-offline-ready]")


def _come_back(phone: BrowserContext, address: str, goal: str) -> float:
    with Tab(phone) as tab:
        # A browser stops a service worker that has been idle for half a minute.
        tab.devtools.send("ServiceWorker.enable")
        tab.devtools.send("ServiceWorker.stopAllWorkers")
        with tab.slowed():
            tab.go(address, goal)
            return tab.wait_for(goal)
