"""The table: one game in play. Every move goes through `Table.play`, and is saved, then shown."""

from yahtzee import dice, match, start
from yahtzee.controller.chance import draw_face
from yahtzee.controller.keyboard import press
from yahtzee.controller.new_game import rematch
from yahtzee.controller.screen import Screen
from yahtzee.errors import Refusal
from yahtzee.record import LARGEST_RECORD
from yahtzee.saves.save import Save
from yahtzee.seed import seeded_roll
from yahtzee.setup import Player
from yahtzee.view import speech
from yahtzee.view.table import table_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.app import App
    from yahtzee.controller.coach import Coach
    from yahtzee.controller.opponents import Opponents
    from yahtzee.game import Game
    from yahtzee.view import View

# Milliseconds during which moves are ignored: while dice tumble, and for the rest of a double tap.
TUMBLE_TIME = 600
DOUBLE_TAP_TIME = 400

_MOVES = ("roll", "die", "box", "cell", "confirm", "undo", "follow", "again", "next_game")


class Table(Screen):
    """The game of `save`, and the state of the screen around it."""

    name = "table"

    def __init__(self, app: "App", save: Save) -> None:
        super().__init__(app)
        self.save = save
        # Whose sheet is being read, if not that of the player in turn.
        self.reading: int | None = None
        # The index of the first turn that was played elsewhere since this device last saw the game.
        self.news: int | None = None
        self.panel_closed = False
        self.remark = ""
        # "tumble" or "tap" while moves are being ignored.
        self.pause = ""
        self.coach: Coach | None = None
        self.opponents: Opponents | None = None
        self._pauses = 0

    @property
    def game(self) -> "Game":
        return self.save.game

    @property
    def shown(self) -> int:
        """The player whose sheet is on screen."""
        return self.game.player if self.reading is None else self.reading

    @property
    def busy(self) -> bool:
        return bool(self.pause or self.game.bot)

    @property
    def keeps_awake(self) -> bool:
        return not self.game.over

    def view(self) -> "View":
        return table_view(self)

    def handle(self, action: str, arguments: list[str]) -> bool:
        if action in _MOVES and (self.pause or self.catch_up()):
            return True
        return super().handle(action, arguments)

    def opened(self) -> None:
        self.app.messages.say(speech.opening(self.game, self.app.words))

    def came_to_front(self) -> None:
        self.catch_up()
        if self.app.settings["Training"] == "on" and self.game.setup.mode != "pad":
            self.app.with_more(lambda: self.summon_coach().prepare())
        self.wake_bots()

    def storage_changed(self) -> None:
        self.catch_up()

    # The one way to change the game

    def play(self, move: str) -> None:
        """Make a legal move for the player in turn."""
        before = self.game
        if not before.bot:
            self.save.claim_turn()
        reading = self.reading
        self.advance(before.play(move))
        if before.bot and self.game.bot:
            self.reading = reading
        self.app.messages.say(speech.move(self.game, self.app.words))
        if self.coach:
            self.coach.watch(before, move)

    def advance(self, game: "Game") -> None:
        """Save `game` as the new position."""
        self.save.move_to(game, self.app.host.now())
        self.app.shelf.write(self.save)
        self._reset()
        self.wake_bots()

    def amend(self, index: int, player: Player) -> None:
        """Save a change to one player that is not a move."""
        self.save.amend(self.game.with_setup(self.game.setup.with_player(index, player)))
        self.app.shelf.write(self.save)

    def mark_helped(self, index: int) -> None:
        """Note in the record that this player had help."""
        player = self.game.setup.players[index]
        if not player.helped:
            self.amend(index, Player(player.name, player.bot, player.bot_from, helped=True))

    def show_news(self, seen: int) -> None:
        """Lay the turns from index `seen` on over the sheet."""
        self.news, self.panel_closed = seen, False
        for turn in self.game.turns[seen:]:
            self.app.messages.say(speech.scored(self.game, turn, self.app.words))

    def select(self, keep: tuple[bool, ...], box: str = "") -> None:
        """Save what is selected on screen."""
        self.save.keep, self.save.box = keep, box
        self.app.shelf.write(self.save)
        self.reading = None
        self.remark = ""

    def roll(self, quietly: bool = False) -> None:
        """Roll the dice that are not set aside."""
        game, keep = self.game, self.save.keep
        if game.setup.seed:
            self.play(seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, keep))
        else:
            self.play(dice.write_roll(keep, lambda _: draw_face(self.app.host)))
        if not quietly:
            self.app.sound("roll")
            self.hold("tumble", TUMBLE_TIME if self.app.host.has("motion") else DOUBLE_TAP_TIME)

    def fill(self, box: str, quietly: bool = False) -> None:
        """Write the dice in `box`."""
        self.play(box)
        turn = self.game.turns[-1]
        feat = turn.upper_bonus or turn.yahtzee_bonus or (turn.box == "yahtzee" and turn.points)
        if not quietly:
            self.app.sound("cheer" if feat or self.game.over else "score")
        if self.game.over:
            self.app.messages.focus = "#result-title"

    def hold(self, pause: str = "tap", milliseconds: int = DOUBLE_TAP_TIME) -> None:
        """Ignore moves for a moment."""
        self.pause = pause
        self._pauses += 1
        mine = self._pauses

        def release() -> None:
            if self._pauses == mine:
                self.pause = ""

        self.app.host.later(milliseconds, release)

    def catch_up(self) -> bool:
        """Take up what another tab has saved, and say whether the position has changed."""
        shelf, save = self.app.shelf, self.save
        text = shelf.text(save.key)
        if text is None or text == save.stored:
            return False
        try:
            self.save = shelf.read(save.key)
        except Refusal:
            # What is there now is kept as it is, and this game goes on beside it.
            save.key = ""
            shelf.write(save)
            return False
        moved = self.save.date != save.date or self.game.moves != save.game.moves
        if moved:
            self._reset()
        self.wake_bots(elsewhere=True)
        return moved

    def wake_bots(self, elsewhere: bool = False) -> None:
        """Let a bot play if it is its turn. `elsewhere`: another tab seems to be moving it."""

        def wake() -> None:
            from yahtzee.controller.opponents import Opponents

            self.opponents = self.opponents or Opponents(self)
            self.opponents.wake(elsewhere)

        if self.game.bot or self.opponents:
            self.app.with_more(wake)

    def summon_coach(self) -> "Coach":
        """This table's coach. The rest of the app must be loaded."""
        from yahtzee.controller.coach import Coach

        self.coach = self.coach or Coach(self)
        return self.coach

    # Taps

    def on_roll(self) -> None:
        if not self.save.can_roll:
            return
        if self.game.rules.locked and any(self.save.keep) and self.app.settings["Lock"] == "new":
            self.app.settings.choose("Lock", "explained")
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
        if keep.count(True) == 1 and speech.lock_is_new(self):
            self.app.messages.say(words("prompt.lock"))

    def on_box(self, box: str) -> None:
        if self.save.playable and box in self.game.options():
            self.select(self.save.keep, box)
            self.app.sound("keep")

    def on_confirm(self) -> None:
        if self.save.playable and self.save.box:
            self.fill(self.save.box)
            self.hold()

    def on_undo(self) -> None:
        game = self.game.undo()
        if game and self.save.can_undo:
            self.advance(game)
            self.note(self.app.words("undo.done"))
            self.hold()

    def on_read(self, player: str) -> None:
        self.reading = int(player)
        self.panel_closed = True

    def on_close_panel(self) -> None:
        self.panel_closed = True

    def on_play_here(self) -> None:
        self.catch_up()
        self.save.claim(self.game.player)
        self.app.shelf.write(self.save)
        self.hold()

    def on_hint(self) -> None:
        self.app.with_more(lambda: self.summon_coach().ask())

    def on_hide_hint(self) -> None:
        if self.coach:
            self.coach.advice = None

    def on_follow(self, rank: str) -> None:
        if self.coach and self.save.playable:
            self.coach.follow(int(rank))

    def on_skip(self) -> None:
        if self.opponents:
            self.opponents.skip()

    def on_key(self, key: str) -> None:
        press(self, key)

    def on_next_game(self) -> None:
        if not self.save.has_room_for_a_game:
            self.app.refuse("failed.match", Refusal("too_big", limit=LARGEST_RECORD // 1000))
        elif self.game.over and not match.is_finished(self.game):
            rolls = start.roll_for_start(len(self.game.sheets), lambda: draw_face(self.app.host))
            self.advance(match.next_game(self.game, rolls))
            self.panel_closed = False
            self.app.messages.say(speech.opening(self.game, self.app.words))
            self.hold()

    def on_again(self) -> None:
        self.app.play(rematch(self.app, self.save), lambda table: table.hold())

    def note(self, text: str) -> None:
        """Show and say a remark, until the next tap."""
        self.remark = text
        self.app.messages.say(text)

    def _reset(self) -> None:
        self.reading = self.news = None
        self.remark = ""
        self.panel_closed = True
        if self.coach:
            self.coach.advice = None
