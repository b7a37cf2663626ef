"""The device, as `controller.host.Host` describes it, through the guards of `bridge.js`."""

import js
from js import bridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from yahtzee.saves.store import Storage


class BrowserStorage:
    """`localStorage` or `sessionStorage`, by name."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = bridge.get(self._name, key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        return bool(bridge.put(self._name, key, text))

    def remove(self, key: str) -> None:
        bridge.remove(self._name, key)

    def keys(self, prefix: str) -> list[str]:
        joined: str = bridge.keys(self._name, prefix)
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

    def languages(self) -> list[str]:
        return str(bridge.languages()).split(",")

    def has(self, feature: str) -> bool:
        return bool(bridge.has(feature))

    def random_byte(self) -> int:
        return int(bridge.randomByte())

    def now(self) -> str:
        return str(bridge.now())

    def local_day(self, time: str) -> str:
        return str(bridge.localDay(time))

    def spell_date(self, time: str, language: str) -> str:
        return str(bridge.spellDate(time, language))

    def ticks(self) -> float:
        return float(bridge.ticks())

    def later(self, milliseconds: int, then: "Callable[[], None]") -> None:
        self._await("sleep", milliseconds, lambda _: then())

    def load_more(self, then: "Callable[[bool], None]") -> None:
        self._await("more", "", lambda result: then(result is not False))

    def load_table(self, name: str, then: "Callable[[Sequence[int] | None], None]") -> None:
        self._await("table", name, lambda result: then(None if result is False else result))

    def make_qr(self, text: str, then: "Callable[[str], None]") -> None:
        self._await("qr", text, lambda result: then(result or ""))

    def copy(self, text: str, then: "Callable[[bool], None]") -> None:
        self._await("copy", text, lambda result: then(result is not False))

    def share(self, text: str, link: str) -> None:
        bridge.share(text, link)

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
        return str(js.location.href).partition("#")[0]

    def notices(self) -> str:
        return str(js.loader.notices)

    def fragment(self, longest: int) -> str:
        return str(bridge.fragment(longest))

    def play_sound(self, name: str) -> None:
        js.playSound(name)

    def ask(self, request: str) -> None:
        bridge.ask(request)

    def _await(self, job: str, argument: str | int, then: "Callable[[Any], None]") -> None:
        self._tickets += 1
        self._callbacks[self._tickets] = then
        bridge.start(job, argument, self._tickets)
