"""The app on a made-up device with a manual clock."""

from tests.portable.catalogues import CATALOGUES, NAMES
from tests.portable.memory import Memory
from tests.portable.network import Network, Sockets
from tests.portable.support import Chance
from yahtzee import link
from yahtzee.days import day_after
from yahtzee.i18n import pick_language
from yahtzee.library.settings import Settings
from yahtzee.library.store import Store
from yahtzee.strategy import table
from yahtzee.ui.app import App
from yahtzee.ui.tasks import Wait

_TABLES = {}


class Phone:
    """Both the app's host and the hand that taps it. Tabs of one device share a `Memory`.

    Downloads work while it is `connected`. Those of tables take `table_time`, and work while
    `has_tables`. Its dice follow from `seed` and from what is already stored.
    """

    def __init__(
        self, storage=None, connected=True, language="en", features=(), seed=0, network=None
    ):
        self.sockets = Sockets(network or Network(), self.later)
        self.storage, self.tab_storage = storage or Memory(), Memory()
        self.connected = connected
        self.features = features
        self.has_tables = True
        self.table_time = 20
        self.day, self.hour = "2031-04-09", 12
        self.downloads, self.shared, self.sounds, self.requests = [], [], [], []
        self.clipboard = self.said = ""
        # How the share sheet, the clipboard and the reading of a file answer.
        self.share_outcome, self.can_copy, self.file_outcome = "shared", True, "read"
        # How the camera answers, whether it is on, and the text of the code in front of it.
        self.camera_outcome, self.is_filming, self.in_view = "on", False, ""
        # The way out of a chat app, the tab's spare copy, the keychain's secret, and each picture.
        self.way_out, self.spare, self.passkey, self.pictures = "", "", "", []
        self.clock = 0
        self._language = language
        self._chance = Chance(seed + self.storage.used())
        self._file = self._fragment = ""
        self._parts = []
        self.reload()

    # The hand

    @property
    def game(self):
        return self.app.referee.game

    @property
    def alert(self):
        alert = self.app.messages.alert
        return alert.text(self.app.words) if alert else ""

    def reload(self):
        self._due = []
        self.sockets.close_all()
        self.app = App(self)
        self.app.start()
        return self.wait(1)

    def wait(self, milliseconds):
        end = self.clock + milliseconds
        while self._due and min([time for time, _ in self._due]) <= end:
            times = [time for time, _ in self._due]
            time, then = self._due.pop(times.index(min(times)))
            self.clock = max(self.clock, time)
            then()
            self._draw()
        self.clock = max(self.clock, end)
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
        return self.tap("file", wait=wait)

    def follow(self, game, wait=500):
        """Open the link to a game, or a fragment."""
        self._fragment = game if isinstance(game, str) else link.encode(game)
        return self.tap("link", wait=wait)

    def later(self, milliseconds, then):
        self._due.append((self.clock + max(milliseconds, 1), then))

    def _draw(self):
        app = self.app
        app.watch.check_saving()
        self.said = (self.said + " " + app.messages.take(app.words)[0])[-2000:]
        for screen in (app.frame, app.base) + ((app.front,) if app.dialogs else ()):
            screen.view()

    def _after(self, milliseconds, result=lambda: None):
        return Wait(lambda resume: self.later(milliseconds, lambda: resume(result())))

    # The host

    def sleep(self, milliseconds):
        return self._after(milliseconds)

    def painted(self):
        return self._after(20)

    def load_more(self):
        return self._after(0, lambda: self.connected)

    def load_words(self, language, part):
        return self._after(0, lambda: CATALOGUES[language][part == "rest"] * self.connected)

    def load_table(self, name):
        return self._after(self.table_time, lambda: _table(name) if self.has_tables else None)

    def make_qr(self, text):
        return self._after(0, lambda: "data:," + text)

    def start_camera(self):
        self.is_filming = self.camera_outcome == "on"
        return self._after(0, lambda: self.camera_outcome)

    def read_code(self):
        def look(resume):
            if self.in_view or not self.is_filming:
                resume(self.in_view * self.is_filming)
            else:
                self.later(100, lambda: look(resume))

        return Wait(lambda resume: self.later(100, lambda: look(resume)))

    def relay(self, *order):
        return self.sockets.obey(*order)

    def device(self, order, detail="", _=""):
        def answer():
            if order == "show_fragment":
                self._fragment = detail
            elif order == "read_spare":
                self._file = self.spare
            elif order == "drop_spare":
                self.spare = ""
            elif order == "make_passkey":
                self.passkey = detail
            elif order == "picture":
                self.pictures.append(detail)
            return {"way_out": self.way_out, "read_passkey": self.passkey}.get(order, "read")

        return self._after(0, answer)

    def copy(self, text):
        def outcome():
            self.clipboard = text if self.can_copy else self.clipboard
            return self.can_copy

        return self._after(0, outcome)

    def read_file(self):
        return self._after(0, lambda: self.file_outcome)

    def ticks(self):
        # Every step of a long job takes a whole slice.
        self.clock += 50
        return self.clock

    def now(self):
        seconds = self.clock // 1000
        time = f"{self.hour + seconds // 3600 % 12:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        return f"{self.day}T{time}.{self.clock % 1000:03}Z"

    def local_day(self, time, hours=0):
        is_before_midnight = hours and int(time[11:13]) + hours < 0
        return day_after(time[:10], -1) if is_before_midnight else time[:10]

    def spell_date(self, time, _, part=""):
        return time[:7] if part == "month" else time[:10]

    def fold(self, name):
        return name.lower().replace("é", "e")

    def wished_languages(self):
        return [self._language]

    def languages(self):
        return NAMES

    def first_words(self):
        wishes = [Settings(Store(self.storage))["Language"], self._language]
        return CATALOGUES[pick_language(wishes, list(CATALOGUES))][0]

    def has(self, feature):
        return feature in self.features or (feature == "spare" and bool(self.spare))

    def random_byte(self):
        return self._chance.below(256)

    def file_starts_with(self, title):
        return self._file.startswith(title)

    def file_parts(self, separator):
        self._parts = self._file.split(separator) if separator else [self._file]
        return len(self._parts)

    def file_part(self, index, largest):
        return self._parts[index] if len(self._parts[index]) <= largest else None

    def download(self, _, pieces):
        self.downloads.append("".join(pieces))

    def share(self, text, address):
        def outcome():
            if self.share_outcome == "shared":
                self.shared.append((text, address))
            return self.share_outcome

        return self._after(0, outcome)

    def address(self):
        return "https://example.org/"

    def notices(self):
        return "licences.txt"

    def fragment(self, longest):
        return self._fragment[:longest]

    def play_sound(self, name):
        self.sounds.append(name)

    def ask(self, request):
        self.requests.append(request)
        if request == "stop_camera":
            self.is_filming = False
        if request == "drop_fragment":
            self._fragment = ""


def _table(name):
    if name not in _TABLES:
        _TABLES[name] = table.InflatedFile(table.FOLDER + name)
    return _TABLES[name]
