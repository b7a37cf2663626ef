"""Draws the app: the screens in their layers, their fixed words, speech and focus."""

from js import bridge, document, guardBack

from yahtzee.web.binding import Binding, Plan, Templates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.ui.app import App
    from yahtzee.ui.layer import Layer

_SENTENCES_KEPT = 8
_OF_THE_ROOT = ("lang", "data-theme", "data-text")


class Holder:
    """An element that holds one screen at a time. A screen's markup is kept for its next use."""

    def __init__(self, element: "Any", templates: Templates) -> None:
        self.element = element
        self.screen: Layer | None = None
        self.bindings: dict[str, Binding] = {}
        self._templates = templates
        # The first screen has no template: it was drawn here before Python started.
        self._home = element.firstElementChild

    def show(self, screen: "Layer | None") -> bool:
        """Draw `screen`, and say whether it has just come."""
        changed = screen is not self.screen
        self.screen = screen
        if not screen:
            if changed:
                self.element.replaceChildren()
            return changed
        if screen.name not in self.bindings:
            self.bindings[screen.name] = self._bind(screen.name)
        binding = self.bindings[screen.name]
        binding.show(screen.view())
        if changed and not binding.element.isConnected:
            self.element.replaceChildren(binding.element)
        return changed

    def _bind(self, name: str) -> Binding:
        if name != "home":
            return Binding(self._templates.named(name))
        self._templates.word(self._home)
        return Binding(Plan(self._home, self._templates), in_place=True)


class Page:
    """The document."""

    def __init__(self, app: "App") -> None:
        self._app = app
        templates = self._templates = Templates(app.words)
        self._base = Holder(document.getElementById("base"), templates)
        self._dialog = Holder(document.getElementById("dialog-body"), templates)
        self._frame, self._messages = [
            Binding(Plan(document.getElementById(name), templates), in_place=True)
            for name in ("dialog", "messages")
        ]
        self._speech = document.getElementById("speech")
        self._state: dict[str, str] = {}
        # For each dialog that is open, the element that had the focus before it.
        self._openers: list[Any] = []

    def draw(self) -> None:
        """Bring the document up to date."""
        app = self._app
        sentence, focus = app.messages.take(app.words)
        if app.words.language != self._templates.words.language:
            kept = list(self._base.bindings.values()) + list(self._dialog.bindings.values())
            self._templates.reword(app.words, [document.body] + [each.element for each in kept])
        opener = None
        while len(self._openers) > len(app.dialogs):
            opener = self._openers.pop()
        while len(self._openers) < len(app.dialogs):
            self._openers.append(document.activeElement)
        frame = app.frame.view()
        self._messages.show(frame)
        self._frame.show(frame)
        # While a dialog works in slices, what lies behind it does not change.
        new_base = False
        if not (app.dialogs and app.front.progress and app.base is self._base.screen):
            new_base = self._base.show(app.base)
        if self._dialog.show(app.dialogs[-1] if app.dialogs else None):
            self._base.element.inert = bool(app.dialogs)
            self._dialog.element.scrollTop = 0
        self._show_state(_page_state(app))
        if sentence:
            self._say(sentence)
        # What is loading may be about to open, and to need the entries that there are.
        if not app.downloads.awaited:
            guardBack(len(app.dialogs) + bool(app.referee and not app.leaving))
        # Last, because moving the focus makes the browser work out the styles there and then.
        front = self._frame.element if app.dialogs else self._base.element
        bridge.settle(front, focus, opener, new_base)

    def _show_state(self, state: dict[str, str]) -> None:
        before, self._state = self._state, state
        for name, value in state.items():
            if value == before.get(name):
                continue
            if name == "awake":
                bridge.keepAwake(bool(value))
                continue
            node = document.documentElement if name in _OF_THE_ROOT else document.body
            if value:
                node.setAttribute(name, value)
            else:
                node.removeAttribute(name)

    def _say(self, sentence: str) -> None:
        line = document.createElement("p")
        line.textContent = sentence
        self._speech.append(line)
        if self._speech.childElementCount > _SENTENCES_KEPT:
            self._speech.firstElementChild.remove()


def _page_state(app: "App") -> dict[str, str]:
    """The attributes of the whole page, and whether it keeps the screen "awake"; "" for none."""
    theme = app.settings["Theme"]
    playing = "true" if app.referee and not app.referee.game.over else ""
    return {
        "lang": app.words.language,
        "data-theme": theme if theme != "auto" else "dark" if app.host.has("dark") else "light",
        "data-text": app.settings["Text"],
        "aria-busy": "true" if app.busy else "",
        "data-loading": "true" if app.downloads.awaited else "",
        "data-dialog": "true" if app.dialogs else "",
        "data-alert": "true" if app.messages.alert else "",
        "data-synced": "true" if app.keeper and app.keeper.is_synced else "",
        "data-playing": playing,
        "awake": playing,
    }
