"""What every table has: its bar, its players, its sheets and its result."""

from yahtzee.rules.dice import ROLLS
from yahtzee.rules.player import LEVELS
from yahtzee.screens.table import keyboard
from yahtzee.screens.table.part import Part
from yahtzee.screens.table.sheet import Sheets
from yahtzee.screens.table.state import TableState
from yahtzee.ui import speech
from yahtzee.ui.parts import handicap, name_of, stage, stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.play.referee import Change, Referee
    from yahtzee.rules.game import Game
    from yahtzee.rules.player import Player
    from yahtzee.screens.table.result import Ending
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

# How many stars the players' chips hold between them on the smallest phone.
_STARS_IN_A_ROW = 14


class Board(Part):
    """Follows the game in play, whether it is played with our dice or on the pad."""

    def __init__(self, screen: "Screen", referee: "Referee") -> None:
        super().__init__(screen, TableState(referee, screen.pause))
        self._sheets = Sheets(self.state, self.app)
        self._looked_at: object = None
        self._ending: Ending | None = None

    def came_to_front(self) -> None:
        """A dialog may have changed what someone is called."""
        if not self.game.over:
            self.referee.follow_names(self.app.words)

    def language_changed(self) -> None:
        self.referee.follow_names(self.app.words)

    def opened(self) -> None:
        self._follow_the_end()
        self.app.messages.say(speech.opening(self.referee.save, self.app.words))

    def game_changed(self, change: "Change") -> None:
        self.state.moved_on()
        self._follow_the_end(change.before is not self.game and not change.elsewhere)

    def circle_changed(self) -> None:
        if self._ending and not self.tasks.has("ending"):
            self.tasks.start(self._ending.work_out(False), "ending")

    def show_news(self, seen: int, missed: "tuple[Game, ...]" = ()) -> None:
        """Lay the `missed` games of a match, and the turns from index `seen` on, over the sheet."""
        self.state.missed = missed
        self.state.news, self.state.panel_closed = seen, False
        for turn in self.game.turns[seen:]:
            self.app.messages.say(speech.scored(self.game, turn, self.app.words))

    def play_again(self, save: "Save") -> None:
        """Go on to another game, whose table must not take the second half of a double tap."""
        self.app.play(save)
        self.app.base.pause.start()

    def view(
        self, rivals: "list[Game] | None" = None, advised: str | None = None
    ) -> dict[str, object]:
        """What the shared templates show. `rivals` have finished the same dice apart."""
        app, game, state = self.app, self.game, self.state
        players = (game.setup, self.referee.save.seats, app.people.everyone)
        if self._looked_at != players:
            self._looked_at, state.looks = players, app.looks(game)
        has_result = game.over and app.downloads.has_more
        return {
            "phase": "over" if game.over else "playing",
            "bar": {
                "colour": state.looks[game.player].colour,
                "title": self._title(),
                "stage": self._stage(),
                "unsaved": bool(app.library.store.unsaved),
                "update": {"due": True} if "update" in app.offline and not game.rolls else None,
            },
            "players": self._players(),
            "sheet": self._sheets.view(advised),
            "headed": len(game.sheets) == 2,
            "result": self._result().view(rivals or []) if has_result else None,
        }

    def on_read(self, player: str) -> None:
        self.state.reading, self.state.panel_closed = int(player), True

    def on_picture(self) -> None:
        if self._ending:
            self.tasks.start(self._ending.share(), "picture")

    def on_key(self, key: str) -> None:
        keyboard.press(key, self)

    def _follow_the_end(self, is_fresh: bool = False) -> None:
        self.tasks.cancel("ending")
        self._ending = None
        if self.game.over:
            self.tasks.start(self._end(is_fresh), "ending")

    async def _end(self, is_fresh: bool) -> None:
        """The result is not in the first download."""
        await self.app.downloads.more()
        await self._result().work_out(is_fresh)

    def _result(self) -> "Ending":
        from yahtzee.screens.table.result import Ending

        self._ending = self._ending or Ending(self.screen, self.state)
        return self._ending

    def _title(self) -> str:
        game, words = self.game, self.app.words
        if game.over:
            return words("title.over")
        key = "title.you" if self.referee.playable else "title.other"
        return words(key, name=name_of(game, game.player))

    def _stage(self) -> str:
        place, words = self.game.setup.match, self.app.words
        target = " · " + words("stage.target", count=place.target) if place else ""
        return stage(self.game, words) + target

    def _players(self) -> "list[View]":
        game, words, shown = self.game, self.app.words, self.state.shown
        wins = game.wins if game.setup.match else None
        most = _STARS_IN_A_ROW // len(game.sheets)
        return [
            {
                "index": index,
                "name": player.name,
                "colour": self.state.looks[index].colour,
                "face": self.state.looks[index].face,
                "total": game.sheets[index].total,
                "turn": "step" if index == game.player and not game.over else None,
                "shown": index == shown,
                "level": words("kind." + player.bot) if player.bot else None,
                "rank": LEVELS.index(player.bot) + 1 if player.bot else None,
                "wins": stars(game, wins[game.setup.seat_of(index)], most) if wins else "",
                "handicap": _handicap(player, words) if player.has_handicap else None,
                "presence": None,
                "spoken": words("match.wins", count=wins[game.setup.seat_of(index)])
                if wins
                else "",
            }
            for index, player in enumerate(game.setup.players)
        ]


def _handicap(player: "Player", words: "Words") -> "View":
    signs = [
        f"+{player.in_hand}" * bool(player.in_hand),
        f"{player.rolls}×" * (player.rolls > ROLLS),
    ]
    return {"sign": " ".join(signs).strip(), "label": ", ".join(handicap(player, words))}
