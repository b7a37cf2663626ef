"""What my devices and a family cost, through a real relay on loopback."""

import time
from collections.abc import Iterator
from datetime import date, timedelta

from benchmarks import growing, records
from benchmarks.report import Row, amount, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import IDLE, Tab
from tests.circles import World
from tests.portable.memory import Device, Unbounded
from tests.relays import real_relay, site_for
from yahtzee import dumps
from yahtzee.circles.devices import digest_all
from yahtzee.circles.family import RESULT, page_of, tag_of

_GAMES, _MORE_GAMES = 1000, 30
_FEW, _MANY = 20, 2000
_SYNCED = "body[data-synced]"
_FAMILY, _MEMBER = '[data-testid="family"]', '[data-testid="member"]'
_PLANT = "items => void Object.assign(localStorage, items)"
# Once the pace of the posts has been measured, the wait between them is cut short.
_HURRY = """() => {
  const wait = setTimeout;
  window.setTimeout = (call, time, ...rest) => wait(call, time === 11000 ? 200 : time, ...rest);
}"""


def devices(rig: Rig) -> Iterator[Row]:
    """A phone with many games for two, with three rolls in every turn."""
    stored = records.history(_GAMES)
    posts: list[tuple[float, int]] = []

    def note(frame: str | bytes) -> None:
        if str(frame).startswith('["EVENT"'):
            posts.append((time.monotonic(), len(frame)))

    with (
        real_relay(max_event_size=65_536) as relay,
        hosted(site_for(relay)) as address,
        rig.new_phone() as tab,
    ):
        tab.page.on("websocket", lambda socket: socket.on("framesent", note))
        tab.visit(address).run(_PLANT, stored)
        tab.visit(address).page.click('[data-testid="games"]')
        tab.page.click('[data-testid="my-devices"]')
        tab.page.wait_for_timeout(80_000)
        busiest = max(sum(0 <= at - start <= 60 for at, _ in posts) for start, _ in posts)
        yield amount("posts to a relay in a minute, during the first copy", busiest, 6, "")
        tab.run(_HURRY)
        _until_synced(tab)
        link = tab.page.input_value('[data-testid="share-link"]')
        posts.clear()
        _until_synced(tab.visit(address)).run(_HURRY)
        yield amount("posts for a library that has not changed", len(posts), 0, "")
        laps = [(_join(rig, link), _restore(rig, address, stored)) for _ in range(rig.runs)]
        joins, restores = zip(*laps)
        yield ratio(f"{_GAMES:,} games on a new device / from a file", joins, restores, 1.5)
        costs = []
        for seed in range(_MORE_GAMES):
            posts.clear()
            tab.open(dumps(records.positions(2, _GAMES + seed)[-2]))
            tab.click("[data-box][data-points]", '[data-testid="confirm"]')
            _until_synced(tab)
            costs.append((len(posts), sum(size for _, size in posts) / 1000))
    counts, sizes = zip(*costs)
    yield amount("posts to a relay for one more game, at most", max(counts), 2, "")
    yield amount("their size, at most", max(sizes), 40, "kB", f"mean {sum(sizes) / len(sizes):.0f}")


def family(rig: Rig) -> Iterator[Row]:
    """The family's screen and the first screen, on a phone that has everything cached."""
    with (
        hosted(rig.site) as none,
        hosted(rig.site) as few,
        hosted(rig.site) as many,
        rig.lasting_phone() as phone,
    ):
        alone = {key: text for key, text in _family_of(0).items() if ":circle:" not in key}
        for address, stored in ((none, alone), (few, _family_of(_FEW)), (many, _family_of(_MANY))):
            with Tab(phone) as tab:
                tab.visit(address).wait_for("body[data-offline-ready]")
                tab.run(_PLANT, stored)

        def opening(address: str) -> float:
            with Tab(phone) as tab:
                tab.visit(address).page.wait_for_timeout(3000)
                with tab.slowed():
                    return tab.tap(_FAMILY, _MEMBER)

        laps = [
            [opening(many), opening(few)] + [growing.open_lobby(phone, at) for at in (many, none)]
            for _ in range(1 + rig.runs)
        ]
    large, small, with_one, without = zip(*laps[1:])
    yield ratio(f"the family's screen with {_MANY:,} games / with {_FEW}", large, small, 2)
    # Two equal pages differ by that much.
    yield ratio("a start with that family / with none", with_one, without, 1.05)


def _until_synced(tab: Tab) -> Tab:
    tab.page.wait_for_selector(f"{_SYNCED}:not([aria-busy])", timeout=300_000)
    return tab


def _join(rig: Rig, link: str) -> float:
    with rig.new_phone() as tab:
        tab.visit(link).page.click('[data-testid="join"]')
        start = time.monotonic()
        _until_synced(tab)
        elapsed = 1000 * (time.monotonic() - start)
        keys = tab.run("() => Object.keys(localStorage)")
        assert sum(":game:" in key for key in keys) == _GAMES
        return elapsed


def _restore(rig: Rig, address: str, stored: dict[str, str]) -> float:
    device = Device(memory=Unbounded(stored))
    list(digest_all(device.library))
    backup = device.backup()
    with rig.new_phone() as tab:
        tab.visit(address).run("() => loader.more()")
        start = time.monotonic()
        tab.run("text => probe.chooseFile(text)", backup)
        tab.page.wait_for_selector(f'{IDLE} [data-testid="restore"] .main', timeout=300_000)
        return 1000 * (time.monotonic() - start)


def _family_of(count: int) -> dict[str, str]:
    """What `localStorage` holds for six members with that many games, and no relay to ask."""
    world = World(relays=0)
    device = world.device(date=time.strftime("%Y-%m-%dT12:00:00.000Z")).found("Ana")
    family = device.family
    for name in ("Léo", "Zoé", "Kim", "Max", "Noa"):
        family.add(device.people.add(name), family.me)
    ids = [person.id for person in family.members]
    for number in range(count):
        players = [ids[(number + at * (1 + number % 2)) % 6] for at in range(3)]
        totals = [f"{id_}={150 + number * 7**at % 150}" for at, id_ in enumerate(players)]
        day, tag = date(2020, 1, 1) + timedelta(number), tag_of(str(number))
        family.change(page_of(tag), RESULT + tag, f"{day} 18:00 {','.join(totals)} yahtzee", 1)
    world.wait()
    return dict(device.memory.items)
