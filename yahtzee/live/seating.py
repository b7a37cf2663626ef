"""Taking a chair at a live table, and leaving it."""

from yahtzee.library.games import name_of
from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.people import UNNAMED
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.seating import record_name
from yahtzee.live.chairs import BY_LINK
from yahtzee.live.invitation import invitation_to
from yahtzee.live.room import seats_for
from yahtzee.play.roster import rename
from yahtzee.rules.names import LONGEST_NAME
from yahtzee.rules.player import MOST_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.people import Person
    from yahtzee.library.save import Save
    from yahtzee.live.invitation import Invitation
    from yahtzee.live.rooms import Rooms
    from yahtzee.live.session import Session
    from yahtzee.live.snapshot import Snapshot

# Milliseconds between two looks for the game: while a relay may bring it, and once none has.
_GLANCE, _PATIENCE = 100, 1_000


class Seating:
    """What this device can do with the chairs of the game of `session`."""

    def __init__(self, rooms: "Rooms", session: "Session", words: "Words") -> None:
        self._rooms = rooms
        self._session = session
        self._words = words
        self._library = rooms.library

    @property
    def snapshot(self) -> "Snapshot":
        assert self._session.snapshot
        return self._session.snapshot

    @property
    def has_room(self) -> bool:
        """Whether one more may join a gathering."""
        snapshot = self.snapshot
        most = MOST_MATCH_PLAYERS if snapshot.game.setup.match else MOST_PLAYERS
        return not snapshot.deal and len([c for c in snapshot.chairs if c.device or c.bot]) < most

    def is_taken(self, index: int) -> bool:
        """Whether another device has that chair."""
        return self.snapshot.chairs[index].holder not in ("", self._session.device)

    def sit(self, index: int, person: "Person | None" = None, by_link: bool = False) -> "Save":
        """Drive that chair from here. If it has no name, it takes that of `person`."""
        snapshot, people, device = self.snapshot, self._library.people, self._session.device
        name, is_named = snapshot.chairs[index].name, person and not people.is_unnamed(person.name)
        if person and is_named and people.is_unnamed(name):
            name = self._unlike_the_others(record_name(people, person, self._words))
        elif person and person.name != name:
            person = None
        road = BY_LINK if by_link or snapshot.is_by_link(device) else ""
        return self._take(
            snapshot.with_chair(index, device=road + device, name=name), index, person
        )

    def arrive(self, person: "Person") -> "Save":
        """Take a new chair at a gathering."""
        people, device = self._library.people, self._session.device
        name = self._free_name()
        if not people.is_unnamed(person.name):
            name = self._unlike_the_others(record_name(people, person, self._words))
        snapshot = self.snapshot.with_newcomer(name, device)
        return self._take(snapshot, snapshot.held_by(device)[0], person)

    def leave(self, index: int) -> None:
        """Give a chair back. The name of whoever plays alone here goes with them."""
        library, snapshot = self._library, self.snapshot
        save = self._rooms.keeper.save_of(self._session.room.secret)
        assert save
        at = snapshot.player_of(index)
        person, name = library.people.get(save.seat(at).who), snapshot.chairs[index].name
        is_ours = person is library.lineup.me and not library.people.is_unnamed(name)
        if not snapshot.deal or (is_ours and not snapshot.game.sheets[at].filled):
            name = self._free_name()
        self._change(snapshot.with_chair(index, device="", name=name, bot=""))
        if person.id and not is_ours and not library.games.of(person, HERE + ":"):
            library.people.change(person.id, Here="")

    def rename(self, index: int, name: str) -> None:
        """Correct the name of someone who plays here."""
        save, people = self._rooms.keeper.save_of(self._session.room.secret), self._library.people
        who = save.seat(self.snapshot.player_of(index)).who if save else ""
        if people.knows(who):
            rename(self._library, people.get(who), name)
        self._change(self.snapshot.with_chair(index, name=self._unlike_the_others(name)))

    def add_bot(self, level: str) -> None:
        """Seat a bot at a gathering."""
        names = [chair.name for chair in self.snapshot.chairs]
        cast = self._words("name." + level).split(", ")
        name = ([each for each in cast if each not in names] + cast)[0]
        self._change(self.snapshot.with_newcomer(self._unlike_the_others(name), bot=level))

    def give_to_bot(self, index: int, level: str) -> None:
        self._change(self.snapshot.with_bot(index, level))

    def take_from_bot(self, index: int) -> None:
        self._change(self.snapshot.without_bot(index))

    def go_by_link(self, by_link: bool) -> None:
        """Stop asking the relays, once they have told the others; or ask them again."""
        snapshot, device = self.snapshot, self._session.device
        for index in snapshot.held_by(device):
            snapshot = snapshot.with_chair(index, device=(BY_LINK if by_link else "") + device)
        self._change(snapshot)

    def deal(self) -> None:
        """Start the game for those who have gathered, with their head starts, or its rematch."""
        snapshot = self.snapshot
        if not snapshot.deal and len([chair for chair in snapshot.chairs if chair.is_a_person]) < 2:
            snapshot = snapshot.with_newcomer(self._free_name())
        save = self._rooms.keeper.save_of(self._session.room.secret)
        for at, seat in enumerate(save.seats if save and not snapshot.deal else ()):
            person = self._library.people.get(seat.who)
            game = snapshot.game.with_player(at, in_hand=person.in_hand, rolls=person.rolls)
            snapshot = snapshot.with_game(game)
        self._change(snapshot.rematch(self._session.room.secret))

    def _change(self, snapshot: "Snapshot") -> None:
        self._rooms.change(self._session, snapshot)

    def _take(self, snapshot: "Snapshot", index: int, person: "Person | None") -> "Save":
        save = self._rooms.keeper.save_of(self._session.room.secret)
        seats = list(seats_for(self._session.device, snapshot, save.seats if save else ()))
        if person and person.id:
            seats[(index - snapshot.shift) % len(seats)] = Seat(HERE, person.id)
            self._library.lineup.change(Me=person.id)
        return self._rooms.change(self._session, snapshot, tuple(seats))

    def _free_name(self) -> str:
        people = self._library.people
        names = [people.in_language(chair.name, self._words) for chair in self.snapshot.chairs]
        spare = [
            people.in_language(f"{UNNAMED} {n + 2}", self._words) for n in range(len(names) + 1)
        ]
        return next(name for name in spare if name not in names)

    def _unlike_the_others(self, name: str) -> str:
        names, unlike, number = [chair.name for chair in self.snapshot.chairs], name, 1
        while unlike in names:
            number += 1
            unlike = f"{name[: LONGEST_NAME - 6]} ({number})"
        return unlike


class Joining:
    """This device, on its way into the game of `invitation`. It has a `session` while it waits."""

    def __init__(self, rooms: "Rooms", invitation: "Invitation", words: "Words") -> None:
        self.invitation = invitation
        self.session: Session | None = None
        self._rooms = rooms
        self._words = words

    async def keep_seats(self) -> "Save | None":
        """If the game that came with it is played here by link already, go on so, in its room."""
        snapshot, library, save = self.invitation.snapshot, self._rooms.library, None
        heads = (
            library.games.heads(library.games.copies(name_of(snapshot.game.setup)))
            if snapshot
            else []
        )
        if snapshot and heads and len(heads[0].seats) == len(snapshot.chairs):
            seats = heads[0].seats
            for at, seat in enumerate(seats if any(seat.is_away for seat in seats) else ()):
                if seat.is_here:
                    index, person = (at + snapshot.shift) % len(seats), library.people.get(seat.who)
                    save = await self.take_seat(index, person, by_link=True) or save
        return save

    async def take_seat(
        self, index: int | None, person: "Person", insists: bool = False, by_link: bool = False
    ) -> "Save | None":
        """Seat `person` in that chair, or in a new one, as soon as the game has come.

        Gives None if there is no such chair, or if another device has it, unless it `insists`.
        `invitation` then shows the table as it is.
        """
        rooms, given = self._rooms, self.invitation

        def listen() -> None:
            """It looks for itself."""

        session = self.session = rooms.hold(given.room, listen, dials=not by_link)
        try:
            if given.snapshot:
                session.offer(given.snapshot)
            while not (session.snapshot and (given.snapshot or session.has_read)):
                is_due = session.status == "connecting"
                await rooms.library.host.sleep(_GLANCE if is_due else _PATIENCE)
            seating, snapshot = Seating(rooms, session, self._words), session.snapshot
            asker = given.chairs[given.asker].holder if given.asker >= 0 else ""
            self.invitation = invitation_to(given.room, snapshot, asker or "-")
            self.invitation.snapshot = snapshot
            if index is None:
                return seating.arrive(person) if seating.has_room else None
            if index not in self.invitation.people or (seating.is_taken(index) and not insists):
                return None
            return seating.sit(index, person, by_link)
        finally:
            self.session = None
            rooms.release(session, listen)
