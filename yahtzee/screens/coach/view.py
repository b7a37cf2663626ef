"""A hint in words and pictures."""

from yahtzee.rules.scoring import INDEX
from yahtzee.ui.parts import name_of, small_dice, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.screens.coach.coach import Advice
    from yahtzee.strategy.advice import Choice
    from yahtzee.strategy.coach import Hint
    from yahtzee.ui import View

_CHOICES_SHOWN = 3
# Less would be shown as 0.0.
_LEAST_COST = 0.05


def advice_view(advice: "Advice", selected: "Choice | None", words: "Words") -> "View":
    """The reason, the best few choices with their costs, and the worth of what is selected."""
    hint = advice.hint
    return {
        "reason": explain(advice, words),
        "close": words("close"),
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
        "selection": _selection(advice, selected, words),
    }


def explain(advice: "Advice", words: "Words") -> str:
    """The best choice and its reason, in one sentence."""
    reason = advice.reason
    kind = reason.kind
    if kind == "five_alike" and not reason.points:
        kind = "joker"
    odds = ""
    if reason.odds:
        times, out_of = reason.odds
        key = "odds.always" if times == out_of else "odds.exact" if reason.exact else "odds.about"
        odds = words(key, count=times, out_of=out_of)
    box = reason.box or "chance"
    return words(
        "reason." + kind,
        keep=_keeping(advice, kind, words),
        box=words("box." + box),
        aim=words("aim." + box) if kind == "aim" else "",
        dice=words(f"many.{reason.count}") if kind == "collect" else "",
        count=reason.points,
        odds=odds,
    )


def _keeping(advice: "Advice", kind: str, words: "Words") -> str:
    keep = advice.best.keep
    if not keep:
        return words("reason.roll_all")
    if kind != "collect":
        return words("reason.keep", faces=spell_faces(keep))
    # The sentence goes on about one face. The dice that are marked show any other that is kept.
    face = INDEX[advice.reason.box or ""] + 1
    count = keep.count(face)
    number = words(f"number.{count}") if count > 1 else ""
    return words("reason.keep_face", face=face, count=count, number=number)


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


def _selection(advice: "Advice", selected: "Choice | None", words: "Words") -> str:
    hint = advice.hint
    if selected is None:
        return words("selection.marked" if advice.is_first else "selection.none")
    if selected is hint.choices[0]:
        return words("selection.best")
    return words("selection.other", worth=_worth(hint, selected, words))
