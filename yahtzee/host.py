"""What the app needs from the device. For type checkers only: nothing imports it to run."""

from collections.abc import Awaitable, Iterable, Sequence
from typing import Protocol


class Storage(Protocol):
    """`localStorage` or `sessionStorage`, guarded so that it never raises."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self, prefix: str, holding: str = "") -> list[str]: ...
    def used(self) -> int: ...


class Host(Protocol):
    """Nothing here raises. What takes time is awaited, and the page is drawn again afterwards."""

    storage: Storage
    tab_storage: Storage

    def wished_languages(self) -> list[str]:
        """The browser's languages, favourite first."""

    def languages(self) -> list[tuple[str, str]]:
        """The code of each language that the game speaks, and its name in that language."""

    def first_words(self) -> str:
        """The first part of the catalogue in which the page started."""

    def has(self, feature: str) -> bool:
        """Whether the device is "wide" or "dark", likes "motion", has a "keyboard" or can "share".

        A page that is not installed may be in a "safari_tab", and that on an "iphone" (or iPad);
        or Safari has "installed" it. It may know "passkeys". It has a "spare" if the tab carries a
        copy of a library that is not the one in the storage.
        """

    def random_byte(self) -> int:
        """A number from 0 to 255, from the browser's secure generator."""

    def now(self) -> str:
        """The time in UTC, as 2031-04-09T18:30:00.000Z."""

    def local_day(self, time: str, hours: int = 0) -> str:
        """The date here so many hours after that time, as 2031-04-09."""

    def spell_date(self, time: str, language: str, part: str = "") -> str:
        """A time or a day as people write it; or only its "month", or its "weekday" as a letter."""

    def fold(self, name: str) -> str:
        """`name` in lower case and without accents."""

    def ticks(self) -> float:
        """Milliseconds since some fixed moment."""

    def sleep(self, milliseconds: int) -> Awaitable[object]:
        """Wait that long."""

    def painted(self) -> Awaitable[object]:
        """Wait until what is drawn now has been painted."""

    def load_more(self) -> Awaitable[bool]:
        """Fetch the screens that the first roll does not need, and say whether they came."""

    def load_words(self, language: str, part: str) -> Awaitable[str]:
        """Fetch the "first" part of a catalogue, or the "rest"; "" if that fails."""

    def load_table(self, name: str) -> Awaitable[Sequence[int] | None]:
        """Fetch and inflate a table of values; None if that fails."""

    def make_qr(self, text: str) -> Awaitable[str]:
        """The address of a QR code's image, or "" if `text` does not fit in one."""

    def start_camera(self) -> Awaitable[str]:
        """Film, until "stop_camera" is asked. Gives "on", "refused", "missing", or else ""."""

    def read_code(self) -> Awaitable[str]:
        """The text of the next QR code that the camera sees; "" once the camera is off."""

    def relay(self, *order: str) -> Awaitable[str]:
        """Give one of the orders that `docs/relays.md` lists. The answer is "" if it fails."""

    def device(self, *order: str) -> Awaitable[str]:
        """Give one of the orders that `docs/circles.md` lists. The answer is "" if it fails."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Put `text` on the clipboard, and say whether that worked."""

    def read_file(self) -> Awaitable[str]:
        """Read the file just chosen. Gives "read", "too_big", or "" if it cannot be read."""

    def share(self, text: str, link: str) -> Awaitable[str]:
        """Open the device's share sheet. Gives "shared", "cancelled", or "" if it fails."""

    def download(self, name: str, pieces: Iterable[str]) -> None:
        """Hand over a text file. If the device refuses it, the event "file_kept" follows."""

    def file_starts_with(self, title: str) -> bool:
        """Whether the file just chosen starts with `title`."""

    def file_parts(self, separator: str) -> int:
        """Cut the file just chosen at each `separator` ("" for nowhere), and count the parts."""

    def file_part(self, index: int, largest: int) -> str | None:
        """One part, or None if it has more than `largest` bytes."""

    def address(self) -> str:
        """The page's address, without a query or a fragment."""

    def notices(self) -> str:
        """The address of the licence notices."""

    def fragment(self, longest: int) -> str:
        """The first `longest` characters after the `#` of the page's address."""

    def play_sound(self, name: str) -> None:
        """Play "roll", "keep", "score"; or, with a vibration, "nice", "cheer" or "fanfare"."""

    def ask(self, request: str) -> None:
        """Ask to "persist", "print", "install", "update", "choose_file" or "drop_fragment".

        "hand_over" offers the last download again.
        """
