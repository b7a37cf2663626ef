"""What is mine now, on the first screen. A first visit has none, so this is downloaded later."""

from yahtzee.days import day_number
from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.library.practice import Practice
from yahtzee.library.save import OWED_MARK, TO_SEE, TO_SEND
from yahtzee.play import turns
from yahtzee.stats.daily import Days
from yahtzee.ui import listing
from yahtzee.ui.parts import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library.people import Person
    from yahtzee.library.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

_SHOWN = 3
# Opening a save takes time. Of those that no friend has a part in, only the latest are looked at.
_OWN_OPENED = 4
# The page is drawn once it has this many.
_OPENED_AT_ONCE = 8
_ORDER = (turns.OURS, turns.UNSENT, turns.UNSEEN, turns.UNSEATED)


class Mine:
    """The games that wait, the streak, the mistakes that are due, and who leads the family."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen
        self._keys: list[str] = []
        self._opened: dict[str, Save] = {}
        self._shown: list[Save] = []
        self._count = self._due = 0
        self._streak: int | None = None
        # The family's first few, and how many of them share the lead.
        self._podium: list[Person] = []
        self._leaders = 0

    def view(self) -> "View":
        """The keys of the first screen's view that it has something for."""
        words, others = self._screen.app.words, self._count - len(self._shown)
        shown: dict[str, object] = {}
        if self._count:
            more = words("home.more", count=others) if others else ""
            shown["waiting"] = {"games": self._rows(), "more": more}
        if self._streak is not None:
            label = words("daily.calendar", count=self._streak)
            shown["streak"] = {"days": self._streak, "label": label}
        if self._due:
            shown["practice"] = words("home.due", count=self._due)
        if self._podium:
            shown["leaders"] = {"faces": [avatar(seating.look_of(each)) for each in self._podium]}
            names = [isolate(each.name) for each in self._podium[: self._leaders]]
            shown["family"] = words("home.leads", names=", ".join(names))
        return shown

    def read_days(self) -> None:
        library = self._screen.app.library
        days, me = Days(library, library.lineup.me), library.lineup.me.id
        self._streak = days.streak() if days.is_begun else None
        self._due = len(Practice(library, me).read().due(day_number(days.today)))

    def read_family(self) -> None:
        """For when the circles run, which is after the start. They recount an outdated cache."""
        from yahtzee.circles.family import Family
        from yahtzee.circles.standings import Standings
        from yahtzee.library.circles import family_ids

        library = self._screen.app.library
        counted = [Standings(Family(library, id_)) for id_ in family_ids(library.store)[:1]]
        if all(each.is_ready for each in counted):
            rows = [row for each in counted for row in each.rows("all") if row.games]
            self._podium = [library.people.own(row.member) for row in rows[:_SHOWN]]
            self._leaders = len([row for row in rows if row.rank == rows[0].rank])

    def read_games(self) -> None:
        screen, games = self._screen, self._screen.app.library.games
        ours = [head for head in games.unfinished() if not all(s.is_away for s in head.seats)]
        owed = games.keys(OWED_MARK + TO_SEE) + games.keys(OWED_MARK + TO_SEND)
        ended = [key for key in sorted(owed) if not any(head.key == key for head in ours)]
        self._count = len(ended) + len(ours)
        self._keys = ended + [
            head.key
            for at, head in enumerate(ours)
            if at < _OWN_OPENED or any(seat.is_away for seat in head.seats)
        ]
        self._opened = {k: save for k, save in self._opened.items() if games.text(k) == save.stored}
        unread = [key for key in self._keys if key not in self._opened]
        self._open(unread[:_OPENED_AT_ONCE])
        screen.tasks.cancel("waiting")
        if len(unread) > _OPENED_AT_ONCE:
            screen.tasks.start(screen.work(self._steps(unread[_OPENED_AT_ONCE:])), "waiting")

    def _rows(self) -> "list[View]":
        app = self._screen.app
        return [
            {
                "key": save.key,
                "waiting": turns.awaited(save) == turns.THEIRS,
                "faces": [
                    avatar(look) for look in seating.looks(app.people, save.game, save.seats)[:2]
                ],
                "status": listing.status(save, app),
                "detail": listing.kind_and_stage(save, app),
            }
            for save in self._shown
        ]

    def _open(self, keys: list[str]) -> None:
        for save in self._screen.app.library.games.readable(keys):
            self._opened[save.key] = save
        self._shown = _most_pressing(
            [self._opened[key] for key in self._keys if key in self._opened]
        )

    def _steps(self, keys: list[str]) -> "Iterator[float]":
        for at, key in enumerate(keys):
            self._open([key])
            yield at / len(keys)


def _most_pressing(saves: "list[Save]") -> "list[Save]":
    """Of saves that come latest first: all that friends wait for, our own, then those that wait."""
    states = [turns.awaited(save) for save in saves]
    waiting = [save for save, state in zip(saves, states) if state == turns.THEIRS]
    due = [save for wanted in _ORDER for save, state in zip(saves, states) if state == wanted]
    owed = [save for save in due if save.live or any(seat.is_away for seat in save.seats)]
    room = max(1, _SHOWN - len(owed) - bool(waiting))
    shown = owed + [save for save in due if save not in owed][:room]
    return shown + waiting[: max(1, _SHOWN - len(shown))]
