"""One mistake of a game: first find the better move, then see the choices side by side."""

from yahtzee.i18n import phrase
from yahtzee.practice.puzzle import moment
from yahtzee.practice.verdict import Verdict, of_move
from yahtzee.rules import dice
from yahtzee.screens.coach.verdict import Telling
from yahtzee.ui.parts import name_of, small_dice
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.stats.report import Slip
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class MistakeScreen(Screen):
    """The `slip` of that player of `game`. The strategy of its rules must be loaded."""

    name = "mistake"
    is_tall = True

    def __init__(self, app: "App", game: "Game", player: int, slip: "Slip") -> None:
        super().__init__(app)
        self._position, self._move = moment(game, player, slip.round, slip.roll)
        self._keep = self._position.locked
        self._words = app.words.on(game.rules)
        self._box = ""
        self._telling: Telling | None = None

    def view(self) -> "View":
        position, words = self._position, self._words
        return {
            "heading": f"{words('stage.round', round=position.round)} · {name_of(position, 0)}",
            "earlier": self._earlier(),
            "roll": words("replay.roll", number=len(position.rolls)),
            "left": words("roll.left", count=position.rolls_left),
            "dice": [self._die(place) for place in range(dice.DICE)],
            "verdict": self._telling.view(words) if self._telling else None,
            "told": bool(self._telling),
            "asking": not self._telling,
            "ask": words("mistake.ask" if position.rolls_left else "mistake.ask_box"),
            "boxes": self._boxes(),
            "upper": words(
                "mistake.upper", points=position.sheet.upper, target=position.rules.target
            ),
            "answer": self._answer_label(),
        }

    def on_pick_die(self, place_text: str) -> None:
        position, place = self._position, int(place_text)
        if position.locked[place] or not position.rolls_left:
            self.app.messages.tell(
                phrase("mistake.locked" if position.rolls_left else "prompt.box")
            )
            return
        self._keep = tuple([kept != (at == place) for at, kept in enumerate(self._keep)])
        self._box, self._telling = "", None

    def on_pick_box(self, box: str) -> None:
        self._keep, self._box = self._position.locked, "" if box == self._box else box

    def on_check(self) -> None:
        if self._box or self._can_roll:
            self._tell(Verdict(self._position, self._box, self._keep))
        else:
            self.app.messages.tell(phrase("prompt.box"))

    def on_give_up(self) -> None:
        self._keep, self._box = self._position.locked, ""
        self._tell(None)

    def on_try_again(self) -> None:
        self._keep, self._box, self._telling = self._position.locked, "", None
        self.app.messages.focus = "#dialog .picker button"

    @property
    def _can_roll(self) -> bool:
        return bool(self._position.rolls_left) and not all(self._keep)

    def _tell(self, answer: "Verdict | None") -> None:
        app = self.app
        self._telling = Telling(answer, of_move(self._position, self._move))
        app.messages.say(self._telling.speech(self._words))
        app.messages.focus = "#dialog #verdict-title"
        if answer:
            app.sound("cheer" if answer.is_right else "score")

    def _earlier(self) -> "list[View]":
        """The rolls of the turn that came before the one in question."""
        rolls, words = self._position.rolls, self._words
        return [
            {"label": words("replay.roll", number=number), "dice": small_dice(faces)}
            for number, faces in enumerate(dice.faces_by_roll(rolls[:-1]), 1)
        ]

    def _die(self, place: int) -> "View":
        position = self._position
        face, locked = position.faces[place], position.locked[place]
        state = "locked" if locked else "kept" if self._keep[place] else "free"
        return {
            "place": place,
            "face": face,
            "kept": self._keep[place],
            "locked": "true" if locked else None,
            "label": self._words("die." + state, place=place + 1, face=face),
        }

    def _boxes(self) -> "list[View]":
        sheet, offers, words = self._position.sheet, self._position.options(), self._words
        views: list[View] = []
        for box in sheet.rules.ids:
            points = offers.get(box, sheet.at(box))
            views.append(
                {
                    "box": box,
                    "name": words("box." + box),
                    "points": "" if points is None else points,
                    "closed": box not in offers,
                    "chosen": box == self._box if box in offers else None,
                }
            )
        return views

    def _answer_label(self) -> str:
        words = self._words
        if self._box:
            return words("confirm", points=self._position.options()[self._box])
        if not self._can_roll:
            return words("roll.none")
        return words("roll.again" if any(self._keep) else "choice.all")
