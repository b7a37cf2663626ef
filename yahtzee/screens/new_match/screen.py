"""Starting a match."""

from yahtzee.i18n import isolate
from yahtzee.play.new_game import deal, named
from yahtzee.saves.lineup import MATCH_TARGETS, MOST_MATCH_PLAYERS, Entrant, Lineup
from yahtzee.ui.parts import choices
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class NewMatchScreen(Screen):
    """For the first screen's line-up. Someone alone is given a bot to play against."""

    name = "new_match"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._lineup = Lineup(app.store)
        seats = self._lineup.entrants
        self._seats = named(seats if len(seats) > 1 else seats + [Entrant("family")], app.words)

    def view(self) -> "View":
        words = self.app.words
        too_many = len(self._seats) > MOST_MATCH_PLAYERS
        names = words.listing([isolate(seat.name) for seat in self._seats])
        targets = [(str(target), str(target)) for target in MATCH_TARGETS]
        return {
            "about": words("new_match.about", count=self._lineup.target),
            "players": words(
                "new_match.too_many" if too_many else "new_match.players",
                names=names,
                limit=MOST_MATCH_PLAYERS,
            ),
            "targets": choices(targets, str(self._lineup.target)),
            "too_many": too_many,
        }

    def on_target(self, target: str) -> None:
        self._lineup.target = int(target)

    def on_begin(self) -> None:
        lineup = self._lineup
        lineup.remember()
        self.app.play(deal(self.app.host, self._seats, lineup.rules, lineup.target))
