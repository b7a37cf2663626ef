"""From a list of seats to a saved game."""

from yahtzee.play.draws import draw_face, draw_id
from yahtzee.rules import Rules, start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.match import seated
from yahtzee.rules.player import LEVELS, Player
from yahtzee.saves.lineup import HERE, Seat, tidy
from yahtzee.saves.save import AWAY, UNKNOWN, Save
from yahtzee.screens.home.view import default_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.ui.app import App

_ROOM_CHECK_DELAY = 500


def named(seats: list[Seat], words: "Words") -> list[Seat]:
    """The same seats, each with a name that a record takes."""
    defaults = default_names(seats, words)
    return [Seat(seat.kind, tidy(seat.name) or name) for seat, name in zip(seats, defaults)]


def marks(seats: list[Seat]) -> list[str]:
    """Where each of these named seats plays, as a save notes it."""
    noted = []
    count: dict[str, int] = {}
    for seat in seats:
        if seat.kind == HERE:
            count[seat.name] = count.get(seat.name, 0) + 1
            noted.append(str(count[seat.name]))
        else:
            noted.append(AWAY if seat.kind == AWAY else UNKNOWN)
    return noted


def deal(app: "App", seats: list[Seat], rules: Rules, target: int = 0) -> Save:
    """Save a game for those seats; the first of a match if it has a `target`."""
    seats = named(seats, app.words)
    players = [Player(seat.name, seat.kind if seat.kind in LEVELS else "") for seat in seats]
    return _roll_for_start(app, players, marks(seats), rules, target)


def rematch(app: "App", save: Save) -> Save:
    """Save another game, or match, for the same table."""
    setup = save.game.setup
    players = [Player(player.name, player.bot) for player in seated(save.game)]
    target = setup.match.target if setup.match else 0
    return _roll_for_start(app, players, save.seats, setup.rules, target)


def begin(app: "App", game: Game, seats: list[str]) -> Save:
    """Save a game that starts on this device."""
    save = Save(game, seats, app.host.now())
    app.shelf.write(save)
    app.host.ask("persist")
    app.host.later(_ROOM_CHECK_DELAY, app.check_room)
    return save


def _roll_for_start(
    app: "App", players: list[Player], seats: list[str], rules: Rules, target: int
) -> Save:
    rolls = start.roll_for_start(len(players), lambda: draw_face(app.host))
    first = start.starter(rolls, len(players))
    setup = Setup(
        tuple(players[first:] + players[:first]),
        rules,
        id=draw_id(app.host),
        mode="link" if AWAY in seats else "table",
        start=start.rotate(rolls, first),
        match=Match(target) if target else None,
    )
    return begin(app, Game(setup), seats[first:] + seats[:first])
