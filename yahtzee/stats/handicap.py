"""How many points in hand would put someone level with the others, going by past games."""

from yahtzee.errors import Refusal
from yahtzee.library.digest import PERSON, digest_of
from yahtzee.library.order import in_order
from yahtzee.rules.dice import ROLLS
from yahtzee.rules.player import MOST_IN_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yahtzee.library import Library
    from yahtzee.library.people import Person
    from yahtzee.rules import Rules

STEP = 5
_FEWEST_GAMES, _LATEST_GAMES = 2, 10


class Levels:
    """How people, and the bots that they met, have lately scored on one sheet, once `read`."""

    def __init__(self, library: "Library", rules: "Rules") -> None:
        self._library = library
        self._rules = rules
        # By a person's id or a bot's level, and their rolls: the date and the points of each game.
        self._scores: dict[tuple[str, int], list[tuple[str, int]]] = {}

    def read(self, people: "Sequence[Person]") -> "Iterator[float]":
        """Read the games of those people, and yield the progress."""
        games = self._library.games
        keys = {key for person in people if person.id for key in games.of(person)}
        for done, key in enumerate(keys):
            try:
                results = digest_of(games, key).results
            except Refusal:
                continue
            for result in results:
                if result.rules == self._rules and result.kind != "retry":
                    who = self._library.people.get(result.seat.who).id
                    who = who if result.filled_by == PERSON else result.filled_by
                    score = (result.date, result.total - result.sheet.in_hand)
                    self._scores.setdefault((who, result.rolls), []).append(score)
            yield done / len(keys)

    def suggestion(
        self, person: "Person", others: "Sequence[Person]", bots: "Sequence[str]"
    ) -> int | None:
        """What they lack of the best average among the others; None without games enough."""
        own = self._mean(person.id, person.rolls)
        means = [self._mean(other.id, other.rolls) for other in others]
        known = [mean for mean in means + [self._mean(level, ROLLS) for level in bots] if mean]
        if not own or not known:
            return None
        return min(int(max(0, max(known) - own) / STEP + 0.5) * STEP, MOST_IN_HAND)

    def _mean(self, who: str, rolls: int) -> float:
        latest = in_order(self._scores.get((who, rolls), []))[-_LATEST_GAMES:]
        if len(latest) < _FEWEST_GAMES:
            return 0
        return sum([points for _, points in latest]) / len(latest)
