"""From a line-up to a game that is ready for its referee."""

from yahtzee.play.draws import draw_face, draw_id
from yahtzee.rules import start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.match import seated
from yahtzee.rules.player import LEVELS, Player
from yahtzee.saves.lineup import Entrant, tidy
from yahtzee.saves.save import Save
from yahtzee.saves.seat import HERE, UNKNOWN, Seat, placed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.play.host import Host
    from yahtzee.rules import Rules


def default_names(entrants: list[Entrant], words: "Words") -> list[str]:
    """The name of each if it is left blank: Player 1, Player 2, and the bots' own."""
    names = []
    count: dict[str, int] = {}
    for entrant in entrants:
        kind = entrant.kind if entrant.kind in LEVELS else HERE
        number = count[kind] = count.get(kind, 0) + 1
        name = words("name." + kind)
        names.append(f"{name} {number}" if kind == HERE or number > 1 else name)
    return names


def named(entrants: list[Entrant], words: "Words") -> list[Entrant]:
    """The same entrants, each with a name that a record takes."""
    defaults = default_names(entrants, words)
    return [Entrant(each.kind, tidy(each.name) or name) for each, name in zip(entrants, defaults)]


def seats_of(entrants: list[Entrant]) -> tuple[Seat, ...]:
    """Where each of these named entrants plays."""
    seats, names = (Seat(UNKNOWN),) * len(entrants), [each.name for each in entrants]
    for index, entrant in enumerate(entrants):
        if entrant.kind not in LEVELS:
            seats = placed(seats, names, index, entrant.kind)
    return seats


def deal(host: "Host", entrants: list[Entrant], rules: "Rules", target: int = 0) -> Save:
    """A game for these named entrants; the first of a match if it has a `target`."""
    players = [Player(each.name, each.kind if each.kind in LEVELS else "") for each in entrants]
    return _roll_for_start(host, players, seats_of(entrants), rules, target)


def rematch(host: "Host", save: Save) -> Save:
    """Another game, or match, for the same table. Someone whom a bot replaced sits down again."""
    setup = save.game.setup
    players = [
        player.anew() if seat.is_unknown and player.bot_from == 1 else Player(player.name)
        for player, seat in zip(seated(save.game), save.seats)
    ]
    target = setup.match.target if setup.match else 0
    return _roll_for_start(host, players, save.seats, setup.rules, target)


def _roll_for_start(
    host: "Host", players: list[Player], seats: tuple[Seat, ...], rules: "Rules", target: int
) -> Save:
    rolls = start.roll_for_start(len(players), lambda: draw_face(host))
    first = start.starter(rolls, len(players))
    setup = Setup(
        tuple(players[first:] + players[:first]),
        rules,
        id=draw_id(host),
        mode="link" if any(seat.is_away for seat in seats) else "table",
        start=start.rotate(rolls, first),
        match=Match(target) if target else None,
    )
    return Save(Game(setup), seats[first:] + seats[:first], host.now())
