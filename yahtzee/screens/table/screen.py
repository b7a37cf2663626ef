"""A game played with our dice, by people and by bots."""

from yahtzee.errors import Refusal
from yahtzee.i18n import phrase
from yahtzee.library.save import TO_CLAIM
from yahtzee.library.seat import HERE
from yahtzee.screens.table.board import Board
from yahtzee.screens.table.bots import Bots
from yahtzee.screens.table.controls import controls_view, lock_is_new
from yahtzee.screens.table.effects import Effects
from yahtzee.screens.table.felt import felt_view, recent_turns
from yahtzee.screens.table.hints import Hints
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of, rules_name
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# What may have come under the finger that has just written a box.
_OF_A_RESULT = ("again", "next_game", "home", "boast", "picture")
_AFTER_CONFIRM = ("refused", "cue", "skip", "go_on", "open") + _OF_A_RESULT


class TableScreen(Screen):
    """Takes a person's moves, and tells its parts of each change."""

    name = "table"
    moves = ("roll", "die", "box", "confirm", "undo", "follow", "cue", "again", "next_game")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.referee
        self.referee = app.referee
        self.board = Board(self, self.referee)
        self.state = self.board.state
        self.bots = Bots(self, self.state)
        self.hints = Hints(self, self.state)
        self.effects = Effects(self, self.state)
        self.parts = (self.board, self.bots, self.hints)
        is_first_turn = self.game.round == 1 and self.referee.way.is_kept
        self.state.is_guided = is_first_turn and len(app.library.games.keys()) <= 1

    @property
    def game(self) -> "Game":
        return self.referee.game

    @property
    def busy(self) -> bool:
        return bool(self.pause.kind) or (self.referee.drives_bot and not self.state.is_lesson)

    def view(self) -> "View":
        return self.table_view()

    def table_view(
        self, rivals: "list[Game] | None" = None, advised: str | None = None
    ) -> dict[str, object]:
        """The board, with the dice and the card on the sheet. The `advised` box is marked."""
        app, state, save = self.app, self.state, self.referee.save
        coach, cheer = self.hints.coach, self.effects.cheer
        advice = coach.advice if coach else None
        view = self.board.view(rivals, advice.best.box if advice else advised)
        view["chances"] = coach.chances.view() if coach else None
        view["covered"] = state.is_covered and app.downloads.has_more
        view["panel"] = self._panel() if view["covered"] else None
        view["advising"] = bool(advice)
        view["controls"] = dict(
            controls_view(
                state, app, advice.view(app.words, save.keep, save.box) if advice else None
            ),
            cheer=cheer.view(app.words) if cheer else None,
            recent=recent_turns(state, app) if app.host.has("wide") else None,
            **felt_view(state, app, advice.dice if advice else None),
        )
        return view

    def opened(self) -> None:
        self.board.opened()
        if self.state.is_covered:
            self.tasks.start(self.app.downloads.more(), "panel")

    def came_to_front(self) -> None:
        self.board.came_to_front()
        if self.app.settings["Training"] == "on" and not self.tasks.has("training"):
            self.tasks.start(self._prepare_training(), "training")
        self.hints.keep_up()
        self.bots.wake()
        self.state.unlocks_next = not self.app.library.lineup.rules.locked

    def went_behind(self) -> None:
        self.bots.went_behind()

    def circle_changed(self) -> None:
        self.board.circle_changed()

    def language_changed(self) -> None:
        self.board.language_changed()

    def show_news(self, seen: int, missed: "tuple[Game, ...]" = ()) -> None:
        self.board.show_news(seen, missed)

    def game_changed(self, change: "Change") -> None:
        self.board.game_changed(change)
        self.tasks.cancel("why")
        self.hints.on_hide_hint()
        self.hints.keep_up()
        self.state.is_guided = self.state.is_guided and bool(self.game.rolls or change.before.bot)
        if change.move:
            self._show_move(change)
        # A bot's own move leaves its task running.
        if not (change.move and change.before.bot):
            self.bots.wake(change.elsewhere)

    async def give_hint(self) -> None:
        """What a tap on Hint does."""
        await self.hints.ask()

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

    def on_cue(self) -> None:
        self.on_roll()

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
        if self.referee.playable and self.state.box:
            self.referee.play(self.state.box)
            game = self.game
            sheet_changes = len(game.sheets) > 2 and self.referee.playable
            is_seen = not sheet_changes or self.app.host.has("wide")
            self.pause.start("tap" if is_seen else "write", _AFTER_CONFIRM)

    def on_undo(self) -> None:
        if self.referee.can_undo:
            self.referee.undo()
            self.note(phrase("undo.done"))
            self.pause.start(ignored=("undo", "refused"))
        else:
            self.on_refused("undo")

    def on_close_panel(self) -> None:
        self.state.panel_closed = True

    def on_ask_who(self) -> None:
        self.state.panel_closed = False

    def on_claim(self, player: str) -> None:
        self.referee.place(int(player), HERE)

    def on_all_here(self) -> None:
        self.referee.settle(TO_CLAIM)

    def on_unlock_next(self) -> None:
        from yahtzee.ui.sheet_choice import choose_sheet, home_sheet

        sheet = home_sheet(self.app)
        choose_sheet(self.app, sheet)
        self.state.unlocks_next = True
        self.note(lambda words: words("lock.unlocked", sheet=rules_name(sheet, words)))

    def on_play_here(self) -> None:
        player = self.game.player
        self.app.ask("here", lambda: self.on_claim(str(player)), name=name_of(self.game, player))

    def on_open(self, name: str) -> None:
        is_shared = any(seat.is_away for seat in self.referee.save.seats)
        if name == "share" and is_shared and self.referee.drives_bot:
            # A turn that is sent unplayed would be played on both devices, with different dice.
            self.bots.finish_then_open(name)
        else:
            self.app.open(*name.split(" "))

    def on_refused(self, action: str, argument: str = "") -> None:
        """A tap on a button that is switched off."""
        self.tasks.start(self._say_why_not(action, argument), "why")

    def on_hint(self) -> None:
        if self.referee.playable and self.game.rolls:
            self.tasks.start(self.give_hint(), "hint")
        else:
            self.on_refused("hint")

    def on_follow(self, rank: str) -> None:
        coach = self.hints.coach
        if coach and coach.advice and self.referee.playable:
            self._select(*coach.advice.selection_of(int(rank)))

    def on_next_game(self) -> None:
        try:
            self.referee.next_game()
        except Refusal as refusal:
            self.app.refuse("failed.match", refusal)
            return
        self.state.panel_closed = False
        self.opened()
        self.pause.start()

    def on_again(self) -> None:
        from yahtzee.play.rematch import rematch

        rules = self.game.rules
        unlocks = rules.locked and self.state.unlocks_next
        if unlocks and self.referee.way.may_change_rules(self.referee.save):
            rules = self.app.library.lineup.rules
        self.board.play_again(rematch(self.app.library, self.app.words, self.referee.save, rules))

    def _panel(self) -> "View":
        """The card is not in the first download."""
        from yahtzee.screens.table.panel import panel_view

        return panel_view(self.state, self.app.words)

    def _select(self, keep: tuple[bool, ...], box: str) -> None:
        self.referee.select(keep, box)
        self.state.remark = self.state.reading = None
        self.app.sound("keep")
        self.pause.listen()
        if box and self.state.tumbling:
            self.pause.end()

    def _show_move(self, change: "Change") -> None:
        app, game = self.app, self.game
        if not change.before.bot:
            self.state.reading = None
        app.messages.say(speech.move(self.referee.save, app.words))
        if game.over:
            app.messages.focus = "#result-title"
        coach = self.hints.coach
        remark = coach.watch(change.before, change.move) if coach else None
        if remark:
            self.note(remark)
            self.state.is_lesson = True
        if self.bots.is_hurried:
            return
        if game.rolls:
            self.pause.start("tumble", ("roll", "cue"))
        self.effects.follow(change.before)

    async def _say_why_not(self, action: str, argument: str) -> None:
        await self.app.downloads.more()
        from yahtzee.screens.table.why_not import why_not

        self.note(why_not(self.referee, action, argument))

    async def _prepare_training(self) -> None:
        await self.hints.summon()
        await (await self.bots.supply()).for_training()
