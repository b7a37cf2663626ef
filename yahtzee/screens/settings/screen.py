"""The settings."""

from yahtzee.library.settings import CHOICES
from yahtzee.screens.settings.relays import RelayList
from yahtzee.ui.screen import Screen
from yahtzee.ui.switch import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View

_SHOWN = ("Language", "Theme", "Text", "Sound", "Training", "Chances", "Bots", "Keys")


class SettingsScreen(Screen):
    """A switch for each setting, and what there is to know about this copy of the game."""

    name = "settings"

    def opened(self) -> None:
        self._relays = RelayList(self)
        self.parts = (self._relays,)

    def title(self) -> str:
        return super().title() if self.app.referee else self.app.words("home.options")

    def view(self) -> "View":
        app = self.app
        return {
            # In a game, the menu has them.
            "has_rules": not app.referee,
            "switches": [
                self._switch(name) for name in _SHOWN if name != "Keys" or app.host.has("keyboard")
            ],
            "privacy": self._relays.view() if self._relays.is_open else None,
            "shows_privacy": self._relays.is_open,
            "offline": app.words("home.offline" if "ready" in app.offline else "settings.online"),
            "notices": app.host.notices(),
        }

    def _switch(self, name: str) -> "View":
        words = self.app.words
        order = ("on", "off") if "on" in CHOICES[name] else CHOICES[name]
        labels = [(value, words("value." + value)) for value in order]
        labels += self.app.host.languages() if name == "Language" else []
        values = [(f"{name}={value}", label) for value, label in labels]
        about = words(f"setting.{name}_about") if name in ("Training", "Chances", "Keys") else ""
        chosen = f"{name}={self.app.settings[name]}"
        return switch(words("setting." + name), about, "set", choices(values, chosen))
