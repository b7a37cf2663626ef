"""Whole sheets, to read or to print."""

from yahtzee.rules.sheet import Sheet
from yahtzee.ui import speech
from yahtzee.ui.figures import SHEETS_ABREAST, sheets_grid
from yahtzee.ui.parts import rules_name, stage
from yahtzee.ui.scores import marked_name
from yahtzee.ui.screen import GameScreen
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class SheetsScreen(GameScreen):
    """This game's sheets or blank ones, a page for each six players."""

    name = "sheets"
    _kind = "game"

    def view(self) -> "View":
        words = self.app.words
        kinds = [(kind, words("sheets." + kind)) for kind in ("game", "blank")]
        return {"kinds": choices(kinds, self._kind), "pages": self._pages()}

    def on_kind(self, kind: str) -> None:
        self._kind = kind

    def _pages(self) -> "list[View]":
        game, words = self.game, self.app.words
        rules = game.rules
        if self._kind == "blank":
            names = [words("sheets.name")] * SHEETS_ABREAST
            caption = "Yahtzee" if rules.is_classic else rules_name(rules, words)
            return [sheets_grid(caption, names, [Sheet(rules)] * SHEETS_ABREAST, words, blank=True)]
        state = speech.winners(game, words) if game.over else stage(game, words)
        # The stage names any other sheet.
        name = rules_name(rules, words) if game.over or rules.is_classic else ""
        caption = " · ".join(filter(None, ("Yahtzee" * rules.is_classic, name, state)))
        names = [marked_name(game, player, words) for player in range(len(game.sheets))]
        return [
            sheets_grid(
                caption,
                names[at : at + SHEETS_ABREAST],
                game.sheets[at : at + SHEETS_ABREAST],
                words,
            )
            for at in range(0, len(names), SHEETS_ABREAST)
        ]
