"""All that a device keeps: people, games and practice. `docs/storage.md` describes the formats.

Nothing else writes them. Whatever comes from outside goes through `merge.take`.
"""

from yahtzee.library.facts import Kept
from yahtzee.library.games import Games
from yahtzee.library.lineup import Lineup
from yahtzee.library.people import People
from yahtzee.library.settings import Settings
from yahtzee.library.store import GAMES, OLD_SEATS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.host import Host


class Library:
    """`unnamed` is each language's word for a player who has given no name."""

    def __init__(self, host: "Host", unnamed: "Sequence[str]") -> None:
        self.host = host
        self.store = Store(host.storage)
        self.device = Kept(self.store, "device")
        self.people = People(self.store, host, self.device, unnamed)
        self.games = Games(self.store, self.people)
        self.lineup = Lineup(self.store, self.people)
        self.settings = Settings(self.store)

    @property
    def is_outdated(self) -> bool:
        """Whether it holds texts of an earlier release, for `migration` to bring up to date."""
        store = self.store
        return bool(
            store.keys(GAMES, OLD_SEATS)
            or (store.get("people") or "").startswith("Yahtzee people 1")
            or "\nSeat: " in (store.get("lineup") or "")
        )

    def reload(self) -> None:
        """Take up what another tab has stored."""
        self.people.reload()
        self.games.reload()
        self.settings.reload()
