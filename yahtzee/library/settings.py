"""What a person has chosen on this device."""

from yahtzee.library.facts import Kept
from yahtzee.library.store import Store

# Each setting's values, the default first. Language may also be the code of any language.
# `static/js/words.js` reads Language, and `static/js/shell.js` Theme and Text.
CHOICES = {
    "Language": ("auto",),
    "Theme": ("auto", "light", "dark"),
    "Sound": ("on", "off"),
    "Training": ("off", "on"),
    "Chances": ("off", "on"),
    "Bots": ("calm", "fast", "instant"),
    "Text": ("normal", "large"),
    "Keys": ("on", "off"),
    "Lock": ("new", "explained"),
}


class Settings:
    """The settings as last read from the store."""

    def __init__(self, store: Store) -> None:
        self._kept = Kept(store, "settings")
        self.reload()

    def __getitem__(self, name: str) -> str:
        value = self._facts[name]
        is_known = value in CHOICES[name] or (value and name == "Language")
        return value if is_known else CHOICES[name][0]

    def reload(self) -> None:
        """Take up what another tab, or a backup, has stored."""
        self._facts = self._kept.read()

    def choose(self, name: str, value: str) -> None:
        """Change one setting."""
        self._kept.change(**{name: value})
        self.reload()
