"""Another game for the same table."""

from yahtzee.draws import derive, draw_id
from yahtzee.library.save import LIVE_MARK, Save
from yahtzee.library.seating import names
from yahtzee.play.new_game import seat_by_roll
from yahtzee.rules import start
from yahtzee.rules.game import Setup
from yahtzee.rules.ids import base_id
from yahtzee.rules.match import is_finished, seated
from yahtzee.rules.pad import Pad
from yahtzee.rules.seed import seeded_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.rules import Rules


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
    return seat_by_roll(library.host, players, save.seats, rules or setup.rules, target)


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
    agreed = (id_, roll_apart(len(players), id_, 0))
    return seat_by_roll(library.host, players, save.seats, setup.rules, target, agreed)
