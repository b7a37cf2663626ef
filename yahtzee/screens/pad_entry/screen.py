"""One box of the score pad: the values that five dice can make there."""

from yahtzee.rules import dice
from yahtzee.rules.pad import alike
from yahtzee.rules.pad_edits import choices
from yahtzee.ui.pad_entries import Pen
from yahtzee.ui.parts import name_of, needs, small_dice
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.pad import Entry
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class PadEntryScreen(PlayScreen):
    """Fills the box, or corrects it if it is filled."""

    name = "pad_entry"

    def __init__(self, app: "App", player: int, box: str) -> None:
        super().__init__(app)
        self._pen = Pen(app, player)
        self._box = box
        self._offered: list[Entry] = []

    def game_changed(self, change: object) -> None:
        self._offered = []

    @property
    def busy(self) -> bool:
        """For a moment, a touch where the box was is taken for the rest of a double tap."""
        return bool(self.pause.kind)

    def opened(self) -> None:
        self.pause.start()

    def title(self) -> str:
        return f"{self.app.words('box.' + self._box)} · {name_of(self._pen.pad, self._pen.player)}"

    def view(self) -> "View":
        pad, player, box, words = self._pen.pad, self._pen.player, self._box, self.app.words
        sheet, row = pad.sheets[player], pad.rules.box(box)
        written, has_bonus = sheet.at(box), box in sheet.bonus_boxes
        bonus = sheet.earns_bonus((1,) * dice.DICE)
        own = [entry for entry in pad.entries[player] if entry[0] == box]
        is_extra = has_bonus or bool(
            own and own[0][2] and not bonus and not sheet.is_open("yahtzee")
        )
        current = (written, alike(sheet, own[0])[0] if is_extra else 0)
        offered = self._offered = self._offered or choices(pad, player, box)
        extras = [(face, points) for _, points, face in offered if face]
        return {
            "rule": words("prompt.confirm", box=words("box." + box), needs=needs(row, words)),
            "values": [
                {
                    "points": points,
                    "current": "true" if (points, 0) == current else None,
                    "detail": f"{points // row.face} × {row.face}" if row.face else "",
                }
                for _, points, face in offered
                if not face
            ],
            "upper": bool(row.face),
            "extra_title": words("pad.extra"),
            "has_extras": bool(extras),
            "extras": [
                {
                    "current": "true" if (points, face) == current else None,
                    "entry": f"{points} {face}",
                    "dice": small_dice((face,) * dice.DICE),
                    "points": f"{points} + {pad.rules.extra}" if bonus else str(points),
                }
                for face, points in extras
            ],
            "filled": written is not None,
        }

    def on_value(self, points: str) -> None:
        self._pen.enter((self._box, int(points), 0))

    def on_extra(self, entry: str) -> None:
        points, _, face = entry.partition(" ")
        self._pen.enter((self._box, int(points), int(face)))

    def on_erase(self) -> None:
        self._pen.enter((self._box, 0, 0), erase=True)
