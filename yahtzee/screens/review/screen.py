"""The review of a finished game: luck, loss, and the costliest choices."""

from yahtzee.saves.save import is_own
from yahtzee.screens.replay.screen import Replay
from yahtzee.screens.review.view import mistake_text, review_view
from yahtzee.strategy.review import Review
from yahtzee.ui.about_game import AboutGame
from yahtzee.ui.values import with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ReviewPage(AboutGame):
    """Worked out in slices when it opens."""

    name = "review"

    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app, game)
        self._review = Review(game)
        self._done = False
        seats = app.table.save.seats if app.table else []
        own = [game.setup.index_of(seat) for seat, mark in enumerate(seats) if is_own(mark)]
        self._player = min(own) if own else 0

    def opened(self) -> None:
        def finish() -> None:
            self._done = True
            self.app.messages.say(self.app.words("review.ready"))

        def begin(ready: bool) -> None:
            if ready:
                self.app.work(self, self._review.steps(), finish)
            elif self.app.front is self:
                self.app.close()

        with_values(self.app, self.game.rules, begin)

    def view(self) -> "View":
        report = review_view(self._review, self._player, self.app.words) if self._done else None
        return {"working": not self._done, "report": report}

    def on_player(self, player: str) -> None:
        self._player = int(player)

    def on_mistake(self, rank: str) -> None:
        mistake = self._review.players[self._player].mistakes[int(rank)]
        remark = mistake_text(mistake, self.app.words)
        self.app.open(Replay(self.app, self.game, mistake.turn, remark))
