"""The sound of each move, and its cheer. Cheers are not in the first download."""

from yahtzee.screens.table.part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.screens.table.cheers import Cheer


class Effects(Part):
    """`cheer` is the one that is showing."""

    cheer: "Cheer | None" = None
    # The best total of those who finished the same dice apart; 0 if there are none.
    to_beat = 0

    def follow(self, before: "Game") -> None:
        """Mark the move that was made from `before`."""
        self.tasks.start(self._play(before), "cheer")

    async def _play(self, before: "Game") -> None:
        app, save = self.app, self.referee.save
        self.cheer, sound = None, "roll" if save.game.rolls else "score"
        if not (save.game.over or before.bot):
            # A person is waiting to see what their tap did.
            await app.host.painted()
        if app.downloads.has_more:
            from yahtzee.screens.table.cheers import celebration

            self.cheer, sound = celebration(before, save, sound, self.to_beat)
        app.sound(sound)
        if self.cheer:
            await app.host.sleep(self.cheer.duration)
            self.cheer = None
