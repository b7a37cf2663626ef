"""A game played with our dice, by people and by bots."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.saves.seat import HERE
from yahtzee.screens.table.base import Table
from yahtzee.screens.table.controls import controls_view, lock_is_new
from yahtzee.screens.table.panel import panel_view
from yahtzee.screens.table.sheet import sheet_view
from yahtzee.screens.table.why_not import why_not
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.screens.coach.coach import Coach
    from yahtzee.screens.table.supply import Supply
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class TableScreen(Table):
    """The coach and the bots are not in the first download, and come when they are first needed."""

    name = "table"
    moves = ("roll", "die", "box", "confirm", "undo", "follow", "play_here", "again", "next_game")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._coach: Coach | None = None
        self._skipping = False
        self._supply: Supply | None = None

    def view(self) -> "View":
        return self.table_view()

    def table_view(self, rivals: "list[Game] | None" = None) -> dict[str, object]:
        """The common parts, with the dice and the card that lies on the sheet."""
        app, state = self.app, self.state
        advice = self._coach.advice if self._coach else None
        view = self.common_view(rivals)
        view["sheet"] = sheet_view(state, app, advice.best.box if advice else None)
        view["controls"] = controls_view(state, app, advice)
        view["panel"] = panel = panel_view(state, app.words)
        view["covered"] = bool(panel)
        view["advising"] = bool(advice)
        view["chances"] = self._coach.chances.view() if self._coach else None
        return view

    def came_to_front(self) -> None:
        super().came_to_front()
        if self.app.settings["Training"] == "on" and not self.tasks.has("training"):
            self.tasks.start(self._prepare_training(), "training")
        self._follow_chances()
        self._wake_bots()

    def went_behind(self) -> None:
        self.tasks.cancel("bots")

    def game_changed(self, change: "Change") -> None:
        super().game_changed(change)
        self.on_hide_hint()
        self._follow_chances()
        if change.move:
            self._show_move(change)
        # A bot's own move leaves its task running.
        if not (change.move and change.before.bot):
            self._wake_bots(change.elsewhere)

    def note(self, remark: "Phrase") -> None:
        """Show and say a remark, until the next tap."""
        self.state.remark = remark
        self.app.messages.say(remark(self.app.words))

    def on_roll(self) -> None:
        if not self.referee.can_roll:
            self.on_refused("roll")
            return
        if lock_is_new(self.referee, self.app):
            self.app.choose("Lock", "explained")
        self.referee.roll()

    def on_die(self, place_text: str) -> None:
        game, place = self.game, int(place_text)
        if not (self.referee.playable and game.rolls and game.rolls_left) or game.locked[place]:
            self.on_refused("die")
            return
        keep = list(self.referee.save.keep)
        keep[place] = not keep[place]
        self._select(tuple(keep), "")
        if keep.count(True) == 1 and lock_is_new(self.referee, self.app):
            self.app.messages.say(self.app.words("prompt.lock"))

    def on_box(self, box: str) -> None:
        if self.referee.playable and box in self.game.options():
            self._select(self.referee.save.keep, box)
        else:
            self.on_refused("box", box)

    def on_confirm(self) -> None:
        if self.referee.playable and self.referee.save.box:
            self.referee.play(self.referee.save.box)
            game = self.game
            sheet_changes = len(game.sheets) > 1 and not game.over and not self.app.host.has("wide")
            self.hold("write" if sheet_changes else "tap")

    def on_undo(self) -> None:
        if self.referee.can_undo:
            self.referee.undo()
            self.note(phrase("undo.done"))
            self.hold()
        else:
            self.on_refused("undo")

    def on_close_panel(self) -> None:
        self.state.panel_closed = True

    def on_ask_who(self) -> None:
        self.state.panel_closed = False

    def on_claim(self, player: str) -> None:
        self.referee.seat(int(player), HERE)

    def on_play_here(self) -> None:
        self.tasks.start(self._ask_to_play_here(), "door")

    def on_go_on(self) -> None:
        self.state.remark, self.state.is_lesson = None, False
        self._wake_bots()

    def on_refused(self, action: str, argument: str = "") -> None:
        """A tap on a button that is switched off."""
        self.note(why_not(self.referee, action, argument))

    def on_hint(self) -> None:
        if self.referee.playable and self.game.rolls:
            self.tasks.start(self._hint(), "hint")
        else:
            self.on_refused("hint")

    def on_hide_hint(self) -> None:
        self.tasks.cancel("hint")
        if self._coach:
            self._coach.advice = None

    def on_follow(self, rank: str) -> None:
        if self._coach and self._coach.advice and self.referee.playable:
            self._select(*self._coach.advice.selection_of(int(rank)))

    def on_skip(self) -> None:
        self.tasks.start(self._play_bots(skip=True), "bots")

    def on_open(self, name: str) -> None:
        is_shared = any(seat.is_away for seat in self.referee.save.seats)
        if name == "share" and is_shared and self.referee.drives_bot:
            self.tasks.start(self._share_after_bots(), "bots")
        else:
            self.app.open(name)

    def on_next_game(self) -> None:
        try:
            self.referee.next_game()
        except Refusal as refusal:
            self.app.refuse("failed.match", refusal)
            return
        self.state.panel_closed = False
        self.opened()
        self.hold()

    def on_again(self) -> None:
        from yahtzee.play.new_game import rematch

        self.play_again(rematch(self.app.host, self.referee.save))

    def _select(self, keep: tuple[bool, ...], box: str) -> None:
        self.referee.select(keep, box)
        self.state.remark = self.state.reading = None
        self.app.sound("keep")

    def _show_move(self, change: "Change") -> None:
        app, game = self.app, self.game
        if not change.before.bot:
            self.state.reading = None
        app.messages.say(speech.move(self.referee.save, app.words))
        if game.over:
            app.messages.focus = "#result-title"
        remark = self._coach.watch(change.before, change.move) if self._coach else None
        if remark:
            self.note(remark)
            self.state.is_lesson = True
        if self._skipping:
            return
        if game.rolls:
            app.sound("roll")
            self.hold("tumble")
        else:
            turn = game.turns[-1]
            feat = turn.upper_bonus or turn.yahtzee_bonus or (turn.box == "yahtzee" and turn.points)
            app.sound("cheer" if feat or game.over else "score")

    def _follow_chances(self) -> None:
        if self.app.settings["Chances"] == "on":
            self.tasks.start(self._work_out_chances(), "chances")

    async def _work_out_chances(self) -> None:
        await (await self._summon_coach()).chances.follow()

    def _wake_bots(self, elsewhere: bool = False) -> None:
        self.tasks.cancel("bots")
        if self.referee.drives_bot and not self.app.dialogs and not self.state.is_lesson:
            self.tasks.start(self._play_bots(elsewhere=elsewhere), "bots")

    async def _play_bots(self, skip: bool = False, elsewhere: bool = False) -> None:
        app = self.app
        await app.downloads.more()
        from yahtzee.play import bots

        if elsewhere:
            await app.host.sleep(bots.AFTER_OTHER_TAB)
        self._skipping, self.state.is_lesson = skip, False
        try:
            await bots.play_bots(
                self.referee, app.host, lambda: "" if skip else app.settings["Bots"], self._values
            )
        finally:
            self._skipping = False

    async def _share_after_bots(self) -> None:
        """A turn that is sent unplayed would be played on both devices, with different dice."""
        await self._play_bots(skip=True)
        self.app.open("share")

    async def _values(self, for_training: bool = False) -> bool:
        from yahtzee.screens.table import supply

        self._supply = self._supply or supply.Supply(self)
        return await self._supply.ready(supply.MUTE if for_training else supply.STAND_IN)

    async def _ask_to_play_here(self) -> None:
        await self.app.downloads.more()
        from yahtzee.screens.question.screen import QuestionScreen

        player, name = self.game.player, name_of(self.game, self.game.player)
        self.app.show(
            QuestionScreen(self.app, "here", lambda: self.on_claim(str(player)), name=name)
        )

    async def _summon_coach(self) -> "Coach":
        await self.app.downloads.more()
        from yahtzee.screens.coach.coach import Coach

        self._coach = self._coach or Coach(self.app, self.referee)
        return self._coach

    async def _prepare_training(self) -> None:
        await self._summon_coach()
        await self._values(for_training=True)

    async def _hint(self) -> None:
        await (await self._summon_coach()).ask()
        self.state.reading = None
