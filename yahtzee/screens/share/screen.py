"""Sending a game: as a link, a QR code or a file."""

from yahtzee import link
from yahtzee.record import dumps
from yahtzee.saves.save import AWAY
from yahtzee.ui.about_game import AboutGame
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def copy(app: "App", text: str) -> None:
    """Put `text` on the clipboard, and say how that went."""

    def copied(done: bool) -> None:
        if done:
            app.messages.tell(app.words("share.copied"))
        else:
            app.messages.warn(app.words("failed.copy"))

    app.host.copy(text, copied)


class Share(AboutGame):
    """The game is in the link's fragment, which browsers send to no server."""

    name = "share"

    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app, game)
        self._link = app.host.address() + "#" + link.encode(game)
        self._about = _about(app, game)
        self._code = ""

    def title(self) -> str:
        game, table = self.game, self.app.table
        if table and not game.over and table.save.seat(game.player) == AWAY:
            return self.app.words("share.to", name=name_of(game, game.player))
        return super().title()

    def view(self) -> "View":
        words = self.app.words
        return {
            "about": words(self._about),
            "friendly": bool(self.game.setup.seed),
            "link": self._link,
            "can_share": self.app.host.has("share"),
            "copy_first": not self.app.host.has("share"),
            "code": {"image": self._code, "label": words("share.code")} if self._code else None,
        }

    def on_send(self) -> None:
        game, words = self.game, self.app.words
        if game.setup.seed and game.over:
            message = words("share.dare", count=game.totals[0])
        elif game.over or game.setup.seed:
            message = words("share.look")
        else:
            message = words("share.your_turn", name=name_of(game, game.player))
        self.app.host.share(message, self._link)

    def on_copy(self) -> None:
        copy(self.app, self._link)

    def on_code(self) -> None:
        def drawn(image: str) -> None:
            self.progress = None
            self._code = image
            if not image:
                self.app.messages.warn(self.app.words("failed.code"))

        self.progress = 0.0
        self.app.host.make_qr(self._link, drawn)

    def on_export(self) -> None:
        self.app.host.download(f"yahtzee-{self.game.setup.id}.txt", [dumps(self.game)])


def _about(app: "App", game: "Game") -> str:
    """The key of the words that say what the link is for."""
    if game.setup.seed:
        answers = game.over and len(app.shelf.on_seed(game.setup.seed)) > 1
        return "share.about_reply" if answers else "share.about_challenge"
    return "share.about_over" if game.over or game.setup.mode == "pad" else "share.about"
