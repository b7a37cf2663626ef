"""From a line-up to a game that is ready for its referee."""

from yahtzee.play.draws import draw_face, draw_id
from yahtzee.rules import start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.ids import hosted_by
from yahtzee.rules.match import seated
from yahtzee.rules.pad import Pad
from yahtzee.rules.player import LEVELS, Player
from yahtzee.saves.lineup import MOST_MATCH_PLAYERS, Entrant, Lineup, tidy
from yahtzee.saves.save import Save
from yahtzee.saves.seat import HERE, UNKNOWN, Seat, placed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.people import People
    from yahtzee.play.host import Host
    from yahtzee.rules import Rules


def default_names(entrants: list[Entrant], words: "Words") -> list[str]:
    """The name of each if it is left blank: Player 1, Player 2, and each level's cast."""
    names = []
    count: dict[str, int] = {}
    for entrant in entrants:
        kind = entrant.kind if entrant.kind in LEVELS else HERE
        number = count[kind] = count.get(kind, 0) + 1
        cast = [] if kind == HERE else cast_of(kind, words)
        names.append(cast[number - 1] if number <= len(cast) else f"{words('name.here')} {number}")
    return names


def cast_of(level: str, words: "Words") -> list[str]:
    """The names of the bots of that level."""
    return words("name." + level).split(", ")


def named(entrants: list[Entrant], words: "Words") -> list[Entrant]:
    """The same entrants, each with a name that a record takes."""
    defaults = default_names(entrants, words)
    return [
        Entrant(each.kind, tidy(each.name) or name, each.number)
        for each, name in zip(entrants, defaults)
    ]


def seated_as(entrants: list[Entrant], people: "People", words: "Words") -> list[Entrant]:
    """As `named`, with each person under the name that they have now. The removed are left out."""
    found = named(entrants, words)
    seats, present = seats_of(found), []
    for each, seat in zip(found, seats):
        if each.kind in LEVELS:
            present.append(each)
            continue
        person = people.of(
            people.handle(each.name, seat.number if each.number is None else each.number)
        )
        entrant = Entrant(each.kind, people.in_language(person.name, words), person.number)
        is_seated = any((e.name, e.number) == (entrant.name, entrant.number) for e in present)
        if "removed" not in person.flags and not (is_seated and each.kind == HERE):
            present.append(entrant)
    return present or named([Entrant()], words)


def seats_of(entrants: list[Entrant]) -> tuple[Seat, ...]:
    """Where each of these named entrants plays."""
    seats, names = (Seat(UNKNOWN),) * len(entrants), [each.name for each in entrants]
    for index, entrant in enumerate(entrants):
        if entrant.kind == HERE and entrant.number is not None:
            seats = seats[:index] + (Seat(HERE, entrant.number),) + seats[index + 1 :]
        elif entrant.kind not in LEVELS:
            seats = placed(seats, names, index, entrant.kind)
    return seats


def deal(host: "Host", entrants: list[Entrant], rules: "Rules", target: int = 0) -> Save:
    """A game for these named entrants; the first of a match if it has a `target`."""
    players = [Player(each.name, each.kind if each.kind in LEVELS else "") for each in entrants]
    return _roll_for_start(host, players, seats_of(entrants), rules, target)


def deal_pad(host: "Host", entrants: list[Entrant], rules: "Rules") -> Save:
    """A blank score pad for these named entrants."""
    players = tuple([Player(each.name) for each in entrants])
    pad = Pad(Setup(players, rules, id=draw_id(host), mode="pad"))
    return Save(pad, seats_of(entrants), host.now())


def deal_lineup(host: "Host", lineup: Lineup, people: "People", words: "Words") -> Save:
    """The game that the line-up asks for. In a match, someone alone is given a bot."""
    entrants = seated_as(lineup.entrants, people, words)
    is_match = lineup.is_match and len(entrants) <= MOST_MATCH_PLAYERS
    if is_match and len(entrants) == 1:
        entrants += named([Entrant("family")], words)
    return deal(host, entrants, lineup.rules, lineup.target if is_match else 0)


def rematch(host: "Host", save: Save, rules: "Rules | None" = None) -> Save:
    """Another game, or match, for the same table. Someone whom a bot replaced sits down again."""
    setup = save.game.setup
    players = [
        player.anew() if seat.is_unknown and player.bot_from == 1 else Player(player.name)
        for player, seat in zip(seated(save.game), save.seats)
    ]
    target = setup.match.target if setup.match else 0
    return _roll_for_start(host, players, save.seats, rules or setup.rules, target)


def _roll_for_start(
    host: "Host", players: list[Player], seats: tuple[Seat, ...], rules: "Rules", target: int
) -> Save:
    rolls = start.roll_for_start(len(players), lambda: draw_face(host))
    first = start.starter(rolls, len(players))
    seats = seats[first:] + seats[:first]
    is_remote = any(seat.is_away for seat in seats)
    hosts = [index for index, seat in enumerate(seats) if seat.is_here and is_remote]
    setup = Setup(
        tuple(players[first:] + players[:first]),
        rules,
        id=hosted_by(draw_id(host), hosts[0]) if hosts else draw_id(host),
        mode="link" if is_remote else "table",
        start=start.rotate(rolls, first),
        match=Match(target) if target else None,
    )
    return Save(Game(setup), seats, host.now())
