"""What a device keeps for all its live games. No backup has it, so no two devices share it."""

from yahtzee.draws import derive
from yahtzee.library.form import Form, write_form
from yahtzee.live.secret import draw_secret
from yahtzee.relays.addresses import are_relays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.library.store import Store


def device_in(secret: str, store: "Store", host: "Host") -> str:
    """This device's id in the game of that secret. It is another in each game."""
    own = store.read("live", Form).get("Device")
    if not own:
        own = draw_secret(host)
        _write(store, own, chosen_relays(store))
    return derive(secret, own)


def chosen_relays(store: "Store") -> list[str]:
    """The player's own list; empty if they use the site's."""
    relays = store.read("live", Form).all("Relay")
    return relays if are_relays(relays) else []


def choose_relays(store: "Store", relays: list[str]) -> None:
    """Keep the player's own list."""
    _write(store, store.read("live", Form).get("Device"), relays)


def _write(store: "Store", device: str, relays: list[str]) -> None:
    store.put("live", write_form("live", [("Device", device)] + [("Relay", r) for r in relays]))
