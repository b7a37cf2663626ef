"""Personal bests: totals above every other in a player's series."""

from yahtzee.rules import match
from yahtzee.saves.shelf import Shelf
from yahtzee.stats.digest import Digest, Digests, digest_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.saves.save import Save
    from yahtzee.saves.store import Store
    from yahtzee.stats.result import Result


class Bests:
    """Who has just set one, in the finished game of `save`. A first game sets none."""

    def __init__(self, save: "Save", store: "Store") -> None:
        self._store = store
        shelf = Shelf(store)
        keys, copies = shelf.keys(), shelf.copies_of(save.game.setup)
        self._others = [key for key in keys if key not in copies]
        results = Digest(save.key, digest_text(save)).results
        last = len(match.games_of(save.game)) - 1
        self._unbeaten = [result for result in results if result.number == last]
        self._compared: set[int] = set()
        self._compare([result for result in results if result.number != last])

    @property
    def players(self) -> list[int]:
        """Their places in the playing order, once `steps` has run out."""
        return [result.player for result in self._unbeaten if result.player in self._compared]

    def steps(self) -> "Iterator[float]":
        """Read the other saves for as long as a best is possible, and yield the progress."""
        for digest, progress in Digests(self._store).each(self._others if self._unbeaten else []):
            self._compare(digest.results)
            if not self._unbeaten:
                return
            yield progress

    def _compare(self, others: "list[Result]") -> None:
        for other in others:
            for own in list(self._unbeaten):
                if (own.person, own.series) == (other.person, other.series):
                    self._compared.add(own.player)
                    if other.sheet.total >= own.sheet.total:
                        self._unbeaten.remove(own)
