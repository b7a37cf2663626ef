"""The paper sheet: a column for each player on a wide screen; on a phone, one, or both of two."""

from yahtzee.rules.scoring import UPPER
from yahtzee.rules.sheet import parts_of
from yahtzee.screens.table.guide import guide
from yahtzee.ui import speech
from yahtzee.ui.parts import brief, name_of, needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.rules.scoring import Box
    from yahtzee.rules.sheet import Sheet
    from yahtzee.screens.table.state import TableState
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_SECTIONS = ("upper", "spill", "lower")
_MOST_COLUMNS = 12
_ROOMY_COLUMNS = 3
# Points are drawn bolder from each of these on. This is no advice: it ignores which box they fill.
_WORTHS = (1, 10, 25, 40)


class Sheets:
    """Gives the sheet's view again while only its marks change, as at most taps."""

    def __init__(self, state: "TableState", app: "App") -> None:
        self._state = state
        self._app = app
        self._basis: object = None
        self._view: View = {}
        self._marks: object = None

    def view(self, advised: str | None) -> "View":
        state, app = self._state, self._app
        game, playable = state.referee.game, state.referee.playable
        position = (game.sheets, game.player, game.rolls, playable, state.shown, state.reading)
        heads = [(who.name, look.colour) for who, look in zip(game.setup.players, state.looks)]
        look = (heads, state.tumbling, guide(state), app.words, app.host.has("wide"))
        if (position, look) != self._basis:
            self._basis, self._view = (position, look), _sheet_view(state, app, advised)
        elif (state.box, advised) != self._marks:
            rows = {part: _marked(self._view[part], state.box, advised) for part in _SECTIONS}
            self._view = dict(self._view, **rows)
        self._marks = (state.box, advised)
        return self._view


def _marked(rows: "Any", selected: str, advised: str | None) -> "list[View]":
    """The rows with those marks. The page passes quickly over a row that is the same object."""
    return [
        dict(row, selected=row["id"] == selected, advised=row["id"] == advised)
        if not row["disabled"]
        and (row["selected"] or row["advised"] or row["id"] in (selected, advised))
        else row
        for row in rows
    ]


def _sheet_view(state: "TableState", app: "App", advised_box: str | None) -> "View":
    """The sheet being read. Its boxes are buttons for the player in turn, or all on a pad."""
    game, words = state.referee.game, app.words
    shown, wide = state.shown, app.host.has("wide")
    columns = [shown]
    if wide or len(game.sheets) == 2:
        first = shown - shown % _MOST_COLUMNS
        columns = list(range(first, min(first + _MOST_COLUMNS, len(game.sheets))))
    boxes = _Boxes(state, app, columns, advised_box, state.is_pad)
    rows = [boxes.view(box) for box in game.rules.boxes]
    # The upper boxes and their bonus stand beside the others, some of which join them if need be.
    half = max(len(UPPER), (len(rows) - 1) // 2)
    return {
        "label": words("sheet.of", name=name_of(game, shown)),
        "colour": state.looks[shown].colour,
        "columns": len(columns),
        "dense": len(columns) > _ROOMY_COLUMNS,
        "paired": len(columns) == 2 and not wide,
        "names": [
            {
                "name": game.setup.players[player].name,
                "colour": state.looks[player].colour,
                "current": player == boxes.owner,
            }
            for player in (columns if wide else ())
        ],
        "upper": rows[: len(UPPER)],
        "bonus_name": words("sum.bonus_short"),
        "bonus_rule": words("sum.bonus_rule"),
        "bonus": [_bonus(game.sheets[player], words) for player in columns],
        "spill": rows[len(UPPER) : half],
        "lower": rows[half:],
        "sums": [
            {
                "part": part,
                "label": words(
                    "sum.total_short" if part == "total" and not wide else "sum." + part
                ),
                "cells": [
                    {"text": getattr(game.sheets[player], part)}
                    for player in (columns if wide else [shown])
                ],
            }
            for part in parts_of(game.sheets) + ["total"]
            if part != "upper_bonus"
        ],
    }


class _Boxes:
    """What the rows have in common."""

    def __init__(
        self, state: "TableState", app: "App", columns: list[int], advised: str | None, pad: bool
    ) -> None:
        game = self._game = state.referee.game
        self._words = app.words
        self._playable = state.referee.playable
        self._selected = state.box if self._playable else ""
        self._columns = columns
        self._wide = app.host.has("wide")
        is_paired = len(columns) == 2 and not self._wide
        self._colours = [state.looks[player].colour if is_paired else None for player in columns]
        self._pad = pad
        # Whose boxes the buttons are.
        self.owner = game.player if game.player in columns and not pad else state.shown
        self._in_turn = self.owner == game.player
        # `data-box` is a public hook, which is there from one turn to the next.
        self._hooked = self._in_turn or pad or state.reading is None
        self._offers = game.options() if self._in_turn else {}
        # The points on offer are drawn once the dice have landed, for whoever can take them.
        self._hides_offers = state.tumbling or not self._playable
        self._advised = advised
        self._pointed = guide(state)
        last = game.turns[-1] if game.turns and not game.rolls else None
        self._latest = (last.player, last.box) if last else None

    def view(self, row: "Box") -> "View":
        words, sheet, box = self._words, self._game.sheets[self.owner], row.id
        offer = self._offers.get(box)
        return {
            "id": box,
            "box": box if self._hooked else None,
            "name": words("box." + box),
            "rule": needs(row, words) if self._wide else "" if row.face else brief(row, words),
            "label": speech.box_state(sheet, box, offer, words),
            "face": row.face or None,
            "icon": None if row.face else "#icon-" + box,
            "written": sheet.at(box) is not None,
            "points": offer,
            "disabled": not self._pad and (offer is None or not self._playable),
            "selected": None if offer is None else box == self._selected,
            "advised": self._in_turn and box == self._advised,
            "pointed": box == self._pointed,
            "cells": [self._cell(*each, box, offer) for each in zip(self._columns, self._colours)],
        }

    def _cell(self, player: int, colour: int | None, box: str, offer: int | None) -> "View":
        sheet = self._game.sheets[player]
        points = sheet.at(box)
        state = (
            "open" if points is None else "latest" if (player, box) == self._latest else "written"
        )
        if player == self.owner and offer is not None and not self._hides_offers:
            points, state = offer, "offer"
        return {
            "text": "" if points is None else points,
            "state": state,
            "worth": None if points is None else len([w for w in _WORTHS if points >= w]),
            "bonus": f"+{sheet.rules.extra}" if box in sheet.bonus_boxes else None,
            "colour": colour,
            # On the score pad, any player's cell can be tapped.
            "action": "cell" if self._pad else None,
            "cell": f"{player} {box}" if self._pad else None,
        }


def _bonus(sheet: "Sheet", words: "Words") -> "View":
    if sheet.upper_bonus:
        state, pace = "won", f"+{sheet.upper_bonus}"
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
        "count": f"{sheet.upper}/{sheet.rules.target}",
        "share": min(sheet.upper / sheet.rules.target, 1),
    }
