"""The app on a made-up device with a manual clock, for tests of the controller."""

from tests.portable.memory import Memory
from tests.portable.support import Chance
from yahtzee import link
from yahtzee.screens.frame.view import frame_view
from yahtzee.ui.app import App


class Phone:
    """Both the app's host and the person at it. Tabs of one device share a `Memory`."""

    made = 0

    def __init__(self, storage=None, connected=True, language="en"):
        Phone.made += 1
        self.storage, self.tab_storage = storage or Memory(), Memory()
        self.connected = connected
        self.downloads = []
        self._language = language
        self._chance = Chance(Phone.made)
        self._clock = 0
        self._due = []
        self._file = self._fragment = ""
        self._parts = []
        self.app = App(self)
        self.app.start()
        self.wait(1)

    # The person

    @property
    def game(self):
        return self.app.table.game

    @property
    def busy(self):
        return bool(self.app.loading or self.app.front.busy)

    def wait(self, milliseconds):
        end = self._clock + milliseconds
        while self._due and min([time for time, _ in self._due]) <= end:
            times = [time for time, _ in self._due]
            self._clock, then = self._due.pop(times.index(min(times)))
            then()
            self._draw()
        self._clock = end
        return self

    def tap(self, action, *arguments, wait=500):
        self.app.handle(action, list(arguments))
        self._draw()
        return self.wait(wait)

    def take_turn(self):
        self.tap("roll")
        return self.tap("box", sorted(self.game.options())[0]).tap("confirm")

    def give(self, text, wait=500):
        self._file = text
        return self.tap("file", "reading", wait=0).tap("file", "read", wait=wait)

    def follow(self, game, wait=500):
        self._fragment = link.encode(game)
        return self.tap("link", wait=wait)

    def _draw(self):
        self.app.check_saving()
        self.app.base.view()
        self.app.front.view()
        frame_view(self.app)

    # The host

    def later(self, milliseconds, then):
        self._due.append((self._clock + max(milliseconds, 1), then))

    def load_more(self, then):
        self.later(0, lambda: then(self.connected))

    def load_table(self, name, then):
        from yahtzee.rules import Rules
        from yahtzee.strategy import table

        table.load(Rules(*name[:-4].split("-")))
        self.later(5000, lambda: then(None))

    def make_qr(self, _, then):
        self.later(0, lambda: then("data:"))

    def notices(self):
        return "licences.txt"

    def ticks(self):
        # Every step of a long job takes a whole slice.
        self._clock += 50
        return self._clock

    def now(self):
        return f"2031-04-09T18:30:{self._clock // 1000 % 60:02}.{self._clock % 1000:03}Z"

    def local_day(self, time):
        return time[:10]

    def spell_date(self, time, _):
        return time[:10]

    def languages(self):
        return [self._language]

    def has(self, _):
        return False

    def random_byte(self):
        return self._chance.below(256)

    def file_starts_with(self, title):
        return self._file.startswith(title)

    def file_parts(self, separator):
        self._parts = self._file.split(separator) if separator else [self._file]
        return len(self._parts)

    def file_part(self, index, _):
        return self._parts[index]

    def download(self, _, pieces):
        self.downloads.append("".join(pieces))

    def address(self):
        return "https://example.org/"

    def fragment(self, longest):
        return self._fragment[:longest]

    def play_sound(self, _):
        pass

    def ask(self, request):
        if request == "drop_fragment":
            self._fragment = ""
