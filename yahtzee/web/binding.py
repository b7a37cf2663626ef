"""Keeps markup in step with plain data, touching only what has changed.

    <b data-bind="text:name aria-pressed:kept show:visible --share:share">
    <template data-each="players">…one element…</template>
    <template data-each="dice" data-use="small-dice"></template>

In `data-bind`, each `target:key` sends a value of the view to the element's text, to its `value`,
to its being shown, to a CSS property, or else to an attribute. `data-each` repeats an element for
each view in a list; a single view counts as a list of one, and None as an empty one. `data-use`
takes the element from the template of that id. `data-t`, `data-t-label` and `data-t-placeholder`
name fixed words by their key. No value is ever read as HTML.
"""

import js
from js import bridge, document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.ui import View

    # Takes an element, the target that `data-bind` names, and a value.
    Writer = Callable[[Any, str, object], None]

# Looking up a name in JavaScript takes as long as calling it.
_get_attribute, _set_attribute = bridge.getAttribute, bridge.setAttribute
_set_text, _set_shown = bridge.setText, bridge.setShown

_BOUND = "[data-bind],[data-each]"
_WORDED = (("data-t", ""), ("data-t-label", "aria-label"), ("data-t-placeholder", "placeholder"))


class Templates:
    """The page's templates, each read once, and worded once for all its copies."""

    def __init__(self, words: "Words") -> None:
        self.words = words
        self._named: dict[str, Plan] = {}
        self._originals: list[Any] = []

    def named(self, template_id: str) -> "Plan":
        """The plan of the `<template>` with that id."""
        if template_id not in self._named:
            self._named[template_id] = self._read(document.getElementById(template_id))
        return self._named[template_id]

    def of_item(self, template: "Any") -> "Plan":
        """The plan of what a `data-each` repeats."""
        shared = _get_attribute(template, "data-use")
        return self.named(shared) if shared else self._read(template)

    def reword(self, words: "Words", copies: "list[Any]") -> None:
        """Change language, in the templates and in the elements `copies`."""
        self.words = words
        for element in self._originals + copies:
            self.word(element)

    def word(self, root: "Any") -> None:
        """Fill in the fixed words that `root`, and the markup under it, names by key."""
        found = js.words.worded(root)
        for index in range(found.length):
            node = found[index]
            for marker, attribute in _WORDED:
                key = _get_attribute(node, marker)
                if key and attribute:
                    _set_attribute(node, attribute, self.words(key))
                elif key:
                    node.textContent = self.words(key)

    def _read(self, template: "Any") -> "Plan":
        element = document.importNode(template.content.firstElementChild, True)
        self.word(element)
        self._originals.append(element)
        return Plan(element, self)


class Plan:
    """The bindings of one piece of markup, read once for all its copies."""

    def __init__(self, element: "Any", templates: Templates) -> None:
        self.element = element
        self._templates = templates
        # A place counts the bound elements inside the markup; that of the root is -1.
        self.values: list[tuple[int, str, Writer, str]] = []
        self.lists: list[tuple[int, str, Any]] = []
        self._plans: dict[int, Plan] = {}
        found = element.querySelectorAll(_BOUND)
        self.size: int = found.length
        for place in range(-1, self.size):
            node = element if place < 0 else found[place]
            bindings = _get_attribute(node, "data-bind")
            if bindings:
                for pair in bindings.split():
                    target, key = pair.split(":")
                    self.values.append((place, key, _writer_for(target), target))
            elif place >= 0:
                self.lists.append((place, _get_attribute(node, "data-each"), node))

    def of_item(self, place: int, template: "Any") -> "Plan":
        """The plan of what the list at `place` repeats."""
        if place not in self._plans:
            self._plans[place] = self._templates.of_item(template)
        return self._plans[place]


class Binding:
    """A copy of a plan's markup, or that markup itself if `in_place`, and what it shows."""

    def __init__(self, plan: Plan, in_place: bool = False) -> None:
        self.element = plan.element if in_place else plan.element.cloneNode(True)
        self._plan = plan
        self._shown: View | None = None
        found: Any = self.element.querySelectorAll(_BOUND) if plan.size else None
        self._nodes = [found[place] for place in range(plan.size)] + [self.element]
        self._items: list[list[Binding]] = [[] for _ in plan.lists]

    def show(self, view: "View") -> None:
        """Bring the markup up to date."""
        shown = self._shown
        if view == shown:
            return
        # Lists first: a <select> takes a value only once it has its options, and needs it again
        # whenever they change.
        relisted = False
        for index, (_, key, _) in enumerate(self._plan.lists):
            if shown is None or shown[key] != view[key]:
                self._show_list(index, view[key])
                relisted = True
        for place, key, write, target in self._plan.values:
            value = view[key]
            if shown is None:
                # New markup has no bound attribute, and so none to remove.
                due = write is not _write_attribute or not (value is None or value is False)
            else:
                due = shown[key] != value or (relisted and target == "value")
            if due:
                write(self._nodes[place], target, value)
        self._shown = view

    def _show_list(self, index: int, value: "Any") -> None:
        views = value if isinstance(value, list) else [value] if value else []
        items = self._items[index]
        while len(items) > len(views):
            items.pop().element.remove()
        for item, view in zip(items, views):
            item.show(view)
        if len(views) > len(items):
            place, _, template = self._plan.lists[index]
            plan, anchor = self._plan.of_item(place, template), self._nodes[place]
            for view in views[len(items) :]:
                item = Binding(plan)
                item.show(view)
                anchor.before(item.element)
                items.append(item)


def _writer_for(target: str) -> "Writer":
    if target.startswith("--"):
        return _write_property
    if target.startswith("aria-"):
        return _write_aria
    return _WRITERS.get(target, _write_attribute)


def _write_text(node: "Any", _: str, value: object) -> None:
    _set_text(node, value)


def _write_shown(node: "Any", _: str, value: object) -> None:
    _set_shown(node, bool(value))


def _write_value(node: "Any", _: str, value: object) -> None:
    # Writing what is already there would move the caret. An <option> only seems to have a value.
    text = str(value)
    if node.localName == "option" or node.value != text:
        node.value = text
    # For `shell.js`.
    node.taken = text


def _write_property(node: "Any", name: str, value: object) -> None:
    node.style.setProperty(name, value)


def _write_aria(node: "Any", name: str, value: object) -> None:
    _write_attribute(node, name, "true" if value is True else "false" if value is False else value)


def _write_attribute(node: "Any", name: str, value: object) -> None:
    _set_attribute(node, name, False if value is None else "" if value is True else value)


_WRITERS: "dict[str, Writer]" = {"text": _write_text, "show": _write_shown, "value": _write_value}
