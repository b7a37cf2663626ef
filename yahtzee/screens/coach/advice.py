"""A hint in words and pictures."""

from yahtzee.rules import dice
from yahtzee.rules.scoring import INDEX
from yahtzee.strategy import coach
from yahtzee.ui.parts import name_of, small_dice, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.strategy.coach import Hint
    from yahtzee.ui import View

_CHOICES_SHOWN = 3
# Less would be shown as 0.0.
_LEAST_COST = 0.05


class Advice:
    """The hint for one position. `is_first` says that it marks its player's game as helped."""

    def __init__(self, position: "Game", is_first: bool = False) -> None:
        self.position = position
        self.is_first = is_first
        self.hint = coach.hint(position)
        self.best = self.hint.choices[0]
        self.reason = coach.reason(position, self.best)
        self.dice = dice.NONE_ASIDE if self.best.keep is None else self.selection_of(0)[0]

    def selection_of(self, rank: int) -> tuple[tuple[bool, ...], str]:
        """The dice and the box to select for the choice of that rank."""
        position, choice = self.position, self.hint.choices[rank]
        keep = position.locked if choice.keep is None else coach.places(position, choice.keep)
        return keep, choice.box or ""

    def view(self, words: "Words", keep: tuple[bool, ...] = (), box: str = "") -> "View":
        """The reason, the best few choices with their costs, and the worth of what is selected."""
        hint, selected = self.hint, self._selected(keep, box)
        return {
            "reason": self.explain(words),
            "choices": [
                {
                    "rank": rank,
                    "dice": small_dice(choice.keep) if choice.keep else None,
                    "name": "" if choice.keep else _short_name(choice, words),
                    "worth": _worth(hint, choice, words),
                    "verb": words("choice.keep", faces="") if choice.keep else "",
                    "chosen": choice is selected,
                }
                for rank, choice in enumerate(hint.choices[:_CHOICES_SHOWN])
            ],
            "selection": self._selection(selected, words) if keep else "",
        }

    def explain(self, words: "Words") -> str:
        """The best choice and its reason, in one sentence."""
        reason = self.reason
        kind = reason.kind
        if kind == "five_alike" and not reason.points:
            kind = "joker"
        odds = ""
        if reason.odds:
            times, out_of = reason.odds
            key = "always" if times == out_of else "exact" if reason.exact else "about"
            odds = words("odds." + key, count=times, out_of=out_of)
        box = reason.box or "chance"
        face = INDEX[box] + 1
        return words(
            "reason." + kind,
            keep=self._keeping(face if kind == "collect" else 0, words),
            face=face,
            box=words("box." + box),
            aim=words("aim." + box) if kind == "aim" else "",
            dice=words(f"many.{reason.count}") if kind == "collect" else "",
            count=reason.points,
            odds=odds,
        )

    def _keeping(self, face: int, words: "Words") -> str:
        """Names every die that is kept: by their `face` if they all show it, else one by one."""
        keep = self.best.keep
        if not keep:
            return words("reason.roll_all")
        count = len(keep)
        if keep.count(face) < count:
            return words("reason.keep", faces=spell_faces(keep))
        number = words(f"number.{count}") if count > 1 else ""
        return words("reason.keep_face", face=face, count=count, number=number)

    def _selected(self, keep: tuple[bool, ...], box: str) -> "Choice | None":
        if box:
            return self.hint.find(box, None)
        # The dice that sat out the last roll are still aside, but nobody has picked them since.
        untouched = keep == dice.set_aside(self.position.rolls[-1])
        if not self.position.rolls_left or not any(keep) or untouched:
            return None
        return self.hint.find(None, dice.kept_faces(self.position.faces, keep))

    def _selection(self, selected: "Choice | None", words: "Words") -> str:
        if selected is None:
            pick = "" if self.is_first else words("selection.none")
        elif selected is self.best:
            pick = words("selection.best")
        else:
            pick = words("selection.other", worth=_worth(self.hint, selected, words))
        return " · ".join(filter(None, (pick, words("selection.marked") * self.is_first)))


def describe(position: "Game", choice: "Choice", words: "Words") -> str:
    """A choice in `position` as something to do: keep 2 3 4 5."""
    if choice.box:
        return words(
            "choice.box", box=words("box." + choice.box), points=position.options()[choice.box]
        )
    if choice.keep:
        return words("choice.keep", faces=spell_faces(choice.keep))
    return words("choice.all")


def better_was(position: "Game", hint: "Hint", played: "Choice", words: "Words") -> str:
    """The training mode's remark."""
    best, name = describe(position, hint.choices[0], words), name_of(position, position.player)
    if hint.to_win:
        return words(
            "training.chance", name=name, best=best, gain=words.percent(hint.chance_cost(played))
        )
    return words("training.points", name=name, best=best, gain=words.number(hint.cost(played)))


def _short_name(choice: "Choice", words: "Words") -> str:
    return words("box." + choice.box) if choice.box else words("choice.all_short")


def _worth(hint: "Hint", choice: "Choice", words: "Words") -> str:
    if hint.to_win:
        return words("worth.chance", chance=words.percent(choice.chance or 0, 1))
    if choice is hint.choices[0]:
        return words("worth.best", total=words.number(choice.expected, 1))
    if hint.cost(choice) < _LEAST_COST:
        return words("worth.same")
    return words("worth.cost", cost=words.number(-hint.cost(choice), 1))
