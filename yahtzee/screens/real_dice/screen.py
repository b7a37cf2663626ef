"""Real dice, tapped in: their points in every box, and the coach's view of them."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import BOXES, YAHTZEE_BONUS
from yahtzee.screens.coach.coach import Advice
from yahtzee.screens.coach.view import advice_view, describe, explain
from yahtzee.ui.parts import choices, name_of
from yahtzee.ui.screen import Screen
from yahtzee.ui.values import with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.pad.screen import PadTable
    from yahtzee.ui import View


class RealDice(Screen):
    """With one roll left under the lock, the dice that were set aside can be marked."""

    name = "real_dice"

    def __init__(self, table: "PadTable", player: int) -> None:
        super().__init__(table.app)
        self._table = table
        self._player = player
        self._faces: tuple[int, ...] = ()
        self._aside = dice.NONE_ASIDE
        self._rolls_left = dice.ROLLS - 1
        self._advice: Advice | None = None

    def title(self) -> str:
        return self.app.words("real_dice.title", name=name_of(self._table.pad, self._player))

    def storage_changed(self) -> None:
        self._advice = None

    def view(self) -> "View":
        words, faces = self.app.words, self._faces
        whole = len(faces) == dice.DICE
        counts = [(str(count), str(count)) for count in range(dice.ROLLS - 1, -1, -1)]
        return {
            "dice": [self._die(place) for place in range(dice.DICE)],
            "unfinished": not whole,
            "faces": [{"face": face} for face in dice.FACES],
            "empty": not faces,
            "whole": whole and bool(self._options()),
            "boxes": self._boxes(),
            "rolls": choices(counts, str(self._rolls_left)),
            "locking": words("real_dice.aside") if self._locking else "",
            "advice": self._advice_view(),
        }

    def on_face(self, face: str) -> None:
        self._faces = (self._faces + (int(face),))[: dice.DICE]

    def on_take_back(self) -> None:
        self._faces = self._faces[:-1]
        self._change(self._rolls_left, dice.NONE_ASIDE)

    def on_rolls(self, count: str) -> None:
        self._change(int(count), dice.NONE_ASIDE)

    def on_aside(self, place: str) -> None:
        aside = list(self._aside)
        aside[int(place)] = not aside[int(place)]
        # At least one die was rolled.
        if not all(aside):
            self._change(self._rolls_left, tuple(aside))

    def on_write(self, box: str) -> None:
        extra = self._table.pad.sheets[self._player].is_extra_yahtzee(self._faces)
        if self._table.enter(self._player, (box, self._options()[box], self._faces[0] * extra)):
            self.app.close()

    def on_hint(self) -> None:
        table = self._table

        def show(ready: bool) -> None:
            if ready and self.app.front is self and not table.catch_up() and self._options():
                position = table.pad.position(
                    self._player, self._faces, self._rolls_left, self._aside
                )
                self._advice = Advice(position)
                table.mark_helped(self._player)
                self.app.messages.say(explain(self._advice, self.app.words))

        with_values(self.app, table.pad.rules, show)

    def on_hide_hint(self) -> None:
        self._advice = None

    def on_follow(self, rank: str) -> None:
        """Say a choice out in full: with real dice, there is nothing on screen to select."""
        if self._advice:
            choice = self._advice.hint.choices[int(rank)]
            self.app.messages.tell(describe(self._advice.position, choice, self.app.words))

    @property
    def _locking(self) -> bool:
        return self._table.pad.rules.locked and self._rolls_left == 1 and bool(self._options())

    def _change(self, rolls_left: int, aside: tuple[bool, ...]) -> None:
        self._rolls_left, self._aside, self._advice = rolls_left, aside, None

    def _options(self) -> dict[str, int]:
        pad = self._table.pad
        if len(self._faces) < dice.DICE:
            return {}
        return pad.sheets[self._player].options(self._faces, pad.rules)

    def _die(self, place: int) -> "View":
        face = self._faces[place] if place < len(self._faces) else None
        state = "unrolled" if face is None else "locked" if self._aside[place] else "free"
        return {
            "place": place,
            "face": face,
            "aside": self._aside[place],
            "fixed": not self._locking,
            "label": self.app.words("die." + state, place=place + 1, face=face),
        }

    def _boxes(self) -> "list[View]":
        options, words = self._options(), self.app.words
        bonus = bool(options) and self._table.pad.sheets[self._player].earns_bonus(self._faces)
        return [
            {
                "box": box,
                "name": words("box." + box),
                "points": f"{options[box]} + {YAHTZEE_BONUS}" if bonus else options[box],
                "zero": not options[box],
            }
            for box in BOXES
            if box in options
        ]

    def _advice_view(self) -> "View | None":
        if not self._advice:
            return None
        view = dict(advice_view(self._advice, None, self.app.words))
        view["selection"] = ""
        return view
