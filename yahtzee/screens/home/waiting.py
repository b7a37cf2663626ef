"""The games that wait, on the first screen. A first visit has none, so this is downloaded later."""

from yahtzee.library import seating
from yahtzee.library.save import OWED_MARK, TO_SEE, TO_SEND
from yahtzee.play import turns
from yahtzee.ui import listing
from yahtzee.ui.parts import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

_SHOWN = 3
# Opening a save takes time. Of those that no friend has a part in, only the latest are looked at.
_OWN_OPENED = 4
# The page is drawn once it has this many.
_OPENED_AT_ONCE = 8
_ORDER = (turns.OURS, turns.UNSENT, turns.UNSEEN, turns.UNSEATED)


class Waiting:
    """`others` counts the games that are left out."""

    def __init__(self, screen: "Screen") -> None:
        self.others = 0
        self._screen = screen
        self._keys: list[str] = []
        self._opened: dict[str, Save] = {}
        self._shown: list[Save] = []
        self._count = 0

    def read(self) -> None:
        """Take up what is stored."""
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

    def rows(self) -> "list[View]":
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
        self.others = self._count - len(self._shown)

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
