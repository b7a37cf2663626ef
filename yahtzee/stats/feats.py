"""What a game that has just ended means: personal bests, milestones, and where a rivalry stands."""

from yahtzee.library.digest import Digest, keep_digest
from yahtzee.rules import match
from yahtzee.stats.history import MILESTONES, History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library import Library
    from yahtzee.library.save import Save


class Feats:
    """Filled in once `steps` has run out. Players are named by their place in the playing order.

    A best beats all of a person's other games of the same rules and kind, so a first game is none,
    nor is one with a handicap. `score` is the games won by each of two players against the other.
    """

    def __init__(self, save: "Save", library: "Library") -> None:
        self._key = save.key
        self._results = Digest(save.key, keep_digest(library.store, save)).results
        self._last = len(match.games_of(save.game)) - 1
        self._history = History(library, keeps_results=False)
        self.bests: list[int] = []
        self.milestones: list[tuple[int, str]] = []
        self.score: tuple[int, int] | None = None

    def steps(self) -> "Iterator[float]":
        """Read the other saves, and yield the progress."""
        history = self._history
        if not any(result.is_own and result.kind != "retry" for result in self._results):
            return
        yield from history.steps(without=self._key)
        for number in range(self._last):
            history.add_game([result for result in self._results if result.number == number])
            yield 1.0
        latest = [result for result in self._results if result.number == self._last]
        ids, reached = history.ids_of(latest), set(history.milestones)
        own = [(result, person) for result, person in zip(latest, ids) if result.is_own]
        for result, person in own:
            before = history.tallies.get((person, result.rules, result.kind))
            if before and 0 < before.best < result.total and not result.has_handicap:
                self.bests.append(result.player)
        history.add_game(latest)
        self.milestones = [
            (result.player, milestone)
            for result, person in own
            for milestone in MILESTONES
            if (person, milestone) in history.milestones and (person, milestone) not in reached
        ]
        if len(latest) == 2 and own:
            first = own[0][0].player
            rivalry = history.rivalries.get((ids[first], ids[1 - first]))
            if rivalry and rivalry.wins + rivalry.losses + rivalry.ties > 1:
                wins, losses = rivalry.wins, rivalry.losses
                self.score = (losses, wins) if first else (wins, losses)
