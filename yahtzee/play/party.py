"""A party's codes. Each is an ordinary link, which further results may follow after a `+`."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.arrival import Arrival
from yahtzee.library.seat import AWAY
from yahtzee.play.challenges import answer_to, share_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game

# Past this many characters, a code's squares are too small for one phone to read off another.
_LONGEST_CODE = 900
_MOST_RESULTS = 12
_JOINT = "+"


class Code:
    """Keeps the `results` among the game `first` and the `others` behind it. Raises `Refusal`.

    `added` of them were new. An unfinished game only gives the dice, and is not kept.
    """

    def __init__(self, library: "Library", first: "Game", others: "list[Game]") -> None:
        if not all(other.over and other.setup.id and share_dice(other, first) for other in others):
            raise Refusal("damaged_link")
        self._library = library
        self.first = first
        self.results = ([first] if first.over else []) + others
        known = library.games.on_same_dice(first.setup.seed, first.rules)
        self.had_joined = any(save.seats[0].is_here for save in known)
        outcomes = [Arrival(library, game, AWAY).outcome for game in self.results]
        self.added = len([each for each in outcomes if each not in (merge.SAME, merge.OLDER)])

    def own_game(self, words: "Words") -> "Save":
        """This device's game on the party's dice."""
        return answer_to(self._library, words, self.first)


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
