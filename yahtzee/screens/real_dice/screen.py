"""Real dice, tapped in: their points in every box, and the coach's view of them."""

from yahtzee.rules import dice
from yahtzee.rules.pad_edits import position
from yahtzee.screens.coach.coach import Coach
from yahtzee.ui.pad_entries import Pen
from yahtzee.ui.parts import name_of
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.referee import Change
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class RealDiceScreen(PlayScreen):
    """After a second roll under the lock, the dice that were set aside can be marked."""

    name = "real_dice"
    is_tall = True

    def __init__(self, app: "App", player: int) -> None:
        super().__init__(app)
        self._pen = Pen(app, player)
        self._faces: tuple[int, ...] = ()
        self._aside = dice.NONE_ASIDE
        self._rerolls = self._rolls_left = self.game.setup.players[player].rolls - 1
        self._coach = Coach(app, self.referee)

    def title(self) -> str:
        return self.app.words("real_dice.title", name=name_of(self._pen.pad, self._pen.player))

    def game_changed(self, change: "Change") -> None:
        self.on_hide_hint()

    def view(self) -> "View":
        words, faces = self.app.words, self._faces
        whole = len(faces) == dice.DICE
        counts = [(str(count), str(count)) for count in range(self._rerolls, -1, -1)]
        return {
            "dice": [self._die(place) for place in range(dice.DICE)],
            "unfinished": not whole,
            "faces": [{"face": face} for face in dice.FACES],
            "empty": not faces,
            "whole": whole and bool(self._options()),
            "boxes": self._boxes(),
            "rolls": choices(counts, str(self._rolls_left)),
            "locking": words("real_dice.aside") if self._locking else "",
            "hint_marks": not self._pen.pad.setup.players[self._pen.player].helped,
            "advice": self._coach.advice.view(words) if self._coach.advice else None,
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
        extra = self._pen.pad.sheets[self._pen.player].is_extra_yahtzee(self._faces)
        self._pen.enter((box, self._options()[box], self._faces[0] * extra))

    def on_hint(self) -> None:
        game = position(self._pen.pad, self._pen.player, self._faces, self._rolls_left, self._aside)
        self.tasks.start(self._coach.ask(game), "hint")

    def on_hide_hint(self) -> None:
        self.tasks.cancel("hint")
        self._coach.advice = None

    def on_follow(self, rank: str) -> None:
        """Say a choice out in full: with real dice, there is nothing on screen to select."""
        self._coach.spell_out(int(rank))

    @property
    def _locking(self) -> bool:
        return (
            self._pen.pad.rules.locked
            and 0 < self._rolls_left < self._rerolls
            and bool(self._options())
        )

    def _change(self, rolls_left: int, aside: tuple[bool, ...]) -> None:
        self._rolls_left, self._aside = rolls_left, aside
        self.on_hide_hint()

    def _options(self) -> dict[str, int]:
        pad = self._pen.pad
        if len(self._faces) < dice.DICE:
            return {}
        return pad.sheets[self._pen.player].options(self._faces)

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
        bonus = bool(options) and self._pen.pad.sheets[self._pen.player].earns_bonus(self._faces)
        return [
            {
                "box": box,
                "name": words("box." + box),
                "points": f"{options[box]} + {self.game.rules.extra}" if bonus else options[box],
                "zero": not options[box],
            }
            for box in self.game.rules.ids
            if box in options
        ]
