"""Live games through a real relay on loopback: how soon a box shows elsewhere, and at what cost."""

from collections.abc import Iterator

from benchmarks import records
from benchmarks.report import Row, ratio
from benchmarks.rig import Rig, hosted
from benchmarks.tab import IDLE, ROLL, Tab
from tests.relays import real_relay, site_for
from yahtzee import dumps
from yahtzee.rules import BOOKLET

_SEAT = '[data-testid="seat"]'
_BOX = "[data-box][data-points]"
_CONFIRM = '[data-testid="confirm"]'
_LIVE = f'{IDLE} [data-live="live"]'
# Two tabs have one clock, but each counts from its own origin.
_NOTE_TAP = """() => addEventListener(
  "click", (tap) => (probe.moment = performance.timeOrigin + tap.timeStamp), { once: true })"""
_NOTE_PAINT = "goal => { probe.moment = probe.first(goal).then(at => performance.timeOrigin + at) }"


def games(rig: Rig) -> Iterator[Row]:
    """A whole game on two phones, with three rolls in every turn."""
    local: list[float] = []
    remote: list[float] = []
    frames: list[str | bytes] = []

    def note(frame: str | bytes) -> None:
        frames.append(frame)

    with (
        real_relay() as relay,
        hosted(site_for(relay)) as address,
        rig.new_phone() as host,
        rig.new_phone() as guest,
    ):
        for tab in (host, guest):
            tab.page.on("websocket", lambda socket: socket.on("framesent", note))
        _sit_down(host, guest, address)
        for turn in range(2 * BOOKLET.rounds):
            player, watcher = (guest, host) if turn % 2 else (host, guest)
            for _ in range(3):
                player.tap(ROLL)
            player.tap(_BOX)
            watcher.run("() => probe.rest()")
            watcher.run(_NOTE_PAINT, '.die:not([data-face]), [data-phase="over"]')
            player.run(_NOTE_TAP)
            local.append(player.tap(_CONFIRM))
            remote.append(watcher.run("() => probe.moment") - player.run("() => probe.moment"))
            watcher.run("() => probe.rest()")
    yield ratio("a box painted on the other phone / on its own", remote, local, 3)
    posts = [len(frame) for frame in frames if str(frame).startswith('["EVENT"')]
    cost = f"{len(posts)} posts, {sum(posts) / 1000:.0f} kB, the largest {max(posts):,} bytes"
    yield Row("a live game for two, through one relay", cost, "none", met=True)


def _sit_down(host: Tab, guest: Tab, address: str) -> None:
    host.visit(address).open(dumps(records.new_game(2)))
    for selector in ('[data-testid="share"]', '[data-testid="live"]', _SEAT):
        host.wait_for(f"{IDLE} {selector}")
        host.click(selector)
    invitation = host.run("() => document.querySelector('[data-testid=share-link]').value")
    host.click('[data-testid="close"]')
    guest.visit(invitation).wait_for(_SEAT)
    guest.click(f"{_SEAT}:last-of-type")
    guest.wait_for(_LIVE)
