"""From a line-up to a game that is ready for its referee."""

from yahtzee.draws import draw_face, draw_id
from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, UNKNOWN, Seat
from yahtzee.library.seating import record_name
from yahtzee.record.header import first_position
from yahtzee.rules import start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.ids import hosted_by
from yahtzee.rules.names import is_number
from yahtzee.rules.player import LEVELS, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.host import Host
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.people import People
    from yahtzee.rules import Rules


def player_in(seat: Seat, people: "People", words: "Words") -> Player:
    """The person or the bot in a line-up's seat, as a record names them."""
    if seat.where not in LEVELS:
        person = people.get(seat.who)
        return Player(
            record_name(people, person, words), in_hand=person.in_hand, rolls=person.rolls
        )
    cast = words("name." + seat.where).split(", ")
    lap, number = divmod(int(seat.who) if is_number(seat.who, 3) else 0, len(cast))
    return Player(cast[number] + (f" {lap + 1}" if lap else ""), seat.where)


def deal(
    library: "Library", words: "Words", lineup: "Sequence[Seat]", rules: "Rules", target: int = 0
) -> Save:
    """A game for that line-up; the first of a match if it has a `target`."""
    players = _players(library, words, lineup)
    seats = tuple([Seat(UNKNOWN) if s.where in LEVELS else _filled(library, s) for s in lineup])
    return seat_by_roll(library.host, players, seats, rules, target)


def deal_pad(library: "Library", words: "Words", lineup: "Sequence[Seat]", rules: "Rules") -> Save:
    """A blank score pad for the people of that line-up. Bots cannot throw real dice."""
    seats = tuple([Seat(HERE, seat.who) for seat in lineup if seat.where not in LEVELS])
    seats = seats or (Seat(HERE, library.lineup.me.id),)
    seats = tuple([_filled(library, seat) for seat in seats])
    players = tuple(_players(library, words, seats))
    pad = first_position(Setup(players, rules, id=draw_id(library.host), mode="pad"))
    return Save(pad, seats, library.host.now())


def deal_lineup(library: "Library", words: "Words", seats: list[Seat]) -> Save:
    """The game that the line-up asks for. In a match, someone alone is given a bot."""
    lineup = library.lineup
    target = lineup.target if lineup.is_match and len(seats) <= MOST_MATCH_PLAYERS else 0
    stand_in = [Seat("family")] if target and len(seats) == 1 else []
    return deal(library, words, seats + stand_in, lineup.rules, target)


def seat_by_roll(
    host: "Host",
    players: list[Player],
    seats: tuple[Seat, ...],
    rules: "Rules",
    target: int,
    agreed: tuple[str, tuple[str, ...]] | None = None,
) -> Save:
    """A game for those players. Its id and its roll for the start are drawn, unless `agreed`."""
    rolls = agreed[1] if agreed else start.roll_for_start(len(players), lambda: draw_face(host))
    first = start.starter(rolls, len(players))
    seats = seats[first:] + seats[:first]
    is_remote = any(seat.is_away for seat in seats)
    hosts = [index for index, seat in enumerate(seats) if seat.is_here and is_remote]
    id_ = agreed[0] if agreed else hosted_by(draw_id(host), hosts[0]) if hosts else draw_id(host)
    setup = Setup(
        tuple(players[first:] + players[:first]),
        rules,
        id=id_,
        mode="link" if is_remote else "table",
        start=start.rotate(rolls, first),
        match=Match(target) if target else None,
    )
    return Save(Game(setup), seats, host.now())


def _players(library: "Library", words: "Words", seats: "Sequence[Seat]") -> list[Player]:
    """Points in hand mean nothing to someone who plays alone."""
    players = [player_in(seat, library.people, words) for seat in seats]
    return players if len(players) > 1 else [player.replace(in_hand=0) for player in players]


def _filled(library: "Library", seat: Seat) -> Seat:
    """A device's first guest becomes a person with their first game."""
    return seat if seat.who else Seat(seat.where, library.people.guest(1).id)
