"""How the page's work grows with the number of saved games."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import BrowserContext

from benchmarks import records
from benchmarks.release import SECOND_RELEASE, checkout
from benchmarks.report import Row, amount, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import IDLE, START, Tab
from tests.portable.memory import Device, Unbounded
from yahtzee import dumps
from yahtzee.library.backup import SEPARATOR
from yahtzee.library.store import GAMES, PREFIX
from yahtzee.rules.dice import NONE_ASIDE
from yahtzee.rules.game import Game
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.seed import seeded_roll
from yahtzee.tools.site.sources import ROOT

FEW, MANY, LOBBY_GAMES = 500, 5000, 1000
ORDERS = ("in order", "shuffled")
_MOST_GROWTH = 12
_LONGEST_CALL = 200
_RUNS_OF_FEW = 2
# Enough for Node to have compiled the interpreter before anything is timed.
_WARM_UP_GAMES = 50
_GAMES_A_DAY = 5
# Chromium keeps a script's compiled code from its second run, and uses it from the third.
_WARM_UPS = 2
_JOBS = {
    "restore": "restoring a backup",
    "games": "the list of games",
    "statistics": "statistics, first opening",
    "cached": "statistics, later openings",
}
_NODE = ["node", "--import", "./benchmarks/growing.mjs", "tests/portable/run.mjs"]
_LOBBY = f"{IDLE} {START}"


def growth(_: Rig | None = None) -> Iterator[Row]:
    """Each job over many games against a tenth of them, on MicroPython under Node."""
    for order in ORDERS:
        counts = [_WARM_UP_GAMES] + [FEW] * _RUNS_OF_FEW + [MANY]
        calls = _time_jobs([_backup_parts(count, order == "shuffled") for count in counts])
        for job, name in _JOBS.items():
            totals = [[sum(run) for run in calls[job, count]] for count in (MANY, FEW)]
            what = f"{name}, {MANY:,} games / {FEW}, keys {order}"
            yield ratio(what, totals[0], totals[1], _MOST_GROWTH)
        longest = {job: max(calls[job, MANY][0]) for job in _JOBS}
        remark = ", ".join(f"{job}: {time:.0f}" for job, time in longest.items())
        what = f"the longest call at {MANY:,} games, keys {order}"
        yield amount(what, max(longest.values()), _LONGEST_CALL, "ms", remark)
    first = [_backup_parts(count, True, is_old=True) for count in (_WARM_UP_GAMES, MANY)]
    with checkout(SECOND_RELEASE) as folder:
        sides = (calls, _time_jobs(first), _time_jobs(first, folder))
    ours, of_old, theirs = [{job: [sum(each[job, MANY][0])] for job in _JOBS} for each in sides]
    for job, most in (("restore", 0.5), ("statistics", 0.2)):
        yield ratio(
            f"{_JOBS[job]}, {MANY:,} games / {SECOND_RELEASE}", ours[job], theirs[job], most
        )
    what = f"restoring an earlier release's backup / {SECOND_RELEASE}"
    yield ratio(what, of_old["restore"], theirs["restore"], 0.5)


def lobby(rig: Rig) -> Iterator[Row]:
    """A new tab on a phone that has everything cached, until the lobby takes a tap."""
    with hosted(rig.site) as empty, hosted(rig.site) as full, rig.lasting_phone() as phone:
        for address, stored in ((empty, {}), (full, migrated(history(LOBBY_GAMES)))):
            with Tab(phone) as tab:
                tab.visit(address).wait_for("body[data-offline-ready]")
                tab.run("items => void Object.assign(localStorage, items)", stored)
        laps = [
            [open_lobby(phone, address) for address in (full, empty)]
            for _ in range(_WARM_UPS + rig.runs)
        ]
    veterans, newcomers = zip(*laps[_WARM_UPS:])
    yield ratio(f"the lobby with {LOBBY_GAMES:,} past games / with none", veterans, newcomers, 1.2)


def history(count: int) -> dict[str, str]:
    """What `localStorage` holds for that many finished games of one player, up to yesterday.

    Each day has its challenge and four other games. Larger games would not fit 5,000 times.
    """
    stored = {PREFIX + "seeds": "Yahtzee seeds 1\n"}
    for number in range(count):
        days_ago = (count - 1 - number) // _GAMES_A_DAY + 1
        day, key = str(date.today() - timedelta(days_ago)), f"past{number:08}"
        is_daily = number % _GAMES_A_DAY == 0
        game = _played(key, day * is_daily)
        head = f"Date: {day}T12:0{number % _GAMES_A_DAY}:00.000Z\nState: finished\nSeats: 1"
        text = f"Yahtzee save 1\n{head}\n\n{dumps(game)}"
        stored[PREFIX + GAMES + f"{day}+" * is_daily + key] = text
    return stored


def migrated(stored: dict[str, str]) -> dict[str, str]:
    """What `localStorage` holds once this release has opened it."""
    return dict(Device(memory=Unbounded(stored)).memory.items)


def _played(key: str, seed: str) -> Game:
    """A turn takes one roll, which keeps the run short and gives more weight to what grows."""
    game = Game(records.new_game(1).setup.replace(id=key, seed=seed))
    for round_, box in enumerate(BOXES, 1):
        game = game.play(seeded_roll(seed or key, round_, 1, NONE_ASIDE)).play(box)
    return game


def _backup_parts(count: int, shuffled: bool, is_old: bool = False) -> list[str]:
    """A backup as this release writes it, or else as the first one did."""
    items = sorted(history(count).items())
    if shuffled:
        random.Random(count).shuffle(items)
    if not is_old:
        stored = migrated(dict(items))
        return str(Device(memory=Unbounded(stored)).backup()).split(SEPARATOR)
    quoted = [
        key[len(PREFIX) :] + ("\n" + text).replace("\n", "\n| ") + "\n" for key, text in items
    ]
    return ["Yahtzee backup 1\n", *quoted, "end\n"]


def _time_jobs(
    backups: list[list[str]], root: Path = ROOT
) -> dict[tuple[str, int], list[list[float]]]:
    """For each job and number of saves, the milliseconds of each call of each run."""
    with tempfile.TemporaryDirectory() as scratch:
        plan = Path(scratch, "plan.json")
        plan.write_text(json.dumps({"jobs": list(_JOBS), "backups": backups}))
        output = subprocess.check_output(
            [*_NODE, "micropython", "benchmarks/growth.py"],
            cwd=root,
            env=os.environ | {"GROWTH_PLAN": str(plan), "PYTHON": sys.executable},
        )
    calls: dict[tuple[str, int], list[list[float]]] = {}
    for run in map(json.loads, output.splitlines()):
        calls.setdefault((run["job"], run["saves"]), []).append(run["calls"])
    return calls


def open_lobby(phone: BrowserContext, address: str) -> float:
    with Tab(phone) as tab, tab.slowed():
        tab.go(address, _LOBBY)
        return tab.wait_for(_LOBBY)
