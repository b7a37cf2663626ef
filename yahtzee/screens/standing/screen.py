"""A match, game by game."""

from yahtzee.rules import match
from yahtzee.ui import speech
from yahtzee.ui.figures import grid, row
from yahtzee.ui.parts import stage
from yahtzee.ui.scores import marked
from yahtzee.ui.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.ui import View


class StandingScreen(GameScreen):
    """Every game's totals, and the way to its sheets and its review."""

    name = "standing"

    def view(self) -> "View":
        words = self.app.words
        games = match.games_of(self.game)
        rows = [
            row(words("stage.match", number=number), _totals(game, words))
            for number, game in enumerate(games, 1)
        ]
        rows.append(row(words("standing.wins"), self.game.wins, strong=True))
        names = [player.name for player in match.seated(self.game)]
        target = self.game.setup.match.target if self.game.setup.match else 1
        return {
            "grid": grid(
                words("standing.caption", count=target), [words("standing.game")] + names, rows
            ),
            "games": [self._game(index, game) for index, game in enumerate(games)],
        }

    def _game(self, index: int, game: "Game") -> "View":
        words = self.app.words
        number = words("stage.match", number=index + 1)
        return {
            "title": f"{number} · {speech.winners(game, words)}"
            if game.over
            else stage(game, words),
            "buttons": [
                {"action": action, "index": index, "label": words("standing." + action)}
                for action in (("sheets", "review") if game.turns else ("sheets",))
            ],
        }

    def on_sheets(self, index: str) -> None:
        self.app.open("sheets", match.games_of(self.game)[int(index)])

    def on_review(self, index: str) -> None:
        self.app.open("review", match.games_of(self.game)[int(index)])


def _totals(game: "Game", words: "Words") -> list[str]:
    """In the order of the seats, with a star for a win, and any marks."""
    cells = []
    for seat in range(len(game.sheets)):
        player = game.setup.index_of(seat)
        total = marked(str(game.sheets[player].total), game, player, words)
        cells.append("★ " + total if player in game.winners else total)
    return cells
