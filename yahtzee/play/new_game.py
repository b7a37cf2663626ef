"""From a line-up to a game that is ready for its referee."""

from yahtzee.draws import derive, draw_face, draw_id
from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.save import LIVE_MARK, Save
from yahtzee.library.seat import HERE, UNKNOWN, Seat
from yahtzee.library.seating import names, record_name
from yahtzee.rules import start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.ids import base_id, hosted_by
from yahtzee.rules.match import is_finished, seated
from yahtzee.rules.names import is_number
from yahtzee.rules.pad import Pad
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.seed import seeded_face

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
    return _roll_for_start(library.host, players, seats, rules, target)


def deal_pad(library: "Library", words: "Words", lineup: "Sequence[Seat]", rules: "Rules") -> Save:
    """A blank score pad for the people of that line-up. Bots cannot throw real dice."""
    seats = tuple([Seat(HERE, seat.who) for seat in lineup if seat.where not in LEVELS])
    seats = seats or (Seat(HERE, library.lineup.me.id),)
    seats = tuple([_filled(library, seat) for seat in seats])
    players = tuple(_players(library, words, seats))
    pad = Pad(Setup(players, rules, id=draw_id(library.host), mode="pad"))
    return Save(pad, seats, library.host.now())


def deal_lineup(library: "Library", words: "Words", seats: list[Seat]) -> Save:
    """The game that the line-up asks for. In a match, someone alone is given a bot."""
    lineup = library.lineup
    target = lineup.target if lineup.is_match and len(seats) <= MOST_MATCH_PLAYERS else 0
    stand_in = [Seat("family")] if target and len(seats) == 1 else []
    return deal(library, words, seats + stand_in, lineup.rules, target)


def rematch(library: "Library", words: "Words", save: Save, rules: "Rules | None" = None) -> Save:
    """Another game, or match, for the same table. Someone whom a bot replaced sits down again."""
    if any(seat.is_away for seat in save.seats):
        return _live_sequel(library, save) or _rematch_apart(library, save)
    setup, today = save.game.setup, names(library.people, save.game, save.seats, words)
    players = [
        player.anew()
        if seat.is_unknown and player.bot_from == 1
        else player.anew().replace(name=name, bot="")
        for player, seat, name in zip(seated(save.game), save.seats, today)
    ]
    if isinstance(save.game, Pad):
        setup = Setup(tuple(players), setup.rules, id=draw_id(library.host), mode="pad")
        return Save(Pad(setup), save.seats, library.host.now())
    target = setup.match.target if setup.match else 0
    return _roll_for_start(library.host, players, save.seats, rules or setup.rules, target)


def _players(library: "Library", words: "Words", seats: "Sequence[Seat]") -> list[Player]:
    """Points in hand mean nothing to someone who plays alone."""
    players = [player_in(seat, library.people, words) for seat in seats]
    return players if len(players) > 1 else [player.replace(in_hand=0) for player in players]


def roll_apart(players: int, seed: str, deal: int) -> tuple[str, ...]:
    """A roll for the start that is the same on every device."""
    drawn = [0]

    def draw() -> int:
        drawn[0] += 1
        return seeded_face(seed, deal, 0, drawn[0])

    return start.roll_for_start(players, draw)


def _live_sequel(library: "Library", save: Save) -> Save | None:
    """The live game that the same people have gone on to, if they have."""
    games = library.games
    for head in games.heads(games.keys(LIVE_MARK)):
        is_same_table = sorted(map(repr, head.seats)) == sorted(map(repr, save.seats))
        if is_same_table and not head.is_finished and head.date >= save.date:
            for sequel in games.readable([head.key]):
                return sequel
    return None


def _rematch_apart(library: "Library", save: Save) -> Save:
    """It follows from the game before, so that friends who both ask for it get one game."""
    games, setup = library.games, save.game.setup
    id_ = derive(base_id(setup.id), "again")
    while games.copies(id_) or games.deletion(id_):
        for begun in games.readable(games.copies(id_)):
            if not is_finished(begun.game):
                return begun
        id_ = derive(id_, "again")
    players = [
        player.anew() if seat.is_unknown and player.bot_from == 1 else player.anew().replace(bot="")
        for player, seat in zip(seated(save.game), save.seats)
    ]
    target = setup.match.target if setup.match else 0
    return _roll_for_start(library.host, players, save.seats, setup.rules, target, id_)


def _filled(library: "Library", seat: Seat) -> Seat:
    """A device's first guest becomes a person with their first game."""
    return seat if seat.who else Seat(seat.where, library.people.guest(1).id)


def _roll_for_start(
    host: "Host",
    players: list[Player],
    seats: tuple[Seat, ...],
    rules: "Rules",
    target: int,
    id_: str = "",
) -> Save:
    count = len(players)
    rolls = (
        roll_apart(count, id_, 0) if id_ else start.roll_for_start(count, lambda: draw_face(host))
    )
    first = start.starter(rolls, len(players))
    seats = seats[first:] + seats[:first]
    is_remote = any(seat.is_away for seat in seats)
    hosts = [index for index, seat in enumerate(seats) if seat.is_here and is_remote]
    setup = Setup(
        tuple(players[first:] + players[:first]),
        rules,
        id=id_ or (hosted_by(draw_id(host), hosts[0]) if hosts else draw_id(host)),
        mode="link" if is_remote else "table",
        start=start.rotate(rolls, first),
        match=Match(target) if target else None,
    )
    return Save(Game(setup), seats, host.now())
