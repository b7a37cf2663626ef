"""A finished challenge beside the friends' games and the expert's, on the same dice."""

from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.saves.save import is_own
from yahtzee.screens.challenge.screen import games_on
from yahtzee.screens.compare.view import boast, compare_view
from yahtzee.screens.share.screen import copy
from yahtzee.strategy.playout import play_out
from yahtzee.ui.about_game import AboutGame
from yahtzee.ui.values import with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.ui import View
    from yahtzee.ui.app import App


class Compare(AboutGame):
    """This device's game comes first."""

    name = "compare"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        saves = [save for save in games_on(app, game.setup.seed, game.rules) if save.game.over]
        own = [save.game for save in saves if is_own(save.seats[0])]
        self._games = own + [save.game for save in saves if not is_own(save.seats[0])] or [game]
        self._expert: Game | None = None

    def opened(self) -> None:
        def begin(ready: bool) -> None:
            if ready:
                self.app.work(self, self._play_expert())

        with_values(self.app, self.game.rules, begin)

    def view(self) -> "View":
        return compare_view(self._games, self._expert, self.app)

    def on_copy(self) -> None:
        text = boast(self._games[0], self._expert, self.app)
        copy(self.app, text + "\n" + self.app.host.address())

    def on_send(self) -> None:
        self.app.host.share(boast(self._games[0], self._expert, self.app), self.app.host.address())

    def _play_expert(self) -> "Iterator[float]":
        expert = Player(self.app.words("compare.expert"))
        game = Game(Setup((expert,), self.game.rules, seed=self.game.setup.seed))
        for position in play_out(game, "expert"):
            self._expert = position if position.over else None
            yield len(position.turns) / ROUNDS
