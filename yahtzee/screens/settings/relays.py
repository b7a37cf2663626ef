"""The relays that this device's live games use."""

from yahtzee.i18n import phrase
from yahtzee.live.device import choose_relays, chosen_relays
from yahtzee.live.secret import draw_secret
from yahtzee.relays.addresses import MOST_RELAYS, distinct, is_relay, short, whole
from yahtzee.ui.sharing import relays_in_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

_RESULTS = {"ok": "ok", "": "down", "rate-limited": "limited", "forgotten": "forgetful"}


class RelayList:
    """The part of the settings behind "Privacy". A relay is contacted only for its test."""

    def __init__(self, screen: "Screen") -> None:
        self.app = screen.app
        self.tasks = screen.tasks
        self.is_open = False
        self._relays: list[str] = []
        self._results: dict[str, str] = {}
        self._typed = ""

    def view(self) -> "View":
        return {
            "relays": [self._relay(address) for address in self._relays],
            "typed": self._typed,
            "is_own": bool(chosen_relays(self.app.library.store)),
        }

    def on_privacy(self) -> None:
        self.is_open = not self.is_open
        self.tasks.start(self._read(), "read")

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_add(self) -> None:
        relays = distinct(self._relays + [whole(self._typed.strip())])
        if not is_relay(relays[-1]):
            self.app.messages.warn(phrase("relays.bad"))
        elif len(relays) > MOST_RELAYS:
            self.app.messages.warn(phrase("relays.too_many", limit=MOST_RELAYS))
        else:
            self._typed, self.app.messages.failure = "", None
            self._choose(relays)

    def on_remove(self, address: str) -> None:
        if len(self._relays) > 1:
            self._choose([each for each in self._relays if each != address])
        else:
            self.app.messages.warn(phrase("relays.last"))

    def on_reset(self) -> None:
        self._choose([])
        self.tasks.start(self._read(), "read")

    def on_test(self, address: str) -> None:
        self.tasks.start(self._test(address), address)

    def _choose(self, relays: list[str]) -> None:
        self._relays = relays
        choose_relays(self.app.library.store, relays)

    def _relay(self, address: str) -> "View":
        words, result = self.app.words, self._results.get(address, "untried")
        return {
            "address": address,
            "shown": short(address),
            "state": result,
            "result": words("relays.is_" + result),
            "remove": words("relays.remove", address=short(address)),
        }

    async def _read(self) -> None:
        self._relays = distinct(await relays_in_use(self.app) or [])

    async def _test(self, address: str) -> None:
        host = self.app.host
        self._results[address] = "testing"
        answer = await host.relay("test", address, draw_secret(host))
        self._results[address] = _RESULTS.get(answer, "refused")
