"""What a link, a pasted text or a file holds: a game, a party's code, a puzzle or an invitation."""

from yahtzee import link
from yahtzee.circles import links as circle_links
from yahtzee.errors import Refusal
from yahtzee.library import backup, merge
from yahtzee.library.arrival import Arrival
from yahtzee.library.circles import has_ended
from yahtzee.library.save import TO_CLAIM
from yahtzee.library.seat import AWAY
from yahtzee.live import invitation
from yahtzee.live.snapshot import read_snapshot
from yahtzee.live.starting import note_link
from yahtzee.play import challenges, party
from yahtzee.play.referee import Referee
from yahtzee.play.ways import way_of
from yahtzee.practice import links as puzzle_links
from yahtzee.record import loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game

_SAVE_TITLE = "Yahtzee save "
# A `+` joins one link to the next. On its way, it may have become any of these.
_JOINTS = (" ", "%2B", "%2b", "%20")
_MARK = "Yz"
_MOST_LINKS = 12


class Delivery:
    """Takes in `text`. Raises `Refusal`: with the code `otherwise` if it is nothing of ours.

    One of these then says what it was: an `invitation` to a live game, a `pass_` into a circle,
    the code of a `puzzle`, a `party`'s code, an `exported` save, or the `arrival` of a game. If
    results are expected for the game at a `table`, one on other dice is refused.
    """

    def __init__(
        self,
        library: "Library",
        text: str,
        otherwise: str = "not_a_link",
        table: "Game | None" = None,
    ) -> None:
        self._table = table
        self.invitation: invitation.Invitation | None = None
        self.puzzle = ""
        self.pass_: circle_links.Pass | None = None
        self.party: party.Code | None = None
        self.exported: Save | None = None
        self.arrival: Arrival | None = None
        if text.startswith(_SAVE_TITLE):
            self.exported = backup.take_exported(library, text)
            return
        try:
            self._take(library, loads(text), None)
        except Refusal as refusal:
            if refusal.code != "not_a_record":
                raise
            try:
                self._follow(library, text)
            except Refusal as second:
                raise Refusal(otherwise) if second.code == "not_a_link" else second from None

    def _follow(self, library: "Library", text: str) -> None:
        fragment = link.fragment_in(text.replace(circle_links.WARNING + _MARK, _MARK))
        if invitation.is_invitation(fragment):
            self.invitation = invitation.decode(fragment)
        elif circle_links.is_pass(fragment):
            self.pass_ = circle_links.decode(fragment)
            if has_ended(library, self.pass_.room.secret):
                raise Refusal("former_link")
        elif puzzle_links.is_puzzle(fragment):
            self.puzzle = puzzle_links.decode(fragment)
        else:
            self._take(library, link.decode(fragment), _links_after(text))

    def _take(self, library: "Library", game: "Game", rest: list[str] | None) -> None:
        """`rest` has the links that were joined to this game's; it is None for a record."""
        where = way_of(game).arrives(game, in_plain_text=rest is None)
        if self._table and game.over and not challenges.share_dice(game, self._table):
            raise Refusal("other_dice")
        if rest and invitation.is_invitation(rest[0]):
            self.invitation = invitation.decode(rest[0])
            self.invitation.snapshot = read_snapshot(self.invitation.table, game)
        elif challenges.is_party(game) and where == AWAY:
            self.party = party.Code(library, game, [link.decode(each) for each in rest or ()])
        else:
            self.arrival = Arrival(library, game, where)
            if self.arrival.outcome == merge.UPDATED:
                note_link(library, self.arrival)
            if rest is not None and _is_unclaimed(self.arrival.save):
                Referee(self.arrival.save, library).owe(TO_CLAIM)


def _links_after(text: str) -> list[str]:
    for joint in _JOINTS:
        text = text.replace(joint + _MARK, "+" + _MARK)
    first = max([text.find(lead + _MARK) for lead in ("#", "%23")] + [0]) or text.find(_MARK)
    parts = text[first:].split("+" + _MARK)[1:_MOST_LINKS]
    return [link.fragment_in("#" + _MARK + part) for part in parts]


def _is_unclaimed(save: "Save") -> bool:
    """Whether several people are in that game, and nobody has said which of them plays here."""
    game = save.game
    people = [player for player in game.setup.players if not player.bot]
    is_open = AWAY in way_of(game).kinds and len(people) > 1 and not game.over
    return is_open and all(seat.is_unknown for seat in save.seats)
