"""The daily challenges that this device has played, and its streak, all from the saves."""

from yahtzee.rules.seed import is_daily
from yahtzee.stats.days import day_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.host import Host
    from yahtzee.saves.head import Head
    from yahtzee.saves.shelf import Shelf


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
