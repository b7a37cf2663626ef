"""A game played with our dice, by people and by bots."""

from yahtzee.errors import Refusal
from yahtzee.play.draws import draw_face
from yahtzee.play.new_game import rematch
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules import dice, match
from yahtzee.rules.seed import seeded_roll
from yahtzee.saves.save import AWAY
from yahtzee.screens.table.base import Table
from yahtzee.screens.table.controls import dice_table_view
from yahtzee.ui import speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.play.bots import Opponents
    from yahtzee.saves.save import Save
    from yahtzee.screens.coach.coach import Coach
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class DiceTable(Table):
    """The coach and the bots are not in the first download, and come when they are first needed."""

    moves = ("roll", "die", "box", "confirm", "undo", "follow", "play_here", "again", "next_game")

    def __init__(self, app: "App", save: "Save") -> None:
        super().__init__(app, save)
        # The index of the first turn that was played elsewhere since this device last saw the game.
        self.news: int | None = None
        self.panel_closed = False
        self.remark = ""
        self.coach: Coach | None = None
        self._opponents: Opponents | None = None

    @property
    def lock_is_new(self) -> bool:
        """Whether the next roll will lock dice, for the first time on this device."""
        game = self.game
        about_to_lock = game.rules.locked and len(game.rolls) == 1 and any(self.save.keep)
        return about_to_lock and self.app.settings["Lock"] == "new"

    def view(self) -> "View":
        return dice_table_view(self)

    def handle(self, action: str, arguments: list[str]) -> bool:
        if (action, arguments) == ("open", ["share"]) and self.game.bot and AWAY in self.save.seats:
            # A turn that is sent unplayed would be played on both devices, with different dice.
            self._with_bots(lambda bots: bots.skip(lambda: self.app.handle(action, arguments)))
            return True
        return super().handle(action, arguments)

    def came_to_front(self) -> None:
        self.catch_up()
        if self.app.settings["Training"] == "on":
            self._with_coach(lambda coach: coach.prepare())
        self._wake_bots(elsewhere=False)

    def moved(self, elsewhere: bool) -> None:
        super().moved(elsewhere)
        self.news = None
        self.remark = ""
        self.panel_closed = True
        self.on_hide_hint()
        self._wake_bots(elsewhere)

    def play(self, move: str) -> None:
        """Make a legal move for the player in turn."""
        before = self.game
        if not before.bot:
            self.save.claim_turn()
            self.reading = None
        self.advance(before.play(move))
        self.app.messages.say(speech.move(self.game, self.app.words))
        if self.coach:
            self.coach.watch(before, move)

    def roll(self, quietly: bool = False) -> None:
        """Roll the dice that are not set aside."""
        game, keep = self.game, self.save.keep
        if game.setup.seed:
            self.play(seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, keep))
        else:
            self.play(dice.write_roll(keep, lambda _: draw_face(self.app.host)))
        if not quietly:
            self.app.sound("roll")
            self.hold("tumble")

    def fill(self, box: str, quietly: bool = False) -> None:
        """Write the dice in `box`."""
        self.play(box)
        turn = self.game.turns[-1]
        feat = turn.upper_bonus or turn.yahtzee_bonus or (turn.box == "yahtzee" and turn.points)
        if not quietly:
            self.app.sound("cheer" if feat or self.game.over else "score")
        if self.game.over:
            self.app.messages.focus = "#result-title"

    def select(self, keep: tuple[bool, ...], box: str = "") -> None:
        """Save what is selected on screen."""
        self.save.keep, self.save.box = keep, box
        self.app.shelf.write(self.save)
        self.remark = ""
        if not self.game.bot:
            self.reading = None

    def note(self, text: str) -> None:
        """Show and say a remark, until the next tap."""
        self.remark = text
        self.app.messages.say(text)

    def show_news(self, seen: int) -> None:
        """Lay the turns from index `seen` on over the sheet."""
        self.news, self.panel_closed = seen, False
        for turn in self.game.turns[seen:]:
            self.app.messages.say(speech.scored(self.game, turn, self.app.words))

    def on_roll(self) -> None:
        if self.save.can_roll:
            if self.lock_is_new:
                self.app.choose("Lock", "explained")
            self.roll()

    def on_die(self, place_text: str) -> None:
        game, place, words = self.game, int(place_text), self.app.words
        if not self.save.playable or not game.rolls:
            return
        if game.locked[place] or not game.rolls_left:
            self.note(words("die.stays" if game.rolls_left else "die.last"))
            return
        keep = list(self.save.keep)
        keep[place] = not keep[place]
        self.select(tuple(keep))
        self.app.sound("keep")
        if keep.count(True) == 1 and self.lock_is_new:
            self.app.messages.say(words("prompt.lock"))

    def on_box(self, box: str) -> None:
        if self.save.playable and box in self.game.options():
            self.select(self.save.keep, box)
            self.app.sound("keep")

    def on_confirm(self) -> None:
        if self.save.playable and self.save.box:
            self.fill(self.save.box)
            game = self.game
            sheet_changes = len(game.sheets) > 1 and not game.over and not self.app.host.has("wide")
            self.hold("write" if sheet_changes else "tap")

    def on_undo(self) -> None:
        game = self.game.undo()
        if game and self.save.can_undo:
            self.advance(game)
            self.note(self.app.words("undo.done"))
            self.hold()

    def on_read(self, player: str) -> None:
        super().on_read(player)
        self.panel_closed = True

    def on_close_panel(self) -> None:
        self.panel_closed = True

    def on_claim(self, player: str) -> None:
        self.catch_up()
        self.save.take_seat(int(player))
        self.app.shelf.write(self.save)

    def on_play_here(self) -> None:
        self.on_claim(str(self.game.player))
        self.hold()

    def on_hint(self) -> None:
        self._with_coach(lambda coach: coach.ask())

    def on_hide_hint(self) -> None:
        if self.coach:
            self.coach.advice = None

    def on_follow(self, rank: str) -> None:
        if self.coach and self.save.playable:
            self.coach.follow(int(rank))

    def on_skip(self) -> None:
        self._with_bots(lambda bots: bots.skip())

    def on_next_game(self) -> None:
        if not self.save.has_room_for_a_game:
            self.app.refuse("failed.match", Refusal("too_big", limit=LARGEST_RECORD // 1000))
        elif self.game.over and not match.is_finished(self.game):
            self.advance(match.next_game(self.game, match.next_start(self.game)))
            self.panel_closed = False
            self.opened()
            self.hold()

    def on_again(self) -> None:
        self.app.play(rematch(self.app, self.save), lambda table: table.hold())

    def _wake_bots(self, elsewhere: bool) -> None:
        if self.game.bot or self._opponents:
            self._with_bots(lambda bots: bots.wake(elsewhere))

    def _with_bots(self, then: "Callable[[Opponents], None]") -> None:
        def summon() -> None:
            from yahtzee.play.bots import Opponents

            self._opponents = self._opponents or Opponents(self)
            then(self._opponents)

        self.app.with_more(summon)

    def _with_coach(self, then: "Callable[[Coach], None]") -> None:
        def summon() -> None:
            from yahtzee.screens.coach.coach import Coach

            self.coach = self.coach or Coach(self)
            then(self.coach)

        self.app.with_more(summon)
