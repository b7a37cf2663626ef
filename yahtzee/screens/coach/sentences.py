"""A choice and its reason in a child's words. Each piece is a whole sentence."""

from yahtzee.rules.dice import ROLLS
from yahtzee.ui.figures import chance_text
from yahtzee.ui.parts import name_of, spell_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.rules.game import Game
    from yahtzee.strategy.advice import Choice
    from yahtzee.strategy.coach import Hint
    from yahtzee.strategy.reasons import Reason


def is_estimate(position: "Game") -> bool:
    """Whether no table holds for the player in turn."""
    return bool(position.rules.house) or position.setup.players[position.player].rolls > ROLLS


def order(position: "Game", choice: "Choice", words: "Words") -> str:
    """What to do: Keep 2 3 4 5."""
    return _name("order.", position, choice, words)


def why(hint: "Hint", reason: "Reason", words: "Words") -> str:
    """The whole reason for the hint's best choice."""
    said = [say("reason.", each, words) for each in [reason] + reason.more]
    if reason.odds:
        times, out_of = reason.odds
        odds = "always" if times == out_of else "exact" if reason.exact else "about"
        said.insert(1, words("odds." + odds, count=times, out_of=out_of))
    return " ".join(said + ([words("reason.win")] if hint.to_win else []))


def say(prefix: str, reason: "Reason", words: "Words") -> str:
    """One sentence."""
    key = "aim." + reason.box if reason.kind == "aim" else prefix + reason.kind
    box = words("box." + reason.box) if reason.box else ""
    return words(key, box=box, count=reason.points, faces=spell_faces(reason.faces))


def worth(position: "Game", hint: "Hint", choice: "Choice", words: "Words") -> str:
    """A choice with its figure: the grand total that it leads to, or how often it wins."""
    if hint.to_win:
        figure = words("worth.chance", chance=words.percent(choice.chance or 0, 1))
    elif is_estimate(position):
        gap = words.number(choice.expected - hint.choices[0].expected, signed=True)
        figure = words("worth.estimate", points=gap)
    else:
        figure = words("worth.total", total=words.number(choice.expected, 1))
    return order(position, choice, words) + " " + figure


def better_was(position: "Game", hint: "Hint", played: "Choice", words: "Words") -> str:
    """The training mode's remark."""
    remark = _name("training.", position, hint.choices[0], words)
    if hint.gap(played) > hint.cost(played):
        gain = chance_text(hint.chance_cost(played), words)
        return remark + " " + words("training.chance", gain=gain)
    return remark + " " + words("training.points", count=int(hint.cost(played) + 0.5))


def _name(prefix: str, position: "Game", choice: "Choice", words: "Words") -> str:
    name, box, keep = name_of(position, position.player), choice.box, choice.keep or ()
    if box:
        points = position.options()[box]
        return words(prefix + "box", name=name, box=words("box." + box), points=points)
    return words(prefix + ("keep" if keep else "all"), name=name, faces=spell_faces(keep))
