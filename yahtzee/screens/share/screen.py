"""Sending a game: as a link, a QR code or a file."""

from yahtzee import link
from yahtzee.i18n import phrase
from yahtzee.live.way import can_go_live
from yahtzee.record import dumps
from yahtzee.screens.live.starting import go_live
from yahtzee.ui.parts import marks, name_of
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.sharing import copy, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.ui import View


class ShareScreen(PlayScreen):
    """The game is in the link's fragment, which browsers send to no server."""

    name = "share"
    gives_way = True

    def opened(self) -> None:
        could_undo = self.referee.can_undo
        self._link = self.app.host.address() + "#" + link.encode(self.referee.hand_out())
        self._purpose = self.referee.way.purpose(self.game, self.app.library.games)
        self._code = ""
        self._is_final = could_undo and not self.referee.can_undo

    def game_changed(self, change: "Change") -> None:
        self.tasks.cancel("code")
        self.opened()

    def title(self) -> str:
        game = self.game
        if not game.over and self.referee.save.seat(game.player).is_away:
            return self.app.words("share.to", name=name_of(game, game.player))
        return super().title()

    def view(self) -> "View":
        can_share = self.app.host.has("share")
        return {
            "about": self.app.words("share.about_" + self._purpose),
            "may_go_live": can_go_live(self.game, self.referee.way),
            "friendly": self._purpose in ("challenge", "reply"),
            "final": self._is_final,
            "link": self._link,
            "can_share": can_share,
            "copy_first": not can_share,
            "code": {"image": self._code} if self._code else None,
        }

    def on_send(self) -> None:
        game, words = self.game, self.app.words
        if self._purpose == "turn":
            message = words("share.your_turn", name=name_of(game, game.player))
        elif self._purpose == "look" or not game.over:
            message = words("share.look")
        else:
            message = words("share.dare", count=game.totals[0])
            message += f" ({marks(game, 0, words)})" if marks(game, 0, words) else ""
        self.tasks.start(share(self.app, message, self._link))

    def on_live(self) -> None:
        app = self.app
        if not self.referee.save.live:
            knows_who = any(seat.is_away for seat in self.referee.save.seats)
            app.tasks.start(go_live(app, knows_who), "go_live")
            return
        app.close()
        if app.front.name != "live_room":
            app.open("live_room")

    def on_copy(self) -> None:
        self.tasks.start(copy(self.app, self._link))

    def on_code(self) -> None:
        self.tasks.start(self._draw_code(), "code")

    def on_export(self) -> None:
        self.app.host.download(f"yahtzee-{self.game.setup.id}.txt", [dumps(self.game)])

    async def _draw_code(self) -> None:
        self._code = await self.app.downloads.wait_for(self.app.host.make_qr(self._link))
        if not self._code:
            self.app.messages.warn(phrase("failed.code"))
        # This brings it into view.
        self.app.messages.focus = ".code"
