"""The device, as `yahtzee.host.Host` describes it, through the guards of `bridge.js`."""

import json

import js
from js import bridge

from yahtzee.ui.tasks import Wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from yahtzee.host import Storage

# Each tap calls these, and looking up a name in JavaScript takes as long as calling it.
_has, _get, _put = bridge.has, bridge.get, bridge.put


class BrowserStorage:
    """`localStorage` or `sessionStorage`, by name."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = _get(self._name, key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        return bool(_put(self._name, key, text))

    def remove(self, key: str) -> None:
        bridge.remove(self._name, key)

    def keys(self, prefix: str, holding: str = "") -> list[str]:
        joined: str = bridge.keys(self._name, prefix, holding)
        return joined.split("\n") if joined else []

    def used(self) -> int:
        return int(bridge.used(self._name))


class BrowserHost:
    """JavaScript holds no Python callback, only a ticket for it, so that none can leak."""

    def __init__(self) -> None:
        self.storage: Storage = BrowserStorage("localStorage")
        self.tab_storage: Storage = BrowserStorage("sessionStorage")
        self._callbacks: dict[int, Callable[[Any], None]] = {}
        self._tickets = 0

    def redeem(self, ticket: int, result: "Any") -> None:
        """Call back whoever waits on `ticket`. `result` is false if what they asked for failed."""
        self._callbacks.pop(ticket)(result)

    def wished_languages(self) -> list[str]:
        return str(bridge.wishedLanguages()).split(",")

    def languages(self) -> list[tuple[str, str]]:
        return [(code, name) for code, name in json.loads(js.words.languages)]

    def first_words(self) -> str:
        return str(js.words.first)

    def has(self, feature: str) -> bool:
        return bool(_has(feature))

    def random_byte(self) -> int:
        return int(bridge.randomByte())

    def now(self) -> str:
        return str(bridge.now())

    def local_day(self, time: str, hours: int = 0) -> str:
        return str(bridge.localDay(time, hours))

    def spell_date(self, time: str, language: str, part: str = "") -> str:
        return str(bridge.spellDate(time, language, part))

    def fold(self, name: str) -> str:
        return str(bridge.fold(name))

    def ticks(self) -> float:
        return float(bridge.ticks())

    def sleep(self, milliseconds: int) -> Wait:
        return self._job("sleep", milliseconds)

    def painted(self) -> Wait:
        return self._job("frame")

    def load_more(self) -> Wait:
        return self._job("more")

    def load_words(self, language: str, part: str) -> Wait:
        return self._job("words", f"{language} {part}", "")

    def load_table(self, name: str) -> Wait:
        return self._job("table", name, None)

    def make_qr(self, text: str) -> Wait:
        return self._job("qr", text, "")

    def start_camera(self) -> Wait:
        return self._job("camera", "start", "")

    def read_code(self) -> Wait:
        return self._job("camera", "read", "")

    def relay(self, *order: str) -> Wait:
        return self._job("relay", json.dumps(order), "")

    def device(self, *order: str) -> Wait:
        return self._job("device", json.dumps(order), "")

    def copy(self, text: str) -> Wait:
        return self._job("copy", text)

    def read_file(self) -> Wait:
        return self._job("file", "", "")

    def share(self, text: str, link: str) -> Wait:
        return self._job("share", json.dumps({"text": text, "url": link}), "")

    def download(self, name: str, pieces: "Iterable[str]") -> None:
        for piece in pieces:
            bridge.gather(piece)
        bridge.download(name)

    def file_starts_with(self, title: str) -> bool:
        return bool(bridge.fileStartsWith(title))

    def file_parts(self, separator: str) -> int:
        return int(bridge.fileParts(separator))

    def file_part(self, index: int, largest: int) -> str | None:
        part = bridge.filePart(index, largest)
        return part if isinstance(part, str) else None

    def address(self) -> str:
        return str(js.location.href).partition("#")[0].partition("?")[0]

    def notices(self) -> str:
        return str(js.loader.notices)

    def fragment(self, longest: int) -> str:
        return str(bridge.fragment(longest))

    def play_sound(self, name: str) -> None:
        js.playSound(name)

    def ask(self, request: str) -> None:
        bridge.ask(request)

    def _job(self, name: str, argument: str | int = "", failure: object = False) -> Wait:
        def begin(resume: "Callable[[Any], None]") -> None:
            self._tickets += 1
            self._callbacks[self._tickets] = lambda got: resume(failure if got is False else got)
            bridge.start(name, argument, self._tickets)

        return Wait(begin)
