"""How a live game's save follows what the devices have agreed."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.library import deletion
from yahtzee.library.arrival import Arrival
from yahtzee.library.order import in_order
from yahtzee.library.save import LIVE_MARK, TO_SEE, TO_SEND, Save, history
from yahtzee.library.seat import AWAY, Seat
from yahtzee.live.looks import looks_here, take_looks
from yahtzee.live.room import live_lines, read_live, seats_for
from yahtzee.live.session import Session
from yahtzee.live.snapshot import progress
from yahtzee.play.referee import Referee
from yahtzee.rules import match
from yahtzee.rules.ids import base_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yahtzee.library import Library
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.relays.line import Tasks
    from yahtzee.rules.game import Game

    class Page(Protocol):
        """What live games need of the app."""

        library: Library
        referee: Referee | None

        def new_tasks(self) -> Tasks:
            """Tasks for one owner."""

        def game_stored(self) -> None:
            """A save that is not in play has changed."""


class Keeper:
    """`replaced` has the secret of each room where a turn of ours gave way to another."""

    def __init__(self, page: "Page") -> None:
        self.library = page.library
        self.replaced: set[str] = set()
        self._page = page

    def keys_of(self, secret: str) -> list[str]:
        """The keys of that room's saves."""
        return self.library.games.keys(LIVE_MARK + secret)

    def save_of(self, secret: str) -> Save | None:
        """The save of that room's latest deal."""
        referee = self._page.referee
        if referee and "".join(referee.save.live[:1]).startswith(secret):
            return referee.save
        saves = in_order(self.library.games.readable(self.keys_of(secret)), lambda s: s.date)
        return saves[-1] if saves else None

    def keep(self, session: Session) -> None:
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
        if _has_left(stored, snapshot, device) and (needs_link or session.is_by_link):
            # Whoever plays next may have missed this turn, or that someone has left the relays.
            referee.owe(referee.save.owed or TO_SEND)
        elif not needs_link and _has_arrived(session):
            referee.settle(TO_SEND)
        if referee.save.stored != text and referee is not self._page.referee:
            self._page.game_stored()

    def keep_change(self, session: Session, known: "tuple[Seat, ...]") -> Save:
        """As `keep`, for a change made here, which is owed to the others. It may make the save."""
        self.keep(session)
        save = self.save_of(session.room.secret) or self._shelve(session, known)
        referee = self._referee_of(save)
        self._write(session, referee, known or save.seats)
        if not match.is_finished(referee.game):
            referee.owe(TO_SEND)
        return referee.save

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
        take_looks(people, referee.save, session.heard_looks)
        session.own_looks = looks_here(people, referee.save)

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
            deletion.delete(self.library.games, referee.save.key)
        elif is_missed:
            referee.owe(TO_SEE)

    def _referee_of(self, save: Save) -> Referee:
        referee = self._page.referee
        return referee if referee and referee.save.key == save.key else Referee(save, self.library)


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
    is_heard = not session.is_by_link or all(map(session.is_present, others))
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
