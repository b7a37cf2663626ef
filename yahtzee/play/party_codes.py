"""A party's codes. Each is an ordinary link, which further results may follow after a `+`."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.play.challenges import share_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game

# Past this many characters, a code's squares are too small for one phone to read off another.
_LONGEST_CODE = 900
_MOST_RESULTS = 12
_JOINT, _MARK = "+", "Yz"


def start_code(own: "Game") -> str:
    """The fragment that gives the dice of `own`, and none of its moves."""
    return link.encode(own.restart())


def results_code(own: "Game", rivals: "list[Game]") -> tuple[str, int]:
    """The fragment of `own` and of the best `rivals` that fit, and how many games it holds."""
    ranks = [(rival.setup.retry, -rival.totals[0], at) for at, rival in enumerate(rivals)]
    fragments = [link.encode(own)]
    for _, _, at in sorted(ranks)[: _MOST_RESULTS - 1]:
        longer = fragments + [link.encode(rivals[at])]
        if len(_JOINT.join(longer)) > _LONGEST_CODE:
            break
        fragments = longer
    return _JOINT.join(fragments), len(fragments)


def results_in(text: str, first: "Game") -> "list[Game]":
    """The finished games in `text`, whose first link is to `first`. Raises `Refusal`."""
    parts = text.split(_JOINT + _MARK)[1:_MOST_RESULTS]
    others = [link.decode(link.fragment_in("#" + _MARK + part)) for part in parts]
    if not all(other.over and other.setup.id and share_dice(other, first) for other in others):
        raise Refusal("damaged_link")
    return ([first] if first.over else []) + others
