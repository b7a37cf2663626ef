"""A hint in words and pictures."""

from yahtzee.view.parts import small_dice, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.controller.coach import Advice
    from yahtzee.i18n import Words
    from yahtzee.strategy.advice import Choice
    from yahtzee.strategy.coach import Hint
    from yahtzee.view import View

_CHOICES_SHOWN = 3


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
        "selection": _selection(hint, selected, words),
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
    keep = advice.best.keep
    box = reason.box or "chance"
    return words(
        "reason." + kind,
        keep=words("reason.keep", faces=spell_faces(keep)) if keep else words("reason.roll_all"),
        box=words("box." + box),
        aim=words("aim." + box) if kind == "aim" else "",
        dice=words(f"many.{reason.count}") if kind == "collect" else "",
        count=reason.points,
        odds=odds,
    )


def describe(choice: "Choice", words: "Words") -> str:
    """A choice as something to do: keep 2 3 4 5."""
    if choice.box:
        return words("choice.box", box=words("box." + choice.box))
    if choice.keep:
        return words("choice.keep", faces=spell_faces(choice.keep))
    return words("choice.all")


def better_was(hint: "Hint", played: "Choice", words: "Words") -> str:
    """The training mode's remark."""
    best = describe(hint.choices[0], words)
    if hint.to_win:
        return words("training.chance", best=best, gain=words.percent(hint.chance_cost(played)))
    return words("training.points", best=best, gain=words.number(hint.cost(played), 1))


def _short_name(choice: "Choice", words: "Words") -> str:
    return words("box." + choice.box) if choice.box else words("choice.all_short")


def _worth(hint: "Hint", choice: "Choice", words: "Words") -> str:
    if hint.to_win:
        return words("worth.chance", chance=words.percent(choice.chance or 0, 1))
    if choice is hint.choices[0]:
        return words("worth.best", total=words.number(choice.expected, 1))
    return words("worth.cost", cost=words.number(-hint.cost(choice), 1))


def _selection(hint: "Hint", selected: "Choice | None", words: "Words") -> str:
    if selected is None:
        return words("selection.none")
    if selected is hint.choices[0]:
        return words("selection.best")
    return words("selection.other", worth=_worth(hint, selected, words))
