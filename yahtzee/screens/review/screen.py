"""The review of a finished game: luck, loss, and the costliest choices."""

from yahtzee.screens.replay.screen import ReplayScreen
from yahtzee.screens.review.view import mistake_text, review_view
from yahtzee.strategy.review import Review
from yahtzee.ui.screen import GameScreen
from yahtzee.ui.values import load_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ReviewScreen(GameScreen):
    """Worked out in slices when it opens."""

    name = "review"
    is_tall = True

    def __init__(self, app: "App", game: "Game | None" = None) -> None:
        super().__init__(app, game)
        self._review = Review(self.game)
        self._done = False
        seats = app.referee.save.seats if app.referee else ()
        own = [self.game.setup.index_of(index) for index, seat in enumerate(seats) if seat.is_here]
        self._player = min(own) if own else 0

    def opened(self) -> None:
        self.tasks.start(self._work_out())

    def view(self) -> "View":
        report = review_view(self._review, self._player, self.app.words) if self._done else None
        return {"working": not self._done, "report": report}

    def on_player(self, player: str) -> None:
        self._player = int(player)

    def on_mistake(self, rank: str) -> None:
        mistake = self._review.players[self._player].mistakes[int(rank)]
        remark = mistake_text(mistake, self.app.words)
        self.app.show(ReplayScreen(self.app, self.game, mistake.turn, remark))

    async def _work_out(self) -> None:
        if await load_values(self.app, self.game.rules):
            await self.work(self._review.steps())
            self._done = True
            self.app.messages.say(self.app.words("review.ready"))
        elif self.app.front is self:
            self.app.close()
