"""One person's daily challenges, and their streak, all from the saves."""

from yahtzee.days import day_after
from yahtzee.rules.seed import is_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.library.people import Person
    from yahtzee.library.save import Head


class Days:
    """Days are local dates, written 2031-04-09."""

    def __init__(self, library: "Library", person: "Person") -> None:
        self._library = library
        self.today = library.host.local_day(library.host.now())
        self._inherited = [day for each in [person] + person.merged for day in each.days]
        self._keys: dict[str, list[str]] = {}
        for key in library.games.of(person, "here:") if person.id else ():
            if "+" in key:
                self._keys.setdefault(key.partition("+")[0], []).append(key)

    @property
    def is_begun(self) -> bool:
        """Whether they have any daily challenge at all."""
        return any(is_daily(seed) for seed in self._keys)

    def attempts(self, day: str) -> "list[Head]":
        """Their games on the dice of `day`."""
        return self._library.games.heads(self._keys.get(day, []))

    def state(self, day: str) -> str:
        """One of "done" (on its own day), "late", "begun" and "new"."""
        attempts, local_day = self.attempts(day), self._library.host.local_day
        # A save notes its day, so that a later change of time zone moves nothing.
        ended = [head.day or local_day(head.date) for head in attempts if head.is_finished]
        if day in ended or day in self._inherited:
            return "done"
        return "late" if ended else "begun" if attempts else "new"

    def streak(self) -> int:
        """The days in a row that are done. Today does not break it until it is over."""
        # Someone who has flown west may have done what is tomorrow here.
        day, count = day_after(self.today), 0
        for _ in range(2):
            day = day if self.state(day) == "done" else day_after(day, -1)
        while self.state(day) == "done":
            day, count = day_after(day, -1), count + 1
        return count
