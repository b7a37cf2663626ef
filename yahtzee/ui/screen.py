"""The bases of the screens."""

from yahtzee.ui.layer import Layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.play.referee import Referee
    from yahtzee.rules.game import Game
    from yahtzee.ui.app import App

_SLICE_TIME = 40


class Screen(Layer):
    """Any screen."""

    def __init__(self, app: "App") -> None:
        super().__init__(app.new_tasks())
        self.app = app

    def title(self) -> str:
        return self.app.words(self.name + ".title")

    async def work(self, steps: "Iterator[float]") -> None:
        """Run `steps`, which yields its progress, in slices that leave the page time to draw."""
        host = self.app.host
        self.progress = 0.0
        try:
            await host.sleep(0)
            deadline = host.ticks() + _SLICE_TIME
            for self.progress in steps:
                if host.ticks() > deadline:
                    await host.sleep(0)
                    deadline = host.ticks() + _SLICE_TIME
        finally:
            self.progress = None


class PlayScreen(Screen):
    """A screen about the game in play, as it is at each moment."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.referee
        self.referee: Referee = app.referee

    @property
    def game(self) -> "Game":
        return self.referee.game


class GameScreen(Screen):
    """A dialog about one position, which stays as it is: `game`, or else the one in play now."""

    def __init__(self, app: "App", game: "Game | None" = None) -> None:
        super().__init__(app)
        assert app.referee
        self.game = game or app.referee.game
