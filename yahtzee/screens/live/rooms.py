"""The live games to which this page is connected, and the saves that follow them."""

from yahtzee import link
from yahtzee.days import day_number
from yahtzee.errors import Refusal
from yahtzee.i18n import isolate, phrase
from yahtzee.library.arrival import Arrival
from yahtzee.library.order import in_order
from yahtzee.library.save import LIVE_MARK, Save
from yahtzee.live.device import chosen_relays, device_in
from yahtzee.live.room import live_lines, read_live, seats_for
from yahtzee.live.session import Session
from yahtzee.live.snapshot import progress
from yahtzee.play.referee import Referee
from yahtzee.relays.channel import Relays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.library.save import Head
    from yahtzee.library.seat import Seat
    from yahtzee.live.room import Room
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.ui.app import App

_MOST_WATCHED = 4
# Days since its last move for which a game is watched: if finished, for a rematch or a late end.
_DAYS_UNFINISHED, _DAYS_FINISHED = 30, 2
# Milliseconds left for a last note, before the sockets close.
_FAREWELL_TIME = 3_000


class Rooms:
    """A room is joined while a screen holds it, or while the first screen has it watched."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._relays = Relays(app.host, app.new_tasks(), lambda: chosen_relays(app.library.store))
        # Each of these is by the room's secret.
        self._sessions: dict[str, Session] = {}
        self._holders: dict[str, list[Callable[[], None]]] = {}
        self._kept: dict[str, Snapshot] = {}

    def hold(self, room: "Room", changed: "Callable[[], None]") -> Session:
        """Come to the table of that room, and have `changed` called at any news from it."""
        session = self._join(room)
        self._holders[room.secret].append(changed)
        session.attend(True)
        return session

    def release(self, session: Session, changed: "Callable[[], None]") -> None:
        """The opposite of `hold`."""
        holders = self._holders[session.room.secret]
        holders.remove(changed)
        session.attend(bool(holders))
        self._app.tasks.start(self._leave_the_unneeded(), "rooms")

    def watch(self) -> None:
        """Follow the latest live games, so that the first screen knows whose turn it is."""
        joined = [key for secret in self._sessions for key in self._keys_of(secret)]
        for head in self._watched():
            saves = [] if head.key in joined else self._app.library.games.readable([head.key])
            live = read_live(saves[0]) if saves else None
            if live:
                self._join(live[0])
        self._app.tasks.start(self._leave_the_unneeded(), "rooms")

    def save_of(self, secret: str) -> Save | None:
        """The save of that room's latest deal."""
        app = self._app
        if app.referee and "".join(app.referee.save.live[:1]).startswith(secret):
            return app.referee.save
        saves = in_order(app.library.games.readable(self._keys_of(secret)), lambda save: save.date)
        return saves[-1] if saves else None

    def change(self, session: Session, snapshot: "Snapshot") -> None:
        """Make a change other than a move: send it, save it, and show it."""
        session.offer(snapshot)
        self._changed(session)

    def shelve(self, session: Session, known: "tuple[Seat, ...]" = ()) -> Save:
        """Make a save for the session's game, or make live the one that this device has of it."""
        app, snapshot = self._app, session.snapshot
        assert snapshot
        save = Arrival(app.library, snapshot.game).save
        fits = len(save.seats) == len(snapshot.chairs)
        seats = seats_for(session.device, snapshot, known or (save.seats if fits else ()))
        app.watch.games_added()
        if not fits:
            # Someone has joined or left that copy since, so it is another game.
            save = Save(snapshot.game, seats, app.host.now())
        elif progress(save.game) > progress(snapshot.game):
            session.offer(snapshot.with_game(save.game))
        return self._write(session, save, seats)

    def _join(self, room: "Room") -> Session:
        app, secret = self._app, room.secret
        if secret not in self._sessions:
            device = device_in(secret, app.library.store, app.host)
            self._sessions[secret] = Session(
                app.host, app.new_tasks(), self._relays, room, device, self._changed
            )
            self._holders[secret] = []
            self._sessions[secret].start()
        save = self.save_of(secret)
        live = read_live(save) if save else None
        if live:
            self._sessions[secret].offer(live[1])
        return self._sessions[secret]

    def _keys_of(self, secret: str) -> list[str]:
        return self._app.library.games.keys(LIVE_MARK + secret)

    def _watched(self) -> "list[Head]":
        app = self._app
        today = day_number(app.host.now()[:10])
        heads = [
            head
            for head in app.library.games.heads(app.library.games.keys(LIVE_MARK))
            if any(seat.is_here for seat in head.seats)
            and head.date[:10].replace("-", "").isdigit()
            and today - day_number(head.date[:10])
            <= (_DAYS_FINISHED if head.is_finished else _DAYS_UNFINISHED)
        ]
        return in_order(heads, lambda head: (not head.is_finished, head.date))[-_MOST_WATCHED:]

    async def _leave_the_unneeded(self) -> None:
        await self._app.host.sleep(_FAREWELL_TIME)
        watched = [head.key for head in self._watched()]
        for secret in list(self._sessions):
            if not self._holders[secret] and not any(k in watched for k in self._keys_of(secret)):
                self._sessions.pop(secret).stop()
                self._kept.pop(secret, None)
                del self._holders[secret]

    def _changed(self, session: Session) -> None:
        secret = session.room.secret
        if session.snapshot and session.snapshot is not self._kept.get(secret):
            self._keep(session)
            self._kept[secret] = session.snapshot
        for changed in list(self._holders[secret]):
            changed()

    def _keep(self, session: Session) -> None:
        """Bring the save up to date. A device that is still joining has none."""
        app, save = self._app, self.save_of(session.room.secret)
        live = read_live(save) if save else None
        if not save or not live:
            return
        # The save may know more: another tab, a link or a hint has been at it.
        stored = live[1]
        session.offer(stored)
        snapshot = session.snapshot
        assert snapshot
        if snapshot.deal == stored.deal:
            self._write(session, save, save.seats)
        else:
            turn = (snapshot.shift - stored.shift) % len(save.seats)
            self._end_deal(save, snapshot.before)
            self.shelve(session, save.seats[turn:] + save.seats[:turn])
        self._say_what_was_lost(session.device, stored, snapshot)
        if not app.referee:
            app.base.storage_changed()

    def _write(self, session: Session, save: Save, known: "tuple[Seat, ...]") -> Save:
        snapshot, referee = session.snapshot, self._referee_of(save)
        assert snapshot
        seats = seats_for(session.device, snapshot, known)
        referee.follow_room(snapshot.game, seats, live_lines(session.room, snapshot))
        return referee.save

    def _end_deal(self, save: Save, ending: str) -> None:
        """The save of the deal before is live no more, and gets its end if it had missed that."""
        try:
            game = link.decode(ending)
        except Refusal:
            game = save.game
        is_its_end = game.setup.id == save.game.setup.id and len(game.sheets) == len(save.seats)
        self._referee_of(save).follow_room(game if is_its_end else save.game, save.seats, ())

    def _referee_of(self, save: Save) -> Referee:
        app = self._app
        if app.referee and app.referee.save.key == save.key:
            return app.referee
        return Referee(save, app.library)

    def _say_what_was_lost(self, device: str, before: "Snapshot", after: "Snapshot") -> None:
        for old, new in zip(before.chairs, after.chairs):
            if old.device == device and new.device != device:
                self._app.messages.warn(phrase("live.lost", name=isolate(new.name)))
            elif new.bot and (old.bot, old.deal) != (new.bot, new.deal):
                self._app.messages.tell(phrase("live.bot_took", name=isolate(new.name)))


def rooms_of(app: "App") -> Rooms:
    """The app's one `Rooms`, made when it is first needed."""
    if not isinstance(app.rooms, Rooms):
        app.rooms = Rooms(app)
    return app.rooms
