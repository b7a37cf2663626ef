"""The podium of a party, which grows with each result that is scanned."""

from yahtzee.play import challenges
from yahtzee.ui.parts import avatar, marks, name_of
from yahtzee.ui.picks import rival_look, told_apart
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_STEPS = 3


class PodiumScreen(PlayScreen):
    """For a finished game. Equal totals share a place, and a second attempt has none."""

    name = "podium"
    gives_way = True

    def __init__(self, app: "App", news: "Phrase | None" = None) -> None:
        """`news` says what the code that was just read has brought."""
        super().__init__(app)
        self._news = news
        self.storage_changed()

    def opened(self) -> None:
        if self._news:
            self.app.messages.say(self._news(self.app.words))

    def went_behind(self) -> None:
        self._news = None

    def storage_changed(self) -> None:
        self._rivals = challenges.finished_rivals(self.app.library.games, self.referee.save)

    def view(self) -> "View":
        rivals, words = self._rivals, self.app.words
        games = [self.game]
        games += [told_apart(each, self.game, words, rivals[:at]) for at, each in enumerate(rivals)]
        places = challenges.places(games)
        order = [at for _, at in sorted([(p or len(games) + 1, at) for at, p in enumerate(places)])]
        on_steps = [at for at in order[:_STEPS] if places[at]]
        return {
            "news": self._news(words) if self._news else "",
            "headline": self._headline(games, places),
            "has_steps": bool(on_steps),
            "steps": [self._entry(at, games[at], places[at]) for at in on_steps],
            "others": [self._entry(at, games[at], places[at]) for at in order[len(on_steps) :]],
            "has_others": len(order) > len(on_steps),
            "has_rivals": bool(rivals),
        }

    def _headline(self, games: "list[Game]", places: list[int]) -> str:
        """Someone may still be playing, so the best only lead."""
        words = self.app.words
        if len([place for place in places if place]) < 2:
            return words("podium.waiting")
        leaders = [name_of(game, 0) for game, place in zip(games, places) if place == 1]
        return words("podium.leaders", count=len(leaders), names=words.listing(leaders))

    def _entry(self, at: int, game: "Game", place: int) -> "View":
        app = self.app
        look = rival_look(app, self._rivals[at - 1]) if at else app.looks(game)[0]
        return {
            "place": place or "–",
            "name": game.setup.players[0].name,
            "avatar": avatar(look),
            "points": app.words("result.points", count=game.totals[0]),
            "marks": marks(game, 0, app.words),
            "is_own": not at,
        }
