"""The code that a phone shows in a party: the dice until its game is over, and then the results."""

from yahtzee.play import challenges
from yahtzee.play.party import results_code, start_code
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.sharing import copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.ui import View


class PartyCodeScreen(PlayScreen):
    """It passes on the results that it has scanned, so that nobody has to scan every phone."""

    name = "party_code"
    gives_way = True

    def opened(self) -> None:
        app = self.app
        if self.game.over:
            rivals = challenges.finished_rivals(app.library.games, self.referee.save)
            fragment, self._results = results_code(self.referee.hand_out(), rivals)
        else:
            fragment, self._results = start_code(self.game), 0
        self._link = app.host.address() + "#" + fragment
        self.on_draw()

    def game_changed(self, change: "Change") -> None:
        self.opened()

    def title(self) -> str:
        return self.app.words("party.table", number=challenges.table_number(self.game))

    def view(self) -> "View":
        words, results = self.app.words, self._results
        if results > 1:
            about = words("party.show_results", count=results)
        else:
            about = words("party.show_result" if results else "party.show_dice")
        return {
            "about": about,
            "code": {"image": self._image} if self._image else None,
            "failed": self._has_failed,
            "link": self._link,
            "done": words("party.done" if results else "party.play"),
        }

    def on_draw(self) -> None:
        self._image, self._has_failed = "", False
        self.tasks.start(self._draw(), "code")

    def on_copy(self) -> None:
        self.tasks.start(copy(self.app, self._link))

    async def _draw(self) -> None:
        self._image = await self.app.downloads.wait_for(self.app.host.make_qr(self._link))
        self._has_failed = not self._image
