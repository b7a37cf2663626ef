"""Those who keep a person company at the table: the coach and the bots."""

from yahtzee.screens.table.base import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.coach.coach import Coach
    from yahtzee.screens.table.opponents import Opponents
    from yahtzee.ui.app import App

# Milliseconds after a roll at which the coach, once it has its tables, works out its hint.
_THINK_DELAY = 250


class TableWithCompany(Table):
    """Neither is in the first download, so each is summoned when it is first needed."""

    # Whether the bots stop while a dialog is open.
    bots_wait = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._coach: Coach | None = None
        self._opponents: Opponents | None = None

    def came_to_front(self) -> None:
        super().came_to_front()
        if self.app.settings["Training"] == "on" and not self.tasks.has("training"):
            self.tasks.start(self._prepare_training(), "training")
        self._keep_up_coach()
        self._wake_bots()

    def went_behind(self) -> None:
        if self.bots_wait:
            self.tasks.cancel("bots")

    def on_go_on(self) -> None:
        self.state.remark, self.state.is_lesson = None, False
        self._wake_bots()

    def on_hide_hint(self) -> None:
        self.tasks.cancel("hint")
        if self._coach:
            self._coach.advice = None

    def on_skip(self) -> None:
        self.tasks.start(self._play_bots(skip=True), "bots")

    def on_open(self, name: str) -> None:
        is_shared = any(seat.is_away for seat in self.referee.save.seats)
        if name == "share" and is_shared and self.referee.drives_bot:
            self.tasks.start(self._share_after_bots(), "bots")
        else:
            self.app.open(name)

    def _keep_up_coach(self) -> None:
        if self.app.settings["Chances"] == "on":
            self.tasks.start(self._work_out_chances(), "chances")
        if self.app.downloads.tables and self.game.rolls and self.referee.playable:
            self.tasks.start(self._think_ahead(), "think")

    async def _think_ahead(self) -> None:
        await self.app.host.sleep(_THINK_DELAY)
        (await self._summon_coach()).think_ahead()

    async def _work_out_chances(self) -> None:
        await (await self._summon_coach()).chances.follow()

    def _wake_bots(self, elsewhere: bool = False) -> None:
        self.tasks.cancel("bots")
        must_wait = self.state.is_lesson or (self.bots_wait and self.app.dialogs)
        if self.referee.drives_bot and not must_wait:
            self.tasks.start(self._play_bots(elsewhere=elsewhere), "bots")

    async def _play_bots(self, skip: bool = False, elsewhere: bool = False) -> None:
        self.state.is_lesson = False
        await (await self._summon_opponents()).play(skip, elsewhere)

    async def _share_after_bots(self) -> None:
        """A turn that is sent unplayed would be played on both devices, with different dice."""
        await self._play_bots(skip=True)
        self.app.open("share")

    async def _summon_opponents(self) -> "Opponents":
        await self.app.downloads.more()
        from yahtzee.screens.table.opponents import Opponents

        self._opponents = self._opponents or Opponents(self)
        return self._opponents

    async def _summon_coach(self) -> "Coach":
        await self.app.downloads.more()
        from yahtzee.screens.coach.coach import Coach

        self._coach = self._coach or Coach(self.app, self.referee)
        return self._coach

    async def _prepare_training(self) -> None:
        await self._summon_coach()
        await (await self._summon_opponents()).prepare_training()

    async def _hint(self) -> None:
        await (await self._summon_coach()).ask()
        self.state.reading = None
