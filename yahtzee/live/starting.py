"""Making a live game: of the one in play, of people who are known, or of whoever comes."""

from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.save import LIVE_MARK
from yahtzee.library.seat import HERE, Seat
from yahtzee.live.chairs import BY_LINK
from yahtzee.live.device import device_in
from yahtzee.live.room import Room, live_lines, read_live, seats_for
from yahtzee.live.secret import draw_secret
from yahtzee.live.snapshot import Snapshot, first_snapshot
from yahtzee.play.new_game import deal
from yahtzee.play.referee import Referee
from yahtzee.rules.game import Game
from yahtzee.rules.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.arrival import Arrival
    from yahtzee.library.save import Save


def go_live(library: "Library", referee: Referee, relays: list[str]) -> "Save":
    """Open a room for that game. Unless a seat is played elsewhere, nobody has a chair yet."""
    knows_who = any(seat.is_away for seat in referee.save.seats)
    return _open(library, referee, relays, first_snapshot(referee.game), knows_who)


def deal_live(
    library: "Library", words: "Words", seats: "Sequence[Seat]", relays: list[str]
) -> "Save":
    """A stored live game for that line-up, by this device's rules. The seats `HERE` are its own."""
    target = _target(library) if len(seats) <= MOST_MATCH_PLAYERS else 0
    save = deal(library, words, seats, library.lineup.rules, target)
    return _open(library, Referee(save, library), relays, first_snapshot(save.game), True)


def gather(library: "Library", words: "Words", relays: list[str]) -> "Save":
    """A stored live game in which only its host sits so far: a new one, unless one is waiting."""
    lineup = library.lineup
    save = deal(library, words, [Seat(HERE, lineup.me.id)], lineup.rules, _target(library))
    host = Player(save.game.setup.players[0].name)
    save.game = Game(save.game.setup.replace(players=(host,), start=()))
    for idle in library.games.readable(library.games.keys(LIVE_MARK + "0 0\n")):
        live = read_live(idle)
        if live and (live[0].relays, _terms(idle)) == (relays, _terms(save)):
            return idle
    alone = first_snapshot(save.game)
    return _open(
        library, Referee(save, library), relays, Snapshot(alone.game, alone.chairs, 0), True
    )


def note_link(library: "Library", arrival: "Arrival") -> None:
    """Whoever sends a turn of a live game by link, and has taken no chair, must be sent links."""
    save, live = arrival.save, read_live(arrival.save)
    if live:
        room, snapshot = live
        for turn in save.game.turns[arrival.seen :]:
            index = snapshot.chair_of(turn.player)
            if not (snapshot.chairs[index].device or snapshot.chairs[index].bot):
                snapshot = snapshot.with_chair(index, device=BY_LINK)
        Referee(save, library).follow_room(save.game, save.seats, live_lines(room, snapshot))


def _terms(save: "Save") -> tuple[object, ...]:
    setup = save.game.setup
    names = [player.name for player in setup.players]
    return save.seats, names, setup.rules, setup.match and setup.match.target


def _target(library: "Library") -> int:
    return library.lineup.target if library.lineup.is_match else 0


def _open(
    library: "Library", referee: Referee, relays: list[str], snapshot: Snapshot, knows_who: bool
) -> "Save":
    room = Room(draw_secret(library.host), relays)
    device = device_in(room.secret, library.store, library.host)
    for index, seat in enumerate(referee.save.seats):
        if knows_who and seat.is_here:
            snapshot = snapshot.with_chair(index, device=device)
    seats = seats_for(device, snapshot, referee.save.seats)
    referee.follow_room(snapshot.game, seats, live_lines(room, snapshot))
    return referee.save
