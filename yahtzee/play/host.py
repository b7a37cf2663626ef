"""What the controller needs from the device. For type checkers only: nothing imports it to run."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from yahtzee.saves.store import Storage


class Host(Protocol):
    """Nothing here raises. What takes time calls back, and the page is drawn again afterwards."""

    storage: Storage
    tab_storage: Storage

    def languages(self) -> list[str]:
        """The browser's languages, favourite first."""

    def has(self, feature: str) -> bool:
        """Whether the device is "wide", "dark" or an "iphone", likes "motion", can "share"."""

    def random_byte(self) -> int:
        """A number from 0 to 255, from the browser's secure generator."""

    def now(self) -> str:
        """The time in UTC, as 2031-04-09T18:30:00.000Z."""

    def local_day(self, time: str) -> str:
        """The date here at that time, as 2031-04-09."""

    def spell_date(self, time: str, language: str) -> str:
        """A time, or a day, as people write it."""

    def ticks(self) -> float:
        """Milliseconds since some fixed moment."""

    def later(self, milliseconds: int, then: Callable[[], None]) -> None:
        """Call `then` after that long."""

    def load_more(self, then: Callable[[bool], None]) -> None:
        """Fetch the screens that the first roll does not need; `then` learns whether they came."""

    def load_table(self, name: str, then: Callable[[Sequence[int] | None], None]) -> None:
        """Fetch and inflate a table of values; `then` gets None if that fails."""

    def make_qr(self, text: str, then: Callable[[str], None]) -> None:
        """`then` gets the address of a QR code's image, or "" if `text` does not fit in one."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put `text` on the clipboard."""

    def share(self, text: str, link: str) -> None:
        """Open the device's share sheet."""

    def download(self, name: str, pieces: Iterable[str]) -> None:
        """Hand over a text file."""

    def file_starts_with(self, title: str) -> bool:
        """Whether the file just chosen starts with `title`."""

    def file_parts(self, separator: str) -> int:
        """Cut the file just chosen at each `separator` ("" for nowhere), and count the parts."""

    def file_part(self, index: int, largest: int) -> str | None:
        """One part, or None if it has more than `largest` bytes."""

    def address(self) -> str:
        """The page's address, without a fragment."""

    def notices(self) -> str:
        """The address of the licence notices."""

    def fragment(self, longest: int) -> str:
        """The first `longest` characters after the `#` of the page's address."""

    def play_sound(self, name: str) -> None:
        """Play "roll", "keep", "score" or "cheer"."""

    def ask(self, request: str) -> None:
        """Ask to "persist", "print", "install", "update", "choose_file" or "drop_fragment"."""
