"""The live games to which a page is connected, and the saves that follow them."""

from yahtzee import link
from yahtzee.days import day_number
from yahtzee.errors import Refusal
from yahtzee.library.arrival import Arrival
from yahtzee.library.order import in_order
from yahtzee.library.save import LIVE_MARK, OWED_MARK, TO_SEE, TO_SEND, Save, history
from yahtzee.library.seat import AWAY, Seat
from yahtzee.library.store import CIRCLES
from yahtzee.live.device import device_in
from yahtzee.live.room import held_in, live_lines, read_live, seats_for
from yahtzee.live.session import Session
from yahtzee.live.snapshot import progress
from yahtzee.play.referee import Referee
from yahtzee.rules import match
from yahtzee.rules.ids import base_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from yahtzee.library import Library
    from yahtzee.live.room import Room
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.relays.channel import Relays
    from yahtzee.relays.line import Tasks
    from yahtzee.rules.game import Game

    class Page(Protocol):
        """What rooms need of the app."""

        library: Library
        referee: Referee | None

        def new_tasks(self) -> Tasks:
            """Tasks for one owner."""

        def game_stored(self) -> None:
            """A save that is not in play has changed."""


# Relays limit a socket's subscriptions. Past the first games, the others take turns in the rest.
_ALWAYS_WATCHED, _WATCHED_IN_TURN = 8, 4
_WATCH_TIME = 10_000
# Days since its last move for which a game is watched. No relay keeps a note for longer.
_DAYS_WATCHED = 30
# Milliseconds left for a last note, before the sockets close.
_FAREWELL_TIME = 3_000


class Rooms:
    """A room is joined while a screen holds it, or while the first screen has it watched.

    `replaced` has the secret of each room where a turn of ours gave way to another.
    """

    def __init__(self, page: "Page", relays: "Relays") -> None:
        self.library = page.library
        self.replaced: set[str] = set()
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
        joined = [key for secret in self._sessions for key in self._keys_of(secret)]
        watched = self._watched()[: _ALWAYS_WATCHED + _WATCHED_IN_TURN]
        self._join_all([key for key in watched if key in owing or key not in joined])
        if not self._tasks.has("tend"):
            self._tasks.start(self._tend(), "tend")

    def status_of(self, secret: str) -> str:
        """As `Session.status`, at the latest look. A room that is not watched is "offline"."""
        session = self._sessions.get(secret)
        return session.status if session else self._last_status.get(secret, "offline")

    def save_of(self, secret: str) -> Save | None:
        """The save of that room's latest deal."""
        referee = self._page.referee
        if referee and "".join(referee.save.live[:1]).startswith(secret):
            return referee.save
        saves = in_order(self.library.games.readable(self._keys_of(secret)), lambda s: s.date)
        return saves[-1] if saves else None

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
        self._keep(session)
        save = self.save_of(session.room.secret) or self._shelve(session, known)
        referee = self._referee_of(save)
        self._write(session, referee, known or save.seats)
        if not match.is_finished(referee.game):
            referee.owe(TO_SEND)
        self._dial(session)
        self._changed(session)
        return self.save_of(session.room.secret) or save

    def _join(self, room: "Room", dials: bool = True) -> Session:
        library, secret = self.library, room.secret
        save = self.save_of(secret)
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
        if _is_by_link(session):
            self._tasks.start(self._tend(), "tend")
        else:
            session.start()

    def _keys_of(self, secret: str) -> list[str]:
        return self.library.games.keys(LIVE_MARK + secret)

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
            if _is_by_link(session):
                session.hang_up()
            if not self._holders[secret] and not any(key in keys for key in self._keys_of(secret)):
                self._last_status[secret] = session.status
                self._sessions.pop(secret).stop()
                self._kept.pop(secret, None)
                del self._holders[secret]

    def _changed(self, session: Session) -> None:
        secret = session.room.secret
        if self._kept.get(secret) != (session.snapshot, session.status == "live"):
            self._keep(session)
            self._kept[secret] = (session.snapshot, session.status == "live")
        for changed in list(self._holders[secret]):
            changed()

    def _keep(self, session: Session) -> None:
        """Bring the save up to date. A device that is still joining has none."""
        save, device = self.save_of(session.room.secret), session.device
        live = read_live(save) if save else None
        if not save or not live:
            return
        # The save may know more: another tab, a link or a hint has been at it.
        stored, referee, text = live[1], self._referee_of(save), save.stored
        session.offer(stored)
        _sit_again(session, stored)
        snapshot = session.snapshot
        assert snapshot
        if snapshot.deal != stored.deal:
            turn = (snapshot.shift - stored.shift) % len(save.seats)
            known = save.seats[turn:] + save.seats[:turn] if stored.deal else _moved(save, snapshot)
            self._end_deal(referee, stored.deal, snapshot.before)
            referee = self._referee_of(self._shelve(session, known))
        else:
            self._follow(session, referee, stored)
        needs_link = snapshot.needs_link(device)
        if _has_left(stored, snapshot, device) and (needs_link or _is_by_link(session)):
            # Whoever plays next may have missed this turn, or that someone has left the relays.
            referee.owe(referee.save.owed or TO_SEND)
        elif not needs_link and _has_arrived(session):
            referee.settle(TO_SEND)
        if referee.save.stored != text and referee is not self._page.referee:
            self._page.game_stored()

    def _follow(self, session: Session, referee: Referee, stored: "Snapshot") -> None:
        """Take a later stage of the same deal, and note what someone here should be told of it."""
        before = stored.game
        self._write(session, referee, referee.save.seats)
        game = referee.game
        if game is not before and before.moves and not _goes_on_from(before, game):
            mover = before.player if before.rolls else before.turns[-1].player
            if referee.save.seat(mover).is_here and not before.setup.players[mover].bot:
                self.replaced.add(session.room.secret)
        is_ended = match.is_finished(game) and not match.is_finished(before)
        if is_ended and referee is not self._page.referee:
            referee.owe(TO_SEE)

    def _shelve(self, session: Session, known: "tuple[Seat, ...]") -> Save:
        """Make a save for the session's game, or make live the one that this device has of it."""
        snapshot = session.snapshot
        assert snapshot
        save = Arrival(self.library, snapshot.game).save
        if len(save.seats) != len(snapshot.chairs):
            # Someone has joined or left that copy since, so it is another game.
            seats = seats_for(session.device, snapshot, known)
            save = Save(snapshot.game, seats, self.library.host.now())
        elif progress(save.game) > progress(snapshot.game):
            session.offer(snapshot.with_game(save.game))
        referee = self._referee_of(save)
        people = [Seat(s.where, k.who or s.who) for s, k in zip(save.seats, known or save.seats)]
        self._write(session, referee, tuple(people))
        if match.is_finished(referee.game):
            referee.owe(TO_SEE)
        return referee.save

    def _write(self, session: Session, referee: Referee, known: "tuple[Seat, ...]") -> None:
        snapshot, people = session.snapshot, self.library.people
        assert snapshot
        seats = list(seats_for(session.device, snapshot, known))
        for at, (old, new) in enumerate(
            zip(match.seated(referee.game), match.seated(snapshot.game))
        ):
            # Someone else has taken that seat, or has left it.
            is_other = (
                not snapshot.deal or people.is_unnamed(old.name) or people.is_unnamed(new.name)
            )
            if old.name != new.name and is_other and not seats[at].is_here:
                seats[at] = Seat(seats[at].where)
        referee.follow_room(snapshot.game, tuple(seats), live_lines(session.room, snapshot))

    def _end_deal(self, referee: Referee, deal: int, endings: str) -> None:
        """The save of an earlier deal is live no more, and gets its end if it had missed that."""
        game, seats = referee.game, referee.save.seats
        is_missed = not match.is_finished(game)
        for ending in endings.split("+") if is_missed else ():
            try:
                end = link.decode(ending)
            except Refusal:
                continue
            if base_id(end.setup.id) == base_id(game.setup.id) and len(end.sheets) == len(seats):
                game = end
        if not match.is_finished(game):
            seats = tuple([Seat(AWAY, seat.who) for seat in seats])
        referee.follow_room(game, seats, ())
        referee.settle(TO_SEND)
        if not deal:
            self.library.games.delete(referee.save.key)
        elif is_missed:
            referee.owe(TO_SEE)

    def _referee_of(self, save: Save) -> Referee:
        referee = self._page.referee
        return referee if referee and referee.save.key == save.key else Referee(save, self.library)


def _is_by_link(session: Session) -> bool:
    return bool(session.snapshot and session.snapshot.is_by_link(session.device))


def _goes_on_from(before: "Game", game: "Game") -> bool:
    events = history(before)
    return history(game)[: len(events)] == events


def _has_left(stored: "Snapshot", snapshot: "Snapshot", device: str) -> bool:
    """Whether another than `device` plays by link, who was not known to."""
    pairs = zip(stored.chairs, snapshot.chairs)
    return any(new.is_by_link and not old.is_by_link and new.holder != device for old, new in pairs)


def _has_arrived(session: Session) -> bool:
    """Whether a relay holds the game. One who leaves cannot put it back, so all must be there."""
    snapshot = session.snapshot
    assert snapshot
    others = [chair.holder for chair in snapshot.chairs if chair.holder not in ("", session.device)]
    is_heard = not _is_by_link(session) or all(map(session.is_present, others))
    return session.status == "live" and is_heard


def _sit_again(session: Session, stored: "Snapshot") -> None:
    """Two who reach a gathering at once take the same chair. The loser takes another."""
    snapshot, ours = session.snapshot, stored.held_by(session.device)
    assert snapshot
    if ours and not (snapshot.deal or snapshot.held_by(session.device)):
        chair = snapshot.chairs[ours[0]]
        if chair.device or chair.bot:
            session.offer(snapshot.with_newcomer(stored.chairs[ours[0]].name, session.device))


def _moved(gathering: Save, snapshot: "Snapshot") -> "tuple[Seat, ...]":
    """The seats of a gathering, where the start has put their people."""
    seats = {each.name: seat for each, seat in zip(gathering.game.setup.players, gathering.seats)}
    return tuple([seats.get(each.name, Seat(AWAY)) for each in match.seated(snapshot.game)])
