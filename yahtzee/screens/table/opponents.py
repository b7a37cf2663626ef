"""The bots of one table: when they play, and at what pace."""

from yahtzee.play import bots
from yahtzee.screens.table import supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.screen import PlayScreen


class Opponents:
    """`is_hurried` while their moves are being made with nothing to watch."""

    def __init__(self, table: "PlayScreen") -> None:
        self._table = table
        self.supply = supply.Supply(table)
        self.is_hurried = False

    async def play(self, skip: bool, elsewhere: bool) -> None:
        """Play up to a person's turn: at once if asked to `skip`; later if another tab might."""
        table, settings = self._table, self._table.app.settings

        def pace() -> str:
            self.is_hurried = skip or settings["Bots"] == "instant"
            return "" if skip else settings["Bots"]

        if elsewhere:
            await table.app.host.sleep(bots.AFTER_OTHER_TAB)
        try:
            await bots.play_bots(
                table.referee, table.app.host, pace, lambda: self.supply.ready(supply.STAND_IN)
            )
        finally:
            self.is_hurried = False

    async def prepare_training(self) -> None:
        """The training mode needs the same values as the expert."""
        await self.supply.ready(supply.MUTE)
