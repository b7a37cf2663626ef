"""The coach's place at a table. The coach itself is not in the first download."""

from yahtzee.screens.table.part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.coach.coach import Coach

# Milliseconds after a roll at which the coach, once it has its tables, works out its hint.
_THINK_DELAY = 250


class Hints(Part):
    """`coach` is None until it is first needed."""

    coach: "Coach | None" = None

    async def summon(self) -> "Coach":
        await self.app.downloads.more()
        from yahtzee.screens.coach.coach import Coach

        self.coach = self.coach or Coach(self.app, self.referee)
        return self.coach

    async def ask(self) -> None:
        """Show the hint, in place of any remark: one piece of advice at a time."""
        coach = await self.summon()
        await coach.ask()
        self.state.reading = None
        if coach.advice:
            self.state.remark, self.state.is_lesson = None, False

    def keep_up(self) -> None:
        """Start on the chances and the hint of the game as it is."""
        if self.app.settings["Chances"] == "on":
            self.tasks.start(self._work_out_chances(), "chances")
        if self.app.downloads.tables and self.game.rolls and self.referee.playable:
            self.tasks.start(self._think_ahead(), "think")

    def on_hide_hint(self) -> None:
        self.tasks.cancel("hint")
        if self.coach:
            self.coach.advice = None

    async def _think_ahead(self) -> None:
        await self.app.host.sleep(_THINK_DELAY)
        (await self.summon()).think_ahead()

    async def _work_out_chances(self) -> None:
        await (await self.summon()).chances.follow()
