"""The live games to which a page is connected."""

from yahtzee.days import day_number
from yahtzee.library.order import in_order
from yahtzee.library.save import LIVE_MARK, OWED_MARK, TO_SEND, Save
from yahtzee.library.seat import Seat
from yahtzee.library.store import CIRCLES
from yahtzee.live.device import device_in
from yahtzee.live.keeper import Keeper
from yahtzee.live.room import held_in, read_live
from yahtzee.live.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.live.keeper import Page
    from yahtzee.live.room import Room
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.relays.channel import Relays


# Relays limit a socket's subscriptions. Past the first games, the others take turns in the rest.
_ALWAYS_WATCHED, _WATCHED_IN_TURN = 8, 4
_WATCH_TIME = 10_000
# Days since its last move for which a game is watched. No relay keeps a note for longer.
_DAYS_WATCHED = 30
# Milliseconds left for a last note, before the sockets close.
_FAREWELL_TIME = 3_000


class Rooms:
    """A room is joined while a screen holds it, or while the first screen has it watched."""

    def __init__(self, page: "Page", relays: "Relays") -> None:
        self.library = page.library
        self.keeper = Keeper(page)
        self._page = page
        self._relays = relays
        self._tasks = page.new_tasks()
        # Each of these is by the room's secret.
        self._sessions: dict[str, Session] = {}
        self._holders: dict[str, list[Callable[[], None]]] = {}
        self._kept: dict[str, tuple[Snapshot | None, bool]] = {}
        self._last_status: dict[str, str] = {}

    def hold(self, room: "Room", changed: "Callable[[], None]", dials: bool = True) -> Session:
        """Come to the table of that room, and have `changed` called at any news from it.

        Unless it `dials`, no relay is contacted before the next change.
        """
        session = self._join(room, dials)
        self._holders[room.secret].append(changed)
        session.attend(True)
        return session

    def release(self, session: Session, changed: "Callable[[], None]") -> None:
        """The opposite of `hold`."""
        holders = self._holders[session.room.secret]
        holders.remove(changed)
        session.attend(bool(holders))
        self._tasks.start(self._tend(), "tend")

    def watch(self) -> None:
        """Follow the recent live games, so that the first screen knows whose turn it is."""
        owing = self.library.games.keys(OWED_MARK + TO_SEND)
        joined = [key for secret in self._sessions for key in self.keeper.keys_of(secret)]
        watched = self._watched()[: _ALWAYS_WATCHED + _WATCHED_IN_TURN]
        self._join_all([key for key in watched if key in owing or key not in joined])
        if not self._tasks.has("tend"):
            self._tasks.start(self._tend(), "tend")

    def status_of(self, secret: str) -> str:
        """As `Session.status`, at the latest look. A room that is not watched is "offline"."""
        session = self._sessions.get(secret)
        return session.status if session else self._last_status.get(secret, "offline")

    def take(self, room: "Room", snapshot: "Snapshot") -> None:
        """Merge a snapshot that came by link, as if a relay had brought it."""
        session = self._join(room)
        session.offer(snapshot)
        self._changed(session)

    def change(
        self, session: Session, snapshot: "Snapshot", known: "tuple[Seat, ...]" = ()
    ) -> Save:
        """Make a change other than a move, and give its save. `known` says whose the seats are."""
        session.offer(snapshot)
        save = self.keeper.keep_change(session, known)
        self._dial(session)
        self._changed(session)
        return self.keeper.save_of(session.room.secret) or save

    def _join(self, room: "Room", dials: bool = True) -> Session:
        library, secret = self.library, room.secret
        save = self.keeper.save_of(secret)
        live = read_live(save) if save else None
        if secret not in self._sessions:
            # A circle hands a seat on to a person's other devices. A backup does not.
            is_shared = library.store.keys(CIRCLES)
            device = held_in(save, live[1]) if save and live and is_shared else ""
            device = device or device_in(secret, library.store, library.host)
            self._sessions[secret] = Session(
                library.host, self._page.new_tasks(), self._relays, room, device, self._changed
            )
            self._holders[secret] = []
        session = self._sessions[secret]
        if live:
            session.offer(live[1])
        self._kept.pop(secret, None)
        if dials:
            self._dial(session)
        return session

    def _join_all(self, keys: list[str]) -> None:
        for save in self.library.games.readable(keys):
            live = read_live(save)
            if live:
                self._join(live[0])

    def _dial(self, session: Session) -> None:
        if session.is_by_link:
            self._tasks.start(self._tend(), "tend")
        else:
            session.start()

    def _watched(self) -> list[str]:
        """The keys of the games to watch: those with something to send, then the unfinished."""
        games, today = self.library.games, day_number(self.library.host.now()[:10])
        owing = games.keys(OWED_MARK + TO_SEND)
        heads = [
            head
            for head in games.heads(games.keys(LIVE_MARK))
            if head.key in owing or any(seat.is_here for seat in head.seats)
            if today - day_number(head.date[:10]) <= _DAYS_WATCHED
        ]
        heads = in_order(heads, lambda head: (head.key in owing, not head.is_finished, head.date))
        return [head.key for head in heads[::-1]]

    async def _tend(self) -> None:
        """Leave the rooms that nobody needs, and give each of the others its turn."""
        host, turn = self.library.host, 0
        await host.sleep(_FAREWELL_TIME)
        while True:
            watched = self._watched()
            rest = watched[_ALWAYS_WATCHED:]
            at = turn * _WATCHED_IN_TURN % max(len(rest), 1)
            due = (rest[at:] + rest[:at])[:_WATCHED_IN_TURN]
            self._leave_all_but(watched[:_ALWAYS_WATCHED] + due)
            if len(rest) <= _WATCHED_IN_TURN or self._page.referee:
                return
            self._join_all(due)
            turn += 1
            await host.sleep(_WATCH_TIME)

    def _leave_all_but(self, keys: list[str]) -> None:
        for secret, session in list(self._sessions.items()):
            if session.is_by_link:
                session.hang_up()
            if not self._holders[secret] and not any(
                key in keys for key in self.keeper.keys_of(secret)
            ):
                self._last_status[secret] = session.status
                self._sessions.pop(secret).stop()
                self._kept.pop(secret, None)
                del self._holders[secret]

    def _changed(self, session: Session) -> None:
        secret = session.room.secret
        if self._kept.get(secret) != (session.snapshot, session.status == "live"):
            self.keeper.keep(session)
            self._kept[secret] = (session.snapshot, session.status == "live")
        for changed in list(self._holders[secret]):
            changed()
