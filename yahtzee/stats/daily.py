"""The daily challenges that this device has played, and its streak, all from the saves."""

from yahtzee.rules.seed import is_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.host import Host
    from yahtzee.saves.head import Head
    from yahtzee.saves.shelf import Shelf

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Days:
    """Days are local dates, written 2031-04-09."""

    def __init__(self, shelf: "Shelf", host: "Host") -> None:
        self._shelf = shelf
        self._host = host
        self.today = host.local_day(host.now())
        self._keys: dict[str, list[str]] = {}
        for key in shelf.holding("\nSeed: "):
            self._keys.setdefault(key.partition("+")[0], []).append(key)

    @property
    def is_begun(self) -> bool:
        """Whether there is any daily challenge at all."""
        return any(is_daily(seed) for seed in self._keys)

    def attempts(self, day: str) -> "list[Head]":
        """This device's own games on the dice of `day`."""
        return [
            head for head in self._shelf.heads(self._keys.get(day, [])) if head.seats[0].is_here
        ]

    def state(self, day: str) -> str:
        """One of "done" (on its own day), "late", "begun" and "new"."""
        attempts = self.attempts(day)
        # A save notes the day on which it ended, so that a later change of time zone moves nothing.
        ended = [h.day or self._host.local_day(h.date) for h in attempts if h.is_finished]
        return "done" if day in ended else "late" if ended else "begun" if attempts else "new"

    def streak(self) -> int:
        """The days in a row that are done. Today does not break it until it is over."""
        # Someone who has flown west may have done what is tomorrow here.
        day, count = day_after(self.today), 0
        for _ in range(2):
            day = day if self.state(day) == "done" else day_after(day, -1)
        while self.state(day) == "done":
            day, count = day_after(day, -1), count + 1
        return count


def month_length(year: int, month: int) -> int:
    """How many days that month has."""
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _MONTH_LENGTHS[month - 1] + (month == 2 and is_leap)


def weekday(day: str) -> int:
    """From 0 for a Monday."""
    year, month, number = _parts(day)
    past = year - 1
    days = past * 365 + past // 4 - past // 100 + past // 400
    return (days + sum([month_length(year, each) for each in range(1, month)]) + number - 1) % 7


def month_after(day: str, step: int) -> str:
    """The first day of the month that comes `step` months after that of `day`."""
    year, month, _ = _parts(day)
    year, month = divmod(year * 12 + month - 1 + step, 12)
    return f"{year:04}-{month + 1:02}-01"


def days_of(day: str) -> list[str]:
    """Every day of the month of `day`."""
    return [f"{day[:8]}{number + 1:02}" for number in range(month_length(*_parts(day)[:2]))]


def day_after(day: str, step: int = 1) -> str:
    """The next day or, with a `step` of -1, the one before."""
    year, month, number = _parts(day)
    if 1 <= number + step <= month_length(year, month):
        return f"{day[:8]}{number + step:02}"
    return days_of(month_after(day, step))[0 if step > 0 else -1]


def _parts(day: str) -> tuple[int, int, int]:
    return int(day[:4]), int(day[5:7]), int(day[8:10])
