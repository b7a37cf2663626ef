"""The bases of the screens."""

from yahtzee.ui.pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yahtzee.library.save import Save
    from yahtzee.play.referee import Change, Referee
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_SLICE_TIME = 40


class Screen:
    """It is drawn from the `<template>` called `name`, and its `tasks` end when it closes.

    A tap on `data-action="x"` in it calls its method `on_x`, with the element's `data-arg` and then
    its value, if it has them. An action that it lacks goes to its `parts`, then to the frame.
    """

    name = ""
    # How far the work behind this screen has got, from 0 to 1; None when there is none.
    progress: float | None = None
    # Whether this dialog takes the whole height, because its contents grow and shrink.
    is_tall = False
    # Whether this dialog closes when the game behind it comes back from outside.
    gives_way = False
    # The actions that the second half of a double tap must not take during a pause.
    moves: tuple[str, ...] = ()

    def __init__(self, app: "App") -> None:
        self.app = app
        self.tasks = app.new_tasks()
        self.pause = Pause(self.tasks, app.host, self.moves)
        self.parts: tuple[object, ...] = ()

    @property
    def busy(self) -> bool:
        """Whether the screen takes no move just now."""
        return self.progress is not None

    @property
    def may_close(self) -> bool:
        """Whether closing this dialog now would leave nothing half done."""
        return True

    def title(self) -> str:
        """The heading of a dialog."""
        return self.app.words(self.name + ".title")

    def view(self) -> "View":
        """What to show."""
        return {}

    def handler(self, action: str) -> "Callable[..., None] | None":
        """The method that does `action`, if this screen or one of its parts has one."""
        takers = [each for each in (self,) + self.parts if hasattr(each, "on_" + action)]
        return getattr(takers[0], "on_" + action) if takers else None

    def handle(self, action: str, arguments: list[str]) -> bool:
        """Do `action`, and say whether this screen knows it."""
        if self.pause.ignores(action):
            return True
        handler = self.handler(action)
        if handler:
            handler(*arguments)
        return handler is not None

    def opened(self) -> None:
        """Called once, when the screen opens."""

    def closed(self) -> None:
        """Called once, when the screen closes."""
        self.tasks.close()

    def language_changed(self) -> None:
        """Called for the screen behind the dialogs."""

    def came_to_front(self) -> None:
        """Called when the screen opens, and when the one in front of it closes."""

    def went_behind(self) -> None:
        """Called when a dialog opens in front of it."""

    def game_changed(self, change: "Change") -> None:
        """Called when the game in play has moved on, here or elsewhere."""

    def storage_changed(self) -> None:
        """Called when another tab, or a backup, has stored something."""

    def circle_changed(self) -> None:
        """Called for the screen in front, when one of the device's circles has come to rest."""

    def greets(self, arrived: "Save") -> bool:
        """Welcome a game from outside in this screen's own way, if it has one."""
        return False

    def show_news(self, seen: int, missed: "tuple[Game, ...]" = ()) -> None:
        """Show the `missed` games of a match, and the turns from index `seen` on."""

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
