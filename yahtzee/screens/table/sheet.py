"""The paper sheet: one column on a phone, one for each player on a wide screen."""

from yahtzee.rules.scoring import INDEX, LOWER, UPPER, UPPER_BONUS, UPPER_TARGET, YAHTZEE_BONUS
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.sheet import Sheet
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

SUMS = ("upper", "lower", "yahtzee_bonus", "total")
_MOST_COLUMNS = 12
_ROOMY_COLUMNS = 3


def sheet_view(
    state: "TableState", app: "App", advised_box: str | None = None, any_box: bool = False
) -> "View":
    """The sheet being read. Its boxes are buttons for the player in turn, or `any_box` is."""
    game, words = state.referee.game, app.words
    shown = state.shown
    columns = [shown]
    wide = app.host.has("wide")
    if wide:
        first = shown - shown % _MOST_COLUMNS
        columns = list(range(first, min(first + _MOST_COLUMNS, len(game.sheets))))
    boxes = _Boxes(state, app, columns, advised_box, any_box)
    return {
        "label": words("sheet.of", name=name_of(game, shown)),
        "colour": state.looks[shown].colour,
        "columns": len(columns),
        "dense": len(columns) > _ROOMY_COLUMNS,
        "names": [
            {
                "name": game.setup.players[player].name,
                "colour": state.looks[player].colour,
                "current": player == boxes.owner,
            }
            for player in columns
        ],
        "upper": [boxes.view(box) for box in UPPER],
        "bonus": [_bonus(game.sheets[player], words) for player in columns],
        "lower": [boxes.view(box) for box in LOWER],
        "sums": [
            {
                "part": part,
                "label": words(
                    "sum.total_short" if part == "total" and not wide else "sum." + part
                ),
                "cells": [{"text": getattr(game.sheets[player], part)} for player in columns],
            }
            for part in SUMS
        ],
    }


class _Boxes:
    """What the thirteen rows have in common."""

    def __init__(
        self, state: "TableState", app: "App", columns: list[int], advised: str | None, pad: bool
    ) -> None:
        game = self._game = state.referee.game
        self._words = app.words
        self._selected = state.referee.save.box
        self._playable = state.referee.playable
        self._columns = columns
        self._wide = app.host.has("wide")
        self._pad = pad
        # Whose boxes the buttons are.
        self.owner = game.player if game.player in columns and not self._pad else state.shown
        self._in_turn = self.owner == game.player
        # `data-box` is a public hook, which is there from one turn to the next.
        self._hooked = self._in_turn or self._pad or state.reading is None
        self._offers = game.options() if self._in_turn else {}
        # The points on offer are drawn once the dice have landed.
        self._tumbling = state.tumbling
        self._advised = advised
        last = game.turns[-1] if game.turns and not game.rolls else None
        self._latest = (last.player, last.box) if last else None

    def view(self, box: str) -> "View":
        words = self._words
        index, offer = INDEX[box], self._offers.get(box)
        written = self._game.sheets[self.owner].points[index]
        return {
            "id": box,
            "box": box if self._hooked else None,
            "name": words("box." + box),
            "rule": self._rule(box),
            "label": speech.box_state(self._game.sheets[self.owner], box, offer, words),
            "face": index + 1 if box in UPPER else None,
            "icon": None if box in UPPER else "#icon-" + box,
            "written": written is not None,
            "points": offer,
            "disabled": not self._pad and (offer is None or not self._playable),
            "selected": None if offer is None else box == self._selected,
            "advised": self._in_turn and box == self._advised,
            "cells": [self._cell(player, box, offer) for player in self._columns],
        }

    def _rule(self, box: str) -> str:
        if self._wide:
            return self._words("needs." + box)
        return "" if box in UPPER else self._words("brief." + box)

    def _cell(self, player: int, box: str, offer: int | None) -> "View":
        points = self._game.sheets[player].points[INDEX[box]]
        state = "open" if points is None else "written"
        if player == self.owner and offer is not None and not self._tumbling:
            points, state = offer, "offer" if offer else "zero"
        return {
            "text": "" if points is None else points,
            "state": "latest" if (player, box) == self._latest else state,
            "bonus": f"+{YAHTZEE_BONUS}" if box in self._game.sheets[player].bonus_boxes else None,
            "current": player == self.owner,
            # On the score pad, any player's cell can be tapped.
            "action": "cell" if self._pad else None,
            "cell": f"{player} {box}" if self._pad else None,
        }


def _bonus(sheet: "Sheet", words: "Words") -> "View":
    if sheet.upper_bonus:
        state, pace = "won", f"+{UPPER_BONUS}"
    elif not sheet.upper_bonus_in_reach:
        state, pace = "lost", words("pace.lost")
    elif sheet.pace:
        state = "ahead" if sheet.pace > 0 else "behind"
        pace = words("pace." + state, points=abs(sheet.pace))
    else:
        state, pace = "level", words("pace.level" if sheet.upper else "pace.start")
    return {
        "state": state,
        "pace": pace,
        "count": f"{sheet.upper}/{UPPER_TARGET}",
        "share": min(sheet.upper / UPPER_TARGET, 1),
    }
