"""What every table has: its bar, its players, its sheets and its result."""

from yahtzee.i18n import isolate
from yahtzee.screens.table import keyboard
from yahtzee.screens.table.result import result_view
from yahtzee.screens.table.state import TableState
from yahtzee.ui import speech
from yahtzee.ui.colours import colour
from yahtzee.ui.parts import name_of, stage, stars
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Milliseconds during which the second half of a double tap is ignored.
DOUBLE_TAP_TIME = 400
_PAUSE_TIMES = {"tap": DOUBLE_TAP_TIME, "tumble": 600, "write": 800}
_TITLE_NAME = 16


class Table(PlayScreen):
    """Shows the game in play, asks its referee for moves, and follows each change."""

    # The actions that are ignored during a pause.
    moves: tuple[str, ...] = ()

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.state = TableState(self.referee)

    @property
    def busy(self) -> bool:
        return bool(self.state.pause) or (self.referee.drives_bot and not self.state.is_lesson)

    def handle(self, action: str, arguments: list[str]) -> bool:
        return (action in self.moves and bool(self.state.pause)) or super().handle(
            action, arguments
        )

    def opened(self) -> None:
        self.app.messages.say(speech.opening(self.referee.save, self.app.words))

    def game_changed(self, change: "Change") -> None:
        self.state.moved_on()
        self.tasks.cancel("bests")
        if (
            change.move
            and self.game.over
            and self.app.downloads.has_more
            and not self.game.setup.retry
        ):
            self.tasks.start(self._find_bests(), "bests")

    def greets(self, arrived: "Save") -> bool:
        """Welcome a game from outside in this table's own way, if it has one."""
        return False

    def show_news(self, seen: int, missed: "tuple[Game, ...]" = ()) -> None:
        """Lay the `missed` games of a match, and the turns from index `seen` on, over the sheet."""
        self.state.missed = missed
        self.state.news, self.state.panel_closed = seen, False
        for turn in self.game.turns[seen:]:
            self.app.messages.say(speech.scored(self.game, turn, self.app.words))

    def hold(self, pause: str = "tap") -> None:
        """Ignore moves for a moment. With reduced motion, there is no animation to wait for."""
        self.tasks.start(self._hold(pause if self.app.host.has("motion") else "tap"), "pause")

    def play_again(self, save: "Save") -> None:
        """Go on to another game, whose table must not take the second half of a double tap."""
        self.app.play(save)
        if isinstance(self.app.base, Table):
            self.app.base.hold()

    def common_view(self, rivals: "list[Game] | None" = None) -> dict[str, object]:
        """What the shared templates show. `rivals` have finished the same dice apart."""
        app, game = self.app, self.game
        return {
            "phase": "over" if game.over else "rolled" if game.rolls else "waiting",
            "bar": {
                "colour": colour(game, game.player),
                "title": self._title(),
                "stage": self._stage(),
                "unsaved": app.store.failing,
                "update": {"due": True} if "update" in app.offline and not game.rolls else None,
            },
            "players": self._players(),
            "result": result_view(self.state, app.words, rivals or []) if game.over else None,
        }

    def on_read(self, player: str) -> None:
        self.state.reading, self.state.panel_closed = int(player), True

    def on_key(self, key: str) -> None:
        keyboard.press(key, self, self.state.shown)

    async def _hold(self, pause: str) -> None:
        self.state.pause = pause
        await self.app.host.sleep(_PAUSE_TIMES[pause])
        self.state.pause = ""

    async def _find_bests(self) -> None:
        from yahtzee.stats.bests import Bests

        await self.app.host.sleep(0)
        bests = Bests(self.referee.save, self.app.store)
        await self.work(bests.steps())
        self.state.bests = bests.players
        for player in bests.players:
            self.app.messages.say(self.app.words("say.best", name=name_of(self.game, player)))

    def _title(self) -> str:
        game, words = self.game, self.app.words
        if game.over:
            return words("title.over")
        name = game.setup.players[game.player].name
        # A second line would push the buttons off a small screen.
        short = isolate(name if len(name) <= _TITLE_NAME else name[: _TITLE_NAME - 1] + "…")
        return words("title.you" if self.referee.playable else "title.other", name=short)

    def _stage(self) -> str:
        match, words = self.game.setup.match, self.app.words
        target = " · " + words("stage.target", count=match.target) if match else ""
        return stage(self.game, words) + target

    def _players(self) -> "list[View]":
        game, words, shown = self.game, self.app.words, self.state.shown
        wins = game.wins if game.setup.match else None
        return [
            {
                "index": index,
                "name": player.name,
                "colour": colour(game, index),
                "total": game.sheets[index].total,
                "turn": "step" if index == game.player and not game.over else None,
                "shown": index == shown,
                "bot": bool(player.bot),
                "wins": stars(game, wins[game.setup.seat_of(index)]) if wins else "",
                "spoken": words("match.wins", count=wins[game.setup.seat_of(index)])
                if wins
                else "",
            }
            for index, player in enumerate(game.setup.players)
        ]
