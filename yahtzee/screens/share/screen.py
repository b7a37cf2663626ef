"""Sending a game or a puzzle: as a link, a QR code or a file."""

from yahtzee import link
from yahtzee.library.save import TO_SEND
from yahtzee.live.starting import go_live
from yahtzee.live.way import can_go_live, link_to
from yahtzee.play import challenges, party, turns
from yahtzee.practice import links as puzzle_links
from yahtzee.record import dumps
from yahtzee.ui.parts import name_of
from yahtzee.ui.scores import marks
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.sharing import Handout, relays_in_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ShareScreen(PlayScreen):
    """All is in the link's fragment, which browsers send to no server.

    The link to a `puzzle` holds its position: no name, and no answer.
    """

    name = "share"
    gives_way = True

    def __init__(self, app: "App", puzzle: str = "") -> None:
        super().__init__(app)
        self._puzzle = puzzle
        self._handout = Handout(self, self._note_sending)
        self.parts = (self._handout,)
        self._purpose = self._about = ""
        self._was_unsent = self._is_final = False

    def opened(self) -> None:
        referee, words, games = self.referee, self.app.words, self.app.library.games
        could_undo, self._was_unsent = referee.can_undo, turns.awaited(referee.save) == turns.UNSENT
        self._purpose = "puzzle" if self._puzzle else referee.way.purpose(self.game, games)
        self._about, is_party = (
            words("share.about_" + self._purpose),
            challenges.is_party(self.game),
        )
        if self._puzzle:
            fragment = puzzle_links.encode(self._puzzle)
        elif not is_party:
            referee.hand_out()
            fragment = link_to(referee.save) or link.encode(self.game)
        elif self.game.over:
            rivals = challenges.finished_rivals(games, referee.save)
            fragment, count = party.results_code(referee.hand_out(), rivals)
            self._about = words("party.show_results", count=count) if count > 1 else self._about
        else:
            fragment, self._about = party.start_code(self.game), words("party.show_dice")
        self._handout.offer(fragment, self._message(), shows_code=is_party)
        self._is_final = could_undo and not referee.can_undo

    def game_changed(self, change: "Change") -> None:
        self.opened()

    def title(self) -> str:
        game, words = self.game, self.app.words
        if challenges.is_party(game):
            return words("party.table", number=challenges.table_number(game))
        if not game.over and self.referee.save.seat(turns.next_person(game)).is_away:
            return words("share.to", name=name_of(game, turns.next_person(game)))
        return super().title()

    def view(self) -> "View":
        may_go_live = can_go_live(self.game, self.referee.way)
        return {
            "about": self._about,
            "handout": self._handout.view(),
            "live": {"privacy": {"relays": ""}} if may_go_live else None,
            "friendly": self._purpose in ("challenge", "reply"),
            "final": self._is_final,
            "is_game": not self._puzzle,
        }

    def on_live(self) -> None:
        app = self.app
        if not self.referee.save.live:
            app.tasks.start(self._go_live(), "go_live")
            return
        app.close()
        if app.front.name != "live_room":
            app.open("live_room")

    def on_export(self) -> None:
        self.app.host.download(f"yahtzee-{self.game.setup.id}.txt", [dumps(self.game)])

    def _message(self) -> str:
        game, words = self.game, self.app.words
        if self._purpose == "turn":
            return words("share.your_turn", name=name_of(game, turns.next_person(game)))
        if self._purpose in ("look", "puzzle"):
            return words("share.look" if self._purpose == "look" else "share.puzzle")
        if not game.over:
            return words("share.same_dice")
        noted = marks(game, 0, words)
        return words("share.dare", count=game.totals[0]) + (f" ({noted})" if noted else "")

    def _note_sending(self, has_left: bool) -> None:
        """A link that is on show may be taken by hand, so only a try that fails makes it owed."""
        if has_left:
            self.referee.settle(TO_SEND)
        elif self._was_unsent:
            self.referee.owe(TO_SEND)

    async def _go_live(self) -> None:
        app, relays = self.app, await relays_in_use(self.app)
        if relays is not None and self.referee is app.referee:
            app.play(go_live(app.library, self.referee, relays))
            app.open("live_room")
