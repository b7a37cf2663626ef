"""What every table has: its bar, its players, its sheets and its result."""

from yahtzee.rules import match
from yahtzee.rules.player import LEVELS
from yahtzee.saves.seat import HERE, Seat
from yahtzee.screens.table import keyboard
from yahtzee.screens.table.part import Part
from yahtzee.screens.table.sheet import Sheets
from yahtzee.screens.table.state import TableState
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of, stage, stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change, Referee
    from yahtzee.rules.game import Game
    from yahtzee.saves.save import Save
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
        self._met: object = None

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
            "sheet": self._sheets.view(advised),
            "result": self._result(rivals or []) if game.over and app.downloads.has_more else None,
        }

    def on_read(self, player: str) -> None:
        self.state.reading, self.state.panel_closed = int(player), True

    def on_key(self, key: str) -> None:
        keyboard.press(key, self)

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
        await self.screen.work(feats.steps())
        self.state.feats = feats
        for player in feats.bests:
            app.messages.say(app.words("say.best", name=name_of(self.game, player)))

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
                "presence": None,
                "spoken": words("match.wins", count=wins[game.setup.seat_of(index)])
                if wins
                else "",
            }
            for index, player in enumerate(game.setup.players)
        ]
