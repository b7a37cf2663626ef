"""One of the monkey's devices: its tabs, its storage, and the checks on both."""

from pathlib import Path

from tests.browser.conftest import TIMEOUT_MS, Problems
from tests.browser.monkey.claims import check_deleted, check_restored
from tests.browser.monkey.fault import Fault
from tests.browser.monkey.ledger import Ledger
from tests.browser.monkey.tab import Tab

# Each look gives the other tab one more turn to hear of a change to the storage.
_LOOKS_TO_AGREE = 500
# As another site of the same origin would.
_FILL = """room => {
  let size = 0;
  for (let step = 2 ** 22; step >= 1; step /= 2) {
    try {
      localStorage.setItem("other", "x".repeat(size + step));
      size += step;
    } catch {}
  }
  localStorage.setItem("other", "x".repeat(Math.max(0, size - room)));
}"""


class Device:
    """`tabs` has the one in front first. `handed_out` gets each link and file that they give."""

    def __init__(self, browser, chance, handed_out):
        self.ledger = Ledger()
        self.tabs = []
        self.is_full = self._was_full = False
        self._chance = chance
        self._handed_out = handed_out
        self._problems = Problems()
        # What was asked while writes could fail: its effect may be stored only later.
        self._pending = []
        # For each tab, how many games had been added when it last showed no dialog.
        self._added = {}
        self._context = browser.new_context(
            viewport={"width": 390, "height": 664},
            locale=chance.choice(("en-GB", "fr-FR")),
            reduced_motion=chance.choice(("reduce", "no-preference")),
            timezone_id="UTC",
            service_workers="block",
            accept_downloads=False,
        )
        self._context.set_default_timeout(TIMEOUT_MS)
        self._problems.watch(self._context)
        for script in ("world.js", "eyes.js"):
            self._context.add_init_script(path=Path(__file__).with_name(script))

    def open_tab(self, address):
        self.tabs.append(Tab(self._context.new_page(), address))

    def close(self):
        self._context.close()

    def fill(self, room):
        """Leave that many characters of storage free."""
        self.tabs[0].page.evaluate(_FILL, room)
        self.is_full = self._was_full = True

    def make_room(self):
        self.tabs[0].page.evaluate("localStorage.removeItem('other')")
        self.is_full = False

    def pass_time(self, start, duration):
        """Let time pass in each tab in turn, and check all that they show and store."""
        for tab in self.tabs:
            seed = self._chance.getrandbits(32)
            self._look(tab, seed, start, duration)
            self._check(tab)
            for other in self.tabs:
                for _ in range(_LOOKS_TO_AGREE):
                    if other.sight and other.storage == tab.storage:
                        break
                    self._look(other, seed, start, 0)
                else:
                    raise Fault("the two tabs never agree on what is stored")

    def _look(self, tab, seed, start, duration):
        sight = tab.look(seed, start, duration)
        if self._problems.seen or sight.broken:
            raise Fault("\n".join(["the page has failed", *self._problems.seen]))
        if sight.focus_lost:
            raise Fault("the focus is lost")

    def _check(self, tab):
        sight, ledger = tab.sight, self.ledger
        ledger.follow(tab.storage, self._pending + sight.asked)
        if self.is_full or any(each.sight and each.sight.unsaved for each in self.tabs):
            self._pending += [request for request in sight.asked if request[0] != "delete"]
        else:
            self._pending = []
        if sight.unsaved and not self._was_full:
            raise Fault("the game is said not to be saved, with room to spare")
        if sight.table and not sight.unsaved:
            ledger.check_shown(sight.table)
        check_deleted(sight.claims, sight.asked, ledger.games)
        if sight.screen in ("home", "table"):
            self._added[tab] = ledger.added
        check_restored(sight.claims, ledger.added - self._added.get(tab, 0))
        for text in (*sight.downloads, sight.link):
            if text and text not in self._handed_out:
                self._handed_out.append(text)
