"""One outing: the monkey, a new device with two tabs, and the checks after each step."""

import random
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Error as BrowserError

from tests.browser.conftest import TIMEOUT_MS, Problems
from tests.browser.monkey.fault import Fault
from tests.browser.monkey.gestures import Hands
from tests.browser.monkey.ledger import Ledger
from tests.browser.monkey.post import Post
from tests.browser.monkey.tab import Tab

# Shortly before midnight, so that the day's challenge changes on the way.
_START = int(datetime(2031, 4, 9, 23, 55, tzinfo=UTC).timestamp() * 1000)
# Milliseconds after a gesture. The short ones leave the page busy for the next.
_PAUSES = (0, 0, 50, 200, 700, 700, 700, 700, 1500, 3000)
# Longer than any pause of the page's own.
_PATIENCE = 6000
_LONGEST_WAIT = 5
# Each look gives the other tab one more turn to hear of a change to the storage.
_LOOKS_TO_AGREE = 500
_STEPS_REPORTED = 15


class Outing:
    """Everything follows from `seed`. `log` holds a line for each step."""

    def __init__(self, browser, address, seed, atlas):
        self.log = []
        self.ledger = Ledger()
        self._seed = seed
        self._atlas = atlas
        self._chance = random.Random(seed)
        self._post = Post(self._chance, self.ledger)
        self._now = _START
        self._problems = Problems()
        self._device = self._new_device(browser)
        self._tabs = [Tab(self._device.new_page(), address) for _ in range(2)]
        self._front = 0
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
        }

    def run(self, steps):
        """Take that many steps, then close the device. Raises `Fault`, with the last steps."""
        try:
            self._pass(0)
            for _ in range(steps):
                self._step()
            for tab in self._tabs:
                self._wait(tab)
        except (Fault, BrowserError) as fault:
            story = "\n".join(self.log[-_STEPS_REPORTED:])
            raise Fault(f"outing {self._seed}:\n{story}\n{fault}") from None
        finally:
            self._device.close()

    def _new_device(self, browser):
        device = browser.new_context(
            viewport={"width": 390, "height": 664},
            locale=self._chance.choice(("en-GB", "fr-FR")),
            reduced_motion=self._chance.choice(("reduce", "no-preference")),
            timezone_id="UTC",
            service_workers="block",
            accept_downloads=False,
        )
        device.set_default_timeout(TIMEOUT_MS)
        self._problems.watch(device)
        for script in ("world.js", "eyes.js"):
            device.add_init_script(path=Path(__file__).with_name(script))
        return device

    def _step(self):
        tab = self._tabs[self._front]
        [gesture] = self._chance.choices(list(self._gestures), self._gestures.values())
        self.log.append(f"{len(self.log) + 1}. tab {self._front + 1}, {tab.sight.screen}: ")
        deed = gesture(tab)
        pause = self._chance.choice(_PAUSES)
        self.log[-1] += f"{deed}, then {pause} ms"
        self._pass(pause)
        self._atlas.note(self._tabs[self._front].sight, self.ledger.games)

    def _pass(self, duration):
        """Let time pass in one tab, then in the other, and check all that they show and store."""
        front, behind = self._tabs[self._front], self._tabs[1 - self._front]
        for tab, other in ((front, behind), (behind, front)):
            seed = self._chance.getrandbits(32)
            self._look(tab, seed, duration)
            for _ in range(_LOOKS_TO_AGREE):
                if other.sight and other.storage == tab.storage:
                    break
                self._look(other, seed, 0, is_behind=True)
            else:
                raise Fault("the two tabs never agree on what is stored")
        self._now += duration

    def _look(self, tab, seed, duration, is_behind=False):
        sight = tab.look(seed, self._now, duration)
        if self._problems.seen or sight.broken:
            raise Fault("\n".join(["the page has failed", *self._problems.seen]))
        if sight.focus_lost:
            raise Fault("the focus is lost")
        if is_behind:
            return
        self.ledger.follow(tab.storage, sight.asked)
        if sight.table:
            self.ledger.check_shown(sight.table)
        handed_out = [*sight.downloads, sight.link]
        self._post.kept += [text for text in handed_out if text and text not in self._post.kept]

    def _switch_tabs(self, _):
        self._front = 1 - self._front
        return "switch tabs"

    def _join_other_tab(self, tab):
        """Open the page afresh in the other tab, which puts the same game on both tables."""
        self._switch_tabs(tab)
        other = self._tabs[self._front]
        other.page.evaluate("sessionStorage.clear()")
        other.page.reload()
        return "start the other tab afresh"

    def _wait(self, tab):
        """Wait for the page to take moves again, for as long as it gets on with something."""
        for _ in range(_LONGEST_WAIT):
            before = (self.ledger.writes, tab.sight.progress, tab.sight.screen, tab.sight.ready)
            self._pass(_PATIENCE)
            if tab.sight.ready and not tab.sight.busy:
                break
            if before == (
                self.ledger.writes,
                tab.sight.progress,
                tab.sight.screen,
                tab.sight.ready,
            ):
                raise Fault("the page stays busy, and nothing happens")
        return "wait"
