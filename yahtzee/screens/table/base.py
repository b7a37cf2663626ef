"""What every game on screen has: its save, its sheets, and keeping in step with other tabs."""

from yahtzee.errors import Refusal
from yahtzee.rules.player import Player
from yahtzee.screens.table.keyboard import press
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.rules.game import Game
    from yahtzee.saves.save import Save
    from yahtzee.ui.app import App

# Milliseconds during which the second half of a double tap is ignored.
DOUBLE_TAP_TIME = 400
_PAUSE_TIMES = {"tap": DOUBLE_TAP_TIME, "tumble": 600, "write": 800}


class Table(Screen):
    """The game of `save`. Each new position goes through `advance`: it is saved, then shown."""

    name = "table"
    # The actions that are ignored during a pause, and when another tab has just moved.
    moves: tuple[str, ...] = ()

    def __init__(self, app: "App", save: "Save") -> None:
        super().__init__(app)
        self.save = save
        # Whose sheet is being read, if not that of the player in turn.
        self.reading: int | None = None
        # One of `_PAUSE_TIMES` while moves are being ignored.
        self.pause = ""
        # The players who set a personal best in the game that has just ended here.
        self.bests: list[int] = []
        self._pauses = 0

    @property
    def game(self) -> "Game":
        return self.save.game

    @property
    def shown(self) -> int:
        """The player whose sheet is on screen."""
        if self.reading is not None:
            return self.reading
        return self.game.turns[-1].player if self.writing else self.game.player

    @property
    def busy(self) -> bool:
        return bool(self.pause or self.game.bot)

    @property
    def tumbling(self) -> bool:
        """Whether dice that were just rolled have yet to land."""
        return self.pause == "tumble"

    @property
    def writing(self) -> bool:
        """Whether the sheet on which a box was just filled has yet to give way to the next."""
        return self.pause == "write" and bool(self.game.turns) and not self.game.rolls

    @property
    def keeps_awake(self) -> bool:
        return not self.game.over

    def handle(self, action: str, arguments: list[str]) -> bool:
        if action in self.moves and (self.pause or self.catch_up()):
            return True
        return super().handle(action, arguments)

    def opened(self) -> None:
        self.app.messages.say(speech.opening(self.game, self.app.words))

    def came_to_front(self) -> None:
        self.catch_up()

    def storage_changed(self) -> None:
        self.catch_up()

    def moved(self, elsewhere: bool) -> None:  # noqa: ARG002 - for the tables that have bots
        """Called when the position has changed, in this tab or `elsewhere`."""
        self.bests = []
        if not self.game.bot:
            self.reading = None

    def advance(self, game: "Game") -> None:
        """Save `game` as the new position."""
        self.save.move_to(game, self.app.host.now())
        self.app.shelf.write(self.save)
        self.moved(elsewhere=False)
        if game.over and self.app.has_more:
            self.app.work(self, self._find_bests(game))

    def amend(self, index: int, player: Player) -> None:
        """Save a change to one player that is not a move."""
        self.save.amend(self.game.with_player(index, **player.__dict__))
        self.app.shelf.write(self.save)

    def mark_helped(self, index: int) -> None:
        """Note in the record that this player had help."""
        player = self.game.setup.players[index]
        if not player.helped:
            self.amend(index, Player(player.name, player.bot, player.bot_from, helped=True))

    def hold(self, pause: str = "tap") -> None:
        """Ignore moves for a moment. With reduced motion, there is no animation to wait for."""
        self.pause = pause if self.app.host.has("motion") else "tap"
        self._pauses += 1
        mine = self._pauses

        def release() -> None:
            if self._pauses == mine:
                self.pause = ""

        self.app.host.later(_PAUSE_TIMES[self.pause], release)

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
        if moved or self.game.bot:
            self.moved(elsewhere=True)
        return moved

    def on_read(self, player: str) -> None:
        self.reading = int(player)

    def on_key(self, key: str) -> None:
        press(self, key)

    def _find_bests(self, game: "Game") -> "Iterator[float]":
        from yahtzee.stats.bests import Bests

        if self.game is not game:
            return
        bests = Bests(self.save, self.app.store)
        for progress in bests.steps():
            yield progress
            if self.game is not game:
                return
        self.bests = bests.players
        for player in self.bests:
            self.app.messages.say(self.app.words("say.best", name=name_of(game, player)))
