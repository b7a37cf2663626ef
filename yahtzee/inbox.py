"""What a link, a pasted text or a file holds: a game, a party's code, a puzzle or an invitation."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.library import backup
from yahtzee.library.arrival import Arrival
from yahtzee.library.seat import AWAY
from yahtzee.live import invitation
from yahtzee.play import challenges, party
from yahtzee.play.ways import way_of
from yahtzee.practice import links as puzzle_links
from yahtzee.record import loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game

_SAVE_TITLE = "Yahtzee save "


class Delivery:
    """Takes in `text`. Raises `Refusal`: with the code `otherwise` if it is nothing of ours.

    One of these then says what it was: an `invitation` to a live game, the code of a `puzzle`, a
    `party`'s code, an `exported` save, or the `arrival` of a game.
    """

    def __init__(self, library: "Library", text: str, otherwise: str = "not_a_link") -> None:
        self.invitation: invitation.Invitation | None = None
        self.puzzle = ""
        self.party: party.Code | None = None
        self.exported: Save | None = None
        self.arrival: Arrival | None = None
        if text.startswith(_SAVE_TITLE):
            self.exported = backup.take_exported(library, text)
            return
        try:
            self._take(library, loads(text), "")
        except Refusal as refusal:
            if refusal.code != "not_a_record":
                raise
            try:
                self._follow(library, text)
            except Refusal as second:
                raise Refusal(otherwise) if second.code == "not_a_link" else second from None

    def _follow(self, library: "Library", text: str) -> None:
        fragment = link.fragment_in(text)
        if invitation.is_invitation(fragment):
            self.invitation = invitation.decode(fragment)
        elif puzzle_links.is_puzzle(fragment):
            self.puzzle = puzzle_links.decode(fragment)
        else:
            self._take(library, link.decode(fragment), text)

    def _take(self, library: "Library", game: "Game", links: str) -> None:
        where = way_of(game).arrives(game, in_plain_text=not links)
        if challenges.is_party(game) and where == AWAY:
            self.party = party.Code(library, game, links)
        else:
            self.arrival = Arrival(library, game, where)
