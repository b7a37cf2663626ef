"""Any game, one turn at a time."""

from yahtzee.rules import dice
from yahtzee.rules.pad import Pad, read_move
from yahtzee.screens.pad.entries import entry_text
from yahtzee.ui import speech
from yahtzee.ui.figures import SHEETS_ABREAST, sheets_grid
from yahtzee.ui.parts import name_of, small_dice, spell_faces
from yahtzee.ui.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.rules.sheet import Sheet
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ReplayScreen(GameScreen):
    """Opens at the turn `step`, with `remark` beside that turn. A pad's steps are its entries."""

    name = "replay"
    is_tall = True

    def __init__(
        self, app: "App", game: "Game | None" = None, step: int = 0, remark: str = ""
    ) -> None:
        super().__init__(app, game)
        game = self.game
        self._step = step
        self._remarks = {step: remark}
        # For each step: who played it, and their sheet afterwards.
        self._steps: list[tuple[int, Sheet]] = []
        position = game.restart()
        sheets = list(position.sheets)
        for turn in game.turns:
            sheets[turn.player] = sheets[turn.player].fill(turn.box, turn.faces)
            self._steps.append((turn.player, sheets[turn.player]))
        if isinstance(game, Pad):
            for move in game.moves:
                position = position.play(move)
                player = read_move(move, len(sheets))[1]
                self._steps.append((player, position.sheets[player]))

    def view(self) -> "View":
        game, words, step = self.game, self.app.words, self._step
        player = self._steps[step][0]
        sheets = list(game.restart().sheets)
        for index, sheet in self._steps[: step + 1]:
            sheets[index] = sheet
        first = player - player % SHEETS_ABREAST
        last = first + SHEETS_ABREAST
        names = [seated.name for seated in game.setup.players[first:last]]
        return {
            "step": step,
            "last": len(self._steps) - 1,
            "at_start": step == 0,
            "at_end": step == len(self._steps) - 1,
            "heading": self._heading(),
            "rolls": self._rolls(),
            "outcome": self._outcome(),
            "remark": self._remarks.get(step, ""),
            "grid": sheets_grid(words("replay.sheets"), names, sheets[first:last], words),
        }

    def on_step(self, by: str) -> None:
        self.on_seek(str(self._step + int(by)))

    def on_seek(self, step: str) -> None:
        self._step = max(0, min(int(step), len(self._steps) - 1))
        self.app.messages.say(f"{self._heading()}. {self._outcome()}")

    def _heading(self) -> str:
        game, words = self.game, self.app.words
        if not game.turns:
            return words("replay.entry", number=self._step + 1, count=len(self._steps))
        turn = game.turns[self._step]
        return f"{words('stage.round', round=turn.round)} · {name_of(game, turn.player)}"

    def _outcome(self) -> str:
        game, words = self.game, self.app.words
        if not game.turns:
            return entry_text(game, game.moves[self._step], words)
        return speech.scored(game, game.turns[self._step], words)

    def _rolls(self) -> "list[View]":
        """Each roll's faces, with the dice that were then set aside marked."""
        rolls = self.game.turns[self._step].rolls if self.game.turns else ()
        words = self.app.words
        views: list[View] = []
        faces: tuple[int, ...] = ()
        for index, roll in enumerate(rolls):
            faces = dice.faces_after(roll, faces)
            aside = dice.set_aside(rolls[index + 1]) if index + 1 < len(rolls) else dice.NONE_ASIDE
            kept = dice.kept_faces(faces, aside)
            views.append(
                {
                    "label": words("replay.roll", number=index + 1),
                    "dice": small_dice(faces, aside),
                    "kept": words("replay.kept", faces=spell_faces(kept)) if kept else "",
                }
            )
        return views
