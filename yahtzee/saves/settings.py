"""What a person has chosen on this device."""

from yahtzee.saves.store import Store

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
# These are stored only once they are changed, so that an older copy can still read the others.
_LATER = ("Chances", "Text")


class Settings:
    """The settings as last read from the store."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._values: dict[str, str] = {}
        self.reload()

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def reload(self) -> None:
        """Take up what another tab, or a backup, has stored."""
        form = self._store.read_form("settings")
        for name, values in CHOICES.items():
            self._values[name] = form.get(name) if form.get(name) in values else values[0]
        self._values["Language"] = form.get("Language") or "auto"

    def choose(self, name: str, value: str) -> None:
        """Change one setting, and store them all."""
        self._values[name] = value
        pairs = [
            (key, chosen)
            for key, chosen in sorted(self._values.items())
            if key not in _LATER or chosen != CHOICES[key][0]
        ]
        self._store.write_form("settings", pairs)
