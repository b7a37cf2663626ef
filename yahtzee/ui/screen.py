"""What every screen has in common."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class Screen:
    """A screen is drawn from the `<template>` called `name`.

    A tap on `data-action="x"` in it calls its method `on_x`, with the element's `data-arg` and then
    its value, if it has them. An action that it lacks goes to `Anywhere`.
    """

    name = ""
    # How far the work behind this screen has got, from 0 to 1; None when there is none.
    progress: float | None = None

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def busy(self) -> bool:
        """Whether the screen takes no move just now."""
        return self.progress is not None

    @property
    def keeps_awake(self) -> bool:
        """Whether the device should not go to sleep on this screen."""
        return False

    @property
    def may_close(self) -> bool:
        """Whether closing this dialog now would leave nothing half done."""
        return True

    def title(self) -> str:
        """The heading of a dialog."""
        return self.app.words(self.name + ".title")

    def view(self) -> "View":
        """What to show, as plain data."""
        return {}

    def handle(self, action: str, arguments: list[str]) -> bool:
        """Do `action`, and say whether this screen knows it."""
        handler = getattr(self, "on_" + action, None)
        if handler:
            handler(*arguments)
        return handler is not None

    def opened(self) -> None:
        """Called once, when the screen opens."""

    def came_to_front(self) -> None:
        """Called when the screen opens, and when the one in front of it closes."""

    def storage_changed(self) -> None:
        """Called when another tab has stored something."""
