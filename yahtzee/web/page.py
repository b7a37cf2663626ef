"""Draws the app: the screens in their layers, their fixed words, speech and focus."""

from js import bridge, document

from yahtzee.screens.frame.view import frame_view, messages_view, page_state
from yahtzee.web.binding import Binding, Plan, plan_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.ui.app import App
    from yahtzee.ui.screen import Screen

_WORDED = (("data-t", ""), ("data-t-label", "aria-label"), ("data-t-placeholder", "placeholder"))
_SENTENCES_KEPT = 8


class Layer:
    """An element that holds one screen at a time. A screen's markup is kept for its next use."""

    def __init__(self, element: "Any") -> None:
        self.element = element
        self.screen: Screen | None = None
        self._bindings: dict[str, Binding] = {}
        self._languages: dict[str, str] = {}

    def adopt(self, name: str, words: "Words") -> None:
        """Take over the markup that was drawn before Python started."""
        element = self.element.firstElementChild
        self._bindings[name] = Binding(Plan(element), in_place=True)
        self._languages[name] = words.language

    def show(self, screen: "Screen | None", words: "Words") -> bool:
        """Draw `screen`, and say whether it has just come."""
        changed = screen is not self.screen
        self.screen = screen
        if not screen:
            if changed:
                self.element.replaceChildren()
            return changed
        name = screen.name
        if name not in self._bindings:
            self._bindings[name] = Binding(plan_of(name))
        binding = self._bindings[name]
        binding.show(screen.view())
        if self._languages.get(name) != words.language:
            self._languages[name] = words.language
            translate(binding.element, words)
        if changed and not binding.element.isConnected:
            self.element.replaceChildren(binding.element)
        return changed


class Page:
    """The document."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._base = Layer(document.getElementById("base"))
        self._base.adopt("home", app.words)
        self._frame = Binding(Plan(document.getElementById("dialog")), in_place=True)
        self._dialog = Layer(document.getElementById("dialog-body"))
        self._speech = document.getElementById("speech")
        self._messages = Binding(Plan(document.getElementById("messages")), in_place=True)
        self._state: dict[str, str] = {}
        # For each dialog that is open, the element that had the focus before it.
        self._openers: list[Any] = []

    def draw(self) -> None:
        """Bring the document up to date."""
        app = self._app
        sentence, focus = app.messages.take()
        opener = None
        while len(self._openers) > len(app.dialogs):
            opener = self._openers.pop()
        while len(self._openers) < len(app.dialogs):
            self._openers.append(document.activeElement)
        self._messages.show(messages_view(app))
        self._frame.show(frame_view(app))
        # While a dialog works in slices, what lies behind it does not change.
        new_base = False
        if not (app.dialogs and app.front.progress and app.base is self._base.screen):
            new_base = self._base.show(app.base, app.words)
        if self._dialog.show(app.dialogs[-1] if app.dialogs else None, app.words):
            self._base.element.inert = bool(app.dialogs)
            self._dialog.element.scrollTop = 0
        self._show_state(page_state(app))
        if sentence:
            self._say(sentence)
        bridge.guardBack(app.catches_back)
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
            node = document.documentElement if name in ("lang", "data-theme") else document.body
            if value:
                node.setAttribute(name, value)
            else:
                node.removeAttribute(name)
        if before and before["lang"] != state["lang"]:
            translate(document.getElementById("status"), self._app.words)

    def _say(self, sentence: str) -> None:
        line = document.createElement("p")
        line.textContent = sentence
        self._speech.append(line)
        if self._speech.childElementCount > _SENTENCES_KEPT:
            self._speech.firstElementChild.remove()


def translate(root: "Any", words: "Words") -> None:
    """Fill in the fixed words that the markup under `root` names by key."""
    for marker, attribute in _WORDED:
        found = root.querySelectorAll(f"[{marker}]")
        for index in range(found.length):
            node = found.item(index)
            text = words(node.getAttribute(marker))
            if attribute:
                node.setAttribute(attribute, text)
            else:
                node.textContent = text
