"""The sheet: everyone's columns on a wide screen or a pad; on a phone, one, or both of two."""

from yahtzee.rules.dice import DICE
from yahtzee.rules.scoring import UPPER
from yahtzee.rules.sheet import parts_of
from yahtzee.screens.table.guide import guide
from yahtzee.ui import speech
from yahtzee.ui.parts import avatar, brief, name_of, needs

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
_MOST_COLUMNS, _MOST_ON_A_PHONE = 12, 6
_ROOMY_COLUMNS = 3
# Points are drawn bolder from so many on. This is no advice: it ignores which box they fill.
_BOLD_FROM = 25
# Whatever a lower box needs and pays, one of these rolls gets the most from it.
_BEST_ROLLS = ((6, 6, 6, 6, 6), (6, 6, 6, 5, 5), (2, 3, 4, 5, 6), (1, 2, 3, 4, 5))


class Sheets:
    """Gives the sheet's view again while only its marks change, as at most taps."""

    def __init__(self, state: "TableState", app: "App") -> None:
        self._state = state
        self._app = app
        self._wording: object = None
        self._headings: list[View] = []
        self._basis: object = None
        self._view: View = {}
        self._marks: object = None

    def view(self, advised: str | None) -> "View":
        state, words, wide = self._state, self._app.words, self._app.host.has("wide")
        game, playable = state.referee.game, state.referee.playable
        if (game.rules, words, wide) != self._wording:
            self._wording = (game.rules, words, wide)
            self._headings = [_heading(box, words, wide) for box in game.rules.boxes]
        position = (game.sheets, game.player, game.rolls, playable, state.shown, state.reading)
        look = (game.setup, state.looks, state.tumbling, guide(state), self._wording)
        if (position, look) != self._basis:
            self._basis = (position, look)
            self._view = _sheet_view(state, words, wide, self._headings, advised)
        elif (state.box, advised) != self._marks:
            rows = {part: _marked(self._view[part], state.box, advised) for part in _SECTIONS}
            self._view = dict(self._view, **rows)
        self._marks = (state.box, advised)
        return self._view


def _heading(box: "Box", words: "Words", wide: bool) -> "View":
    """What a row shows whatever is played."""
    return {
        "id": box.id,
        "name": words("box." + box.id),
        "rule": needs(box, words) if wide else "" if box.face else brief(box, words),
        "face": box.face or None,
        "icon": None if box.face else "#icon-" + box.id,
        "most": "/" + str(box.face * DICE or max([box.points(faces) for faces in _BEST_ROLLS])),
    }


def _marked(rows: "Any", selected: str, advised: str | None) -> "list[View]":
    """The rows with those marks. The page passes quickly over a row that is the same object."""
    return [
        dict(row, selected=row["id"] == selected, advised=row["id"] == advised)
        if not row["disabled"]
        and (row["selected"] or row["advised"] or row["id"] in (selected, advised))
        else row
        for row in rows
    ]


def _sheet_view(
    state: "TableState", words: "Words", wide: bool, headings: "list[View]", advised: str | None
) -> "View":
    """The sheet being read. Its boxes are buttons for the player in turn, or all on a pad."""
    game, shown = state.referee.game, state.shown
    is_ledger = wide or state.is_pad
    is_paired = len(game.sheets) == 2 and not is_ledger
    most = _MOST_COLUMNS if wide else _MOST_ON_A_PHONE if is_ledger or is_paired else 1
    columns = list(range(len(game.sheets)))[shown - shown % most :][:most]
    boxes = _Boxes(state, words, columns, advised)
    rows = [boxes.view(heading) for heading in headings]
    names = _names(state, columns, boxes.owner) if most > 1 else None
    # The upper boxes and their bonus stand beside the others, some of which join them if need be.
    half = max(len(UPPER), (len(rows) - 1) // 2)
    return {
        "label": words("sheet.of", name=name_of(game, shown)),
        "columns": len(columns),
        "dense": len(columns) > _ROOMY_COLUMNS,
        "paired": is_paired,
        "ledger": is_ledger,
        "names": names,
        "names_again": names if is_paired else None,
        "upper": rows[: len(UPPER)],
        "bonus": {
            "name": words("sum.bonus_short"),
            "rule": words("sum.bonus_rule"),
            "cells": [_bonus(game.sheets[player], words) for player in columns],
        },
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
                    for player in (columns if is_ledger else [shown])
                ],
            }
            for part in parts_of(game.sheets) + ["total"]
            if part != "upper_bonus"
        ],
    }


def _names(state: "TableState", columns: list[int], owner: int) -> "View":
    players, looks = state.referee.game.setup.players, state.looks
    return {
        "columns": [
            {
                "name": players[at].name,
                "avatar": avatar(looks[at]),
                "colour": looks[at].colour,
                "current": at == owner,
            }
            for at in columns
        ]
    }


class _Boxes:
    """What the rows have in common."""

    def __init__(
        self, state: "TableState", words: "Words", columns: list[int], advised: str | None
    ) -> None:
        game = self._game = state.referee.game
        pad = self._pad = state.is_pad
        self._words = words
        self._playable = state.referee.playable
        self._selected = state.box if self._playable else ""
        self._columns = columns
        # Whose boxes the buttons are.
        self.owner = game.player if game.player in columns and not pad else state.shown
        in_turn = self.owner == game.player
        # `data-box` is a public hook, which is there from one turn to the next.
        self._hooked = in_turn or pad or state.reading is None
        self._offers = game.options() if in_turn else {}
        # The points on offer are drawn once the dice have landed, for whoever can take them.
        self._hides_offers = state.tumbling or not self._playable
        self._advised = advised if in_turn else None
        self._pointed = guide(state)
        last = game.turns[-1] if game.turns and not game.rolls else None
        self._latest = (last.player, last.box) if last else None

    def view(self, heading: "Any") -> "View":
        sheet, box = self._game.sheets[self.owner], heading["id"]
        offer, is_open = self._offers.get(box), sheet.at(box) is None
        return dict(
            heading,
            box=box if self._hooked else None,
            label=speech.box_state(sheet, box, offer, self._words),
            written=not is_open,
            points=offer,
            disabled=not self._pad and (offer is None or not self._playable),
            selected=None if self._pad or not is_open else box == self._selected,
            advised=box == self._advised,
            pointed=box == self._pointed,
            cells=[self._cell(player, box, offer, heading["most"]) for player in self._columns],
        )

    def _cell(self, player: int, box: str, offer: int | None, most: str) -> "View":
        sheet = self._game.sheets[player]
        points = sheet.at(box)
        text: object = points
        if points is not None:
            state = "latest" if (player, box) == self._latest else "written"
        elif player != self.owner:
            state, text = "idle", ""
        elif offer is None or self._hides_offers:
            state, text = "open", most
        else:
            state, text, points = "offer", offer or "0" + most, offer
        return {
            "text": text,
            "state": state,
            "worth": 0 if not points else 1 if points < _BOLD_FROM else 2,
            "bonus": f"+{sheet.rules.extra}" if box in sheet.bonus_boxes else None,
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
