"""When the bots of a table play, and at what pace. How they play is not in the first download."""

from yahtzee.screens.table.part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.supply import Supply


class Bots(Part):
    """Plays the turns of those that this device drives."""

    # Whether they stop while a dialog is open.
    wait_for_dialogs = True
    # Whether their moves are being made with nothing to watch.
    is_hurried = False
    _supply: "Supply | None" = None

    def wake(self, elsewhere: bool = False) -> None:
        """Start afresh from the game as it is: later, if it moved `elsewhere`, in another tab."""
        self.tasks.cancel("bots")
        must_wait = self.state.is_lesson or (self.wait_for_dialogs and self.app.dialogs)
        if self.referee.drives_bot and not must_wait:
            self.tasks.start(self._play(elsewhere=elsewhere), "bots")

    def went_behind(self) -> None:
        if self.wait_for_dialogs:
            self.tasks.cancel("bots")

    def finish_then_open(self, dialog: str) -> None:
        """Play up to a person's turn at once, then open that dialog."""
        self.tasks.start(self._finish_then_open(dialog), "bots")

    async def supply(self) -> "Supply":
        """The expert's values, which the training mode needs too."""
        await self.app.downloads.more()
        from yahtzee.ui.supply import Supply

        self._supply = self._supply or Supply(self.app, self.tasks, self.referee)
        return self._supply

    def on_go_on(self) -> None:
        self.state.remark, self.state.is_lesson = None, False
        self.wake()

    def on_skip(self) -> None:
        self.tasks.start(self._play(skip=True), "bots")

    async def _finish_then_open(self, dialog: str) -> None:
        await self._play(skip=True)
        self.app.open(dialog)

    async def _play(self, skip: bool = False, elsewhere: bool = False) -> None:
        self.state.is_lesson = False
        host, settings, supply = self.app.host, self.app.settings, await self.supply()
        from yahtzee.play import bots

        def pace() -> str:
            self.is_hurried = skip or settings["Bots"] == "instant"
            return "" if skip else settings["Bots"]

        if elsewhere:
            await host.sleep(bots.AFTER_OTHER_TAB)
        try:
            await bots.play_bots(self.referee, host, pace, supply.for_expert)
        finally:
            self.is_hurried = False
