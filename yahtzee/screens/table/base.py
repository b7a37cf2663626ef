"""What every table has: its bar, its players, its sheets and its result."""

from yahtzee.i18n import isolate
from yahtzee.rules import match
from yahtzee.rules.player import LEVELS
from yahtzee.saves.seat import HERE, Seat
from yahtzee.screens.table import keyboard
from yahtzee.screens.table.state import TableState
from yahtzee.ui import speech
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
_PAUSE_TIMES = {"tap": DOUBLE_TAP_TIME, "tumble": 500, "write": 800}
_TITLE_NAME = 12
# How many stars the players' chips hold between them on the smallest phone.
_STARS_IN_A_ROW = 14


class Table(PlayScreen):
    """Shows the game in play, asks its referee for moves, and follows each change."""

    # The actions that the second half of a double tap must not take, unless a pause names others.
    moves: tuple[str, ...] = ()

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.state = TableState(self.referee)
        self._looked_at: object = None
        self._met: object = None
        self._deaf_to: tuple[str, ...] = ()

    @property
    def busy(self) -> bool:
        return bool(self.state.pause) or (self.referee.drives_bot and not self.state.is_lesson)

    def handle(self, action: str, arguments: list[str]) -> bool:
        return action in self._deaf_to or super().handle(action, arguments)

    def came_to_front(self) -> None:
        """A dialog may have changed what someone is called, or how they look."""
        self._looked_at = None
        self._follow_names(is_due=not self.game.over)

    def language_changed(self) -> None:
        self._follow_names(is_due=True)

    def opened(self) -> None:
        self._fetch_result()
        if self.game.moves or len(self.game.sheets) > 1:
            self._meet()
        self.app.messages.say(speech.opening(self.referee.save, self.app.words))

    def game_changed(self, change: "Change") -> None:
        self.state.moved_on()
        self.tasks.cancel("feats")
        self._fetch_result()
        if self._met is not self.referee.save.seats:
            self._meet()
        if (
            change.before is not self.game
            and self.game.over
            and not change.elsewhere
            and self.app.downloads.has_more
        ):
            self.tasks.start(self._find_feats(), "feats")

    def greets(self, arrived: "Save") -> bool:
        """Welcome a game from outside in this table's own way, if it has one."""
        return False

    def show_news(self, seen: int, missed: "tuple[Game, ...]" = ()) -> None:
        """Lay the `missed` games of a match, and the turns from index `seen` on, over the sheet."""
        self.state.missed = missed
        self.state.news, self.state.panel_closed = seen, False
        for turn in self.game.turns[seen:]:
            self.app.messages.say(speech.scored(self.game, turn, self.app.words))

    def hold(self, pause: str = "tap", deaf_to: tuple[str, ...] | None = None) -> None:
        """Be busy for a moment, and ignore some actions for as long as a double tap takes.

        With reduced motion, there is no animation to wait for.
        """
        self._deaf_to = self.moves if deaf_to is None else deaf_to
        self.tasks.start(self._hold(pause if self.app.host.has("motion") else "tap"), "pause")

    def listen(self) -> None:
        """Another tap has come between: what follows is no double tap."""
        self._deaf_to = ()

    def play_again(self, save: "Save") -> None:
        """Go on to another game, whose table must not take the second half of a double tap."""
        self.app.play(save)
        if isinstance(self.app.base, Table):
            self.app.base.hold()

    def common_view(self, rivals: "list[Game] | None" = None) -> dict[str, object]:
        """What the shared templates show. `rivals` have finished the same dice apart."""
        app, game, state = self.app, self.game, self.state
        if self._looked_at != (game.setup, self.referee.save.seats):
            self._looked_at = (game.setup, self.referee.save.seats)
            state.looks = app.looks(game)
        return {
            "phase": "over" if game.over else "rolled" if game.rolls else "waiting",
            "bar": {
                "colour": state.looks[game.player].colour,
                "title": self._title(),
                "stage": self._stage(),
                "unsaved": app.store.failing,
                "update": {"due": True} if "update" in app.offline and not game.rolls else None,
            },
            "players": self._players(),
            "result": self._result(rivals or []) if game.over and app.downloads.has_more else None,
        }

    def on_read(self, player: str) -> None:
        self.state.reading, self.state.panel_closed = int(player), True

    def on_key(self, key: str) -> None:
        keyboard.press(key, self, self.state.shown)

    async def _hold(self, pause: str) -> None:
        self.state.pause = pause
        await self.app.host.sleep(DOUBLE_TAP_TIME)
        self.listen()
        if pause != "tap":
            await self.app.host.sleep(_PAUSE_TIMES[pause] - DOUBLE_TAP_TIME)
        self.state.pause = ""

    def _meet(self) -> None:
        self._met = self.referee.save.seats
        if self.referee.way.is_kept:
            self.app.people.meet_table(self.game, self.referee.save.seats)

    def _follow_names(self, is_due: bool) -> None:
        """In a game played only here, each person goes by today's name, in today's language."""
        people, seats = self.app.people, self.referee.save.seats
        names = [player.name for player in match.seated(self.game)]
        found = [people.of(handle) for handle in people.handles(names, seats)]
        today = [
            (people.in_language(person.name, self.app.words), Seat(HERE, person.number))
            if seat.is_here
            else (name, seat)
            for person, name, seat in zip(found, names, seats)
        ]
        if is_due and today != list(zip(names, seats)) and not any(s.is_away for s in seats):
            game = match.renamed(self.game, [name for name, _ in today])
            self.referee.recast(game, tuple([seat for _, seat in today]))

    def _fetch_result(self) -> None:
        """The result's card is not in the first download."""
        if self.game.over and not self.app.downloads.has_more:
            self.tasks.start(self.app.downloads.more(), "result")

    def _result(self, rivals: "list[Game]") -> "View":
        from yahtzee.screens.table.result import result_view

        return result_view(self.state, self.app, rivals)

    async def _find_feats(self) -> None:
        from yahtzee.stats.feats import Feats

        app = self.app
        await app.host.sleep(0)
        feats = Feats(self.referee.save, app.store, app.people)
        await self.work(feats.steps())
        self.state.feats = feats
        for player in feats.bests:
            app.messages.say(app.words("say.best", name=name_of(self.game, player)))

    def _title(self) -> str:
        game, words = self.game, self.app.words
        if game.over:
            return words("title.over")
        name = game.setup.players[game.player].name
        # A second line would push the buttons off a small screen.
        short = isolate(name if len(name) <= _TITLE_NAME else name[: _TITLE_NAME - 1] + "…")
        return words("title.you" if self.referee.playable else "title.other", name=short)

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
                "presence": None,
                "spoken": words("match.wins", count=wins[game.setup.seat_of(index)])
                if wins
                else "",
            }
            for index, player in enumerate(game.setup.players)
        ]
