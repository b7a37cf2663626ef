"""One outing: the monkey, a new device with two tabs, and a friend's device with one."""

import random
from datetime import UTC, datetime

from playwright.sync_api import Error as BrowserError

from tests.browser.monkey.device import Device
from tests.browser.monkey.fault import Fault
from tests.browser.monkey.gestures import Hands
from tests.browser.monkey.post import Post
from yahtzee import link
from yahtzee.live.invitation import is_invitation
from yahtzee.practice.links import is_puzzle

# Shortly before midnight, so that the day's challenge changes on the way.
_START = int(datetime(2031, 4, 9, 23, 55, tzinfo=UTC).timestamp() * 1000)
# Milliseconds after a gesture. The short ones leave the page busy for the next.
_PAUSES = (0, 0, 50, 200, 700, 700, 700, 700, 1500, 3000)
# Longer than any pause of the page's own.
_PATIENCE = 6000
_LONGEST_WAIT = 5
# Characters of storage left free: none, some for a few moves, or for a few games.
_ROOMS = (0, 20, 300, 3000)
_STEPS_REPORTED = 15
_DEEPEST_DIALOG = 3


class Outing:
    """Everything follows from `seed`. `log` holds a line for each step."""

    def __init__(self, browser, address, seed, atlas):
        self.log = []
        self.links_delivered = 0
        self._seed = seed
        self._address = address
        self._atlas = atlas
        self._chance = random.Random(seed)
        self._post = Post(self._chance, lambda: self._device.ledger.games)
        self._now = _START
        self.devices = [Device(browser, self._chance, self._post.kept) for _ in range(2)]
        self._device = self.devices[0]
        hands = Hands(self._chance, self._post)
        self._gestures = {
            hands.tap: 62,
            hands.double_tap: 5,
            hands.poke: 2,
            hands.press: 12,
            hands.hold_key: 1,
            hands.back: 2.5,
            hands.reload: 1,
            hands.resize: 0.5,
            hands.give_file: 2,
            hands.follow_link: 1.5,
            hands.paste: 0.5,
            self._switch_tabs: 5,
            self._join_other_tab: 1,
            self._wait: 2,
            self._send_link: 2,
            self._switch_devices: 0.5,
            self._fill_or_free: 0.7,
        }

    @property
    def writes(self):
        """How many saves were checked."""
        return sum(device.ledger.writes for device in self.devices)

    def run(self, steps):
        """Take that many steps, then close the devices. Raises `Fault`, with the last steps."""
        try:
            for _ in range(2):
                self._device.open_tab(self._address)
            self._pass(0)
            for _ in range(steps):
                self._step()
            for device in self.devices:
                self._device = device
                for tab in device.tabs:
                    self._wait(tab)
        except (Fault, BrowserError) as fault:
            story = "\n".join(self.log[-_STEPS_REPORTED:])
            raise Fault(f"outing {self._seed}:\n{story}\n{fault}") from None
        finally:
            for device in self.devices:
                device.close()

    def _step(self):
        tab = self._device.tabs[0]
        [gesture] = self._chance.choices(list(self._gestures), self._gestures.values())
        device = self.devices.index(self._device) + 1
        full = " (full)" if self._device.is_full else ""
        self.log.append(f"{len(self.log) + 1}. device {device}{full}, {tab.sight.screen}: ")
        deed = gesture(tab)
        pause = self._chance.choice(_PAUSES)
        self.log[-1] += f"{deed}, then {pause} ms"
        self._pass(pause)
        self._atlas.note(self._device.tabs[0].sight, self._device.ledger.games)

    def _pass(self, duration):
        """Time passes only on the device in use: the other sleeps."""
        self._device.pass_time(self._now, duration)
        self._now += duration

    def _switch_tabs(self, _):
        self._device.tabs.reverse()
        return "switch tabs"

    def _switch_devices(self, _):
        self._device = self.devices[1 - self.devices.index(self._device)]
        if not self._device.tabs:
            self._device.open_tab(self._address)
            self._pass(0)
        return "switch devices"

    def _join_other_tab(self, tab):
        """Open the page afresh in the other tab, which puts the same game on both tables."""
        self._switch_tabs(tab)
        other = self._device.tabs[0]
        other.page.evaluate("sessionStorage.clear()")
        other.page.reload()
        return "start the other tab afresh"

    def _fill_or_free(self, _):
        if self._device.is_full:
            self._device.make_room()
            return "free the storage"
        room = self._chance.choice(_ROOMS)
        self._device.fill(room)
        return f"fill the storage but for {room}"

    def _send_link(self, tab):
        """Take the link that the page gives to the other device, which must then hold its game."""
        for _ in range(_DEEPEST_DIALOG):
            if tab.sight.has_table and tab.sight.screen not in ("table", "share"):
                tab.page.keyboard.press("Escape")
                self._pass(0)
        doors = [(control.action, control.arg) for control in tab.sight.controls]
        if not tab.sight.link and ("open", "share") in doors:
            x, y, _ = tab.aim(doors.index(("open", "share")))
            tab.page.mouse.click(x, y)
            self._wait(tab)
        address = tab.sight.link
        # These links hold no game.
        fragment = link.fragment_in(address)
        if not address or is_puzzle(fragment) or is_invitation(fragment):
            return "find no link to send"
        self._switch_devices(tab)
        device, friend = self._device, self._device.tabs[0]
        friend.page.goto(address)
        self._wait(friend)
        game = link.decode(fragment)
        # A challenge arrives as an invitation, and an alert says that something is amiss.
        if not (game.setup.seed or friend.sight.unsaved or "alert" in friend.sight.parts):
            if not device.ledger.holds(game):
                raise Fault(f"the game of {address} did not arrive")
            self.links_delivered += 1
        return f"send {address[-20:]} to the other device"

    def _wait(self, tab):
        """Wait for the page to take moves again, for as long as it gets on with something."""

        def state():
            return self.writes, tab.sight.progress, tab.sight.screen, tab.sight.ready

        for _ in range(_LONGEST_WAIT):
            before = state()
            self._pass(_PATIENCE)
            if tab.sight.ready and not tab.sight.busy:
                break
            if before == state():
                raise Fault("the page stays busy, and nothing happens")
        return "wait"
