"""The chance to win, at the table. Whoever plays where it shows is marked as helped."""

from yahtzee.i18n import phrase
from yahtzee.rules import match
from yahtzee.strategy import chances
from yahtzee.ui.figures import chance_text
from yahtzee.ui.parts import name_of
from yahtzee.ui.values import fetch_chances

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Referee
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Milliseconds until the dice have landed: the figures must not give the roll away, nor slow it.
_SETTLE_TIME = 650
_MOST_NAMED = 4


class Chances:
    """Each player's chance in the game of `referee`, as it was last worked out."""

    def __init__(self, app: "App", referee: "Referee") -> None:
        self._app = app
        self._referee = referee
        self._shares: list[float] = []
        self._table: object = None
        self._failed = False

    @property
    def is_due(self) -> bool:
        """Whether the setting is on, and there is a race that the tables can follow."""
        game = self._referee.game
        is_race = len(game.sheets) > 1 and not game.over and game.setup.is_standard
        return self._app.settings["Chances"] == "on" and is_race

    async def follow(self) -> None:
        """Work out the chances of the game as it stands. A failed download is said once."""
        app, referee = self._app, self._referee
        if not self.is_due or self._failed:
            return
        await app.host.sleep(_SETTLE_TIME if self._shares else 0)
        self._failed = not await fetch_chances(app, referee.game.rules)
        if self._failed:
            app.messages.warn(phrase("failed.chances"), "retry", self._retry)
            return
        game = referee.game
        for player, seated in enumerate(game.setup.players):
            plays_here = referee.save.seat(player).is_here or (
                player == game.player and referee.playable
            )
            if plays_here and not seated.level_in(game.round) and not seated.helped:
                referee.change_player(player, helped=True)
        self._shares, self._table = chances(referee.game), self._seating()

    def view(self) -> "View | None":
        """A bar with a part for each player, and the figures of the likeliest winners."""
        if not self.is_due or self._table != self._seating():
            return None
        game, words, shares = self._referee.game, self._app.words, self._shares
        left = list(range(len(shares)))
        while len(left) > _MOST_NAMED:
            left.remove(min(left, key=lambda player: shares[player]))
        return {
            "parts": [
                {"colour": look.colour, "share": f"{share:.3f}"}
                for look, share in zip(self._app.looks(game), shares)
            ],
            "figures": [
                {"name": name_of(game, player), "chance": chance_text(shares[player], words)}
                for player in left
            ],
        }

    def _seating(self) -> object:
        """Who plays, in which game of the match. Figures for another table are never shown."""
        game = self._referee.game
        return len(match.games_of(game)), [player.name for player in game.setup.players]

    def _retry(self) -> None:
        self._failed = False
        if self._app.referee is self._referee:
            self._app.base.tasks.start(self.follow(), "chances")
