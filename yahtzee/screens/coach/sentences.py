"""A choice and its reason in a child's words. Each piece is a whole sentence."""

from yahtzee.ui.parts import name_of, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.strategy.coach import Hint, Reason


def order(position: "Game", choice: "Choice", words: "Words") -> str:
    """What to do: Keep 2 3 4 5."""
    return words("order." + _kind(choice), **_blanks(position, choice, words))


def why(reason: "Reason", words: "Words") -> str:
    """What a choice is played for, and its odds if it has any."""
    kind, box = reason.kind, reason.box or "chance"
    if kind == "five_alike" and not reason.points:
        kind = "joker"
    key = "aim." + box if kind == "aim" else "reason." + kind
    text = words(key, box=words("box." + box), count=reason.points)
    if not reason.odds:
        return text
    times, out_of = reason.odds
    odds = "always" if times == out_of else "exact" if reason.exact else "about"
    return text + " " + words("odds." + odds, count=times, out_of=out_of)


def worth(position: "Game", choice: "Choice", words: "Words", to_win: bool = False) -> str:
    """A choice with its figure: the grand total that it leads to, or how often it wins."""
    if to_win:
        figure = words("worth.chance", chance=words.percent(choice.chance or 0, 1))
    else:
        figure = words("worth.total", total=words.number(choice.expected, 1))
    return order(position, choice, words) + " " + figure


def better_was(position: "Game", hint: "Hint", played: "Choice", words: "Words") -> str:
    """The training mode's remark."""
    best, name = hint.choices[0], name_of(position, position.player)
    remark = words("training." + _kind(best), name=name, **_blanks(position, best, words))
    if hint.to_win:
        return remark + " " + words("training.chance", gain=words.percent(hint.chance_cost(played)))
    return remark + " " + words("training.points", count=int(hint.cost(played) + 0.5))


def _kind(choice: "Choice") -> str:
    return "box" if choice.box else "keep" if choice.keep else "all"


def _blanks(position: "Game", choice: "Choice", words: "Words") -> "dict[str, object]":
    if choice.box:
        return {"box": words("box." + choice.box), "points": position.options()[choice.box]}
    return {"faces": spell_faces(choice.keep or ())}
