"""The live way to play."""

from yahtzee.library.seat import AWAY
from yahtzee.live.invitation import Invitation, encode
from yahtzee.live.room import read_live
from yahtzee.play.ways import ByLink, roll_from, way_of
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.library.save import Save
    from yahtzee.play.ways import Step, Way
    from yahtzee.rules.game import Game


class Live(ByLink):
    """Each on their own device, which relays keep in step."""

    screen = "live"
    lends_seats = False

    def __init__(self, secret: str) -> None:
        self.secret = secret

    def dialogs(self, save: "Save") -> list[str]:
        """A rematch made elsewhere takes the room away from this save."""
        room = ["live_room"] if save.live else []
        return room + [name for name in super().dialogs(save) if name != "seats"]

    def roll(self, game: "Game", keep: tuple[bool, ...], host: "Host") -> str:
        return roll_from(self.secret, game, keep)

    def can_undo(self, save: "Save") -> bool:
        return False

    def next_steps(self, save: "Save", has_rivals: bool) -> "list[Step]":
        """Whether a link must be sent depends on the relays, which the table knows."""
        return [step for step in super().next_steps(save, has_rivals) if step[1] != "share"]


def way_for(save: "Save") -> "Way":
    """The way in which a save is played. One whose live lines are damaged goes on by link."""
    live = read_live(save)
    return Live(live[0].secret) if live else way_of(save.game)


def link_to(save: "Save") -> str:
    """The link to an unfinished live game, with its table behind it; "" for any other game."""
    live = read_live(save)
    if not live or match.is_finished(save.game):
        return ""
    room, snapshot = live
    here = [snapshot.chair_of(at) for at in range(len(save.seats)) if save.seat(at).is_here]
    table = Invitation(room, snapshot.lines(), snapshot.chair_of(0), (here + [-1])[0])
    return f"{snapshot.link}+{encode(table)}"


def can_go_live(game: "Game", way: "Way") -> bool:
    """Whether it is an unfinished game of several people, with our dice."""
    people = [player for player in game.setup.players if not player.bot]
    return AWAY in way.kinds and len(people) > 1 and not match.is_finished(game)
