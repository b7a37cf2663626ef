"""Keeps markup in step with plain data, touching only what has changed.

    <b data-bind="text:name aria-pressed:kept show:visible --share:share">
    <template data-each="players">…one element…</template>
    <template data-each="dice" data-use="small-dice"></template>

In `data-bind`, each `target:key` sends a value of the view to the element's text, to its `value`,
to its being shown, to a CSS property, or else to an attribute. `data-each` repeats an element for
each view in a list; a single view counts as a list of one, and None as an empty one. `data-use`
takes the element from the template of that id. No value is ever read as HTML.
"""

from js import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.view import View

_BOUND = "[data-bind],[data-each]"


class Plan:
    """The bindings of one piece of markup, read once: each call into JavaScript has a cost."""

    def __init__(self, element: "Any") -> None:
        self.element = element
        # For each bound element: its place among them (-1 for the root), and its (target, key)s.
        self.values: list[tuple[int, list[list[str]]]] = []
        self.lists: list[tuple[int, str, Any]] = []
        self._plans: dict[int, Plan] = {}
        found = element.querySelectorAll(_BOUND)
        for place in range(-1, found.length):
            node = element if place < 0 else found.item(place)
            bindings = node.getAttribute("data-bind")
            if bindings:
                self.values.append((place, [pair.split(":") for pair in bindings.split()]))
            elif place >= 0:
                self.lists.append((place, node.getAttribute("data-each"), node))

    def of_item(self, place: int, template: "Any") -> "Plan":
        """The plan of what the list at `place` repeats."""
        if place not in self._plans:
            shared = template.getAttribute("data-use")
            self._plans[place] = plan_of(shared) if shared else _plan_of_content(template)
        return self._plans[place]


_SHARED: dict[str, Plan] = {}


def plan_of(template_id: str) -> Plan:
    """The plan of the `<template>` with that id."""
    if template_id not in _SHARED:
        _SHARED[template_id] = _plan_of_content(document.getElementById(template_id))
    return _SHARED[template_id]


def _plan_of_content(template: "Any") -> Plan:
    return Plan(document.importNode(template.content.firstElementChild, True))


class Binding:
    """A copy of a plan's markup, or that markup itself if `in_place`, and what it shows."""

    def __init__(self, plan: Plan, in_place: bool = False) -> None:
        self.element = plan.element if in_place else plan.element.cloneNode(True)
        self._plan = plan
        self._shown: View | None = None
        inner = plan.lists or (plan.values and plan.values[-1][0] >= 0)
        found: Any = self.element.querySelectorAll(_BOUND) if inner else None
        self._nodes = [self.element if at < 0 else found.item(at) for at, _ in plan.values]
        self._anchors = [found.item(at) for at, _, _ in plan.lists]
        self._items: list[list[Binding]] = [[] for _ in plan.lists]

    def show(self, view: "View") -> None:
        """Bring the markup up to date."""
        shown = self._shown
        if view == shown:
            return
        # Lists first: a <select> takes a value only once it has its options.
        for index, (_, key, _) in enumerate(self._plan.lists):
            self._show_list(index, view[key])
        for node, (_, bindings) in zip(self._nodes, self._plan.values):
            for target, key in bindings:
                value = view[key]
                if shown is None or shown[key] != value:
                    _put(node, target, value, shown is None)
        self._shown = view

    def _show_list(self, index: int, value: "Any") -> None:
        views = value if isinstance(value, list) else [value] if value else []
        items = self._items[index]
        while len(items) > len(views):
            items.pop().element.remove()
        for item, view in zip(items, views):
            item.show(view)
        for view in views[len(items) :]:
            place, _, template = self._plan.lists[index]
            item = Binding(self._plan.of_item(place, template))
            item.show(view)
            self._anchors[index].before(item.element)
            items.append(item)


def _put(node: "Any", target: str, value: object, fresh: bool) -> None:
    if target == "text":
        node.textContent = str(value)
    elif target == "show":
        node.toggleAttribute("hidden", not value)
    elif target == "value":
        # Writing what is already there would move the caret.
        if fresh or node.value != str(value):
            node.value = str(value)
    elif target.startswith("--"):
        node.style.setProperty(target, str(value))
    elif isinstance(value, bool) and target.startswith("aria-"):
        node.setAttribute(target, "true" if value else "false")
    elif value is not None and value is not False:
        node.setAttribute(target, "" if value is True else str(value))
    elif not fresh:
        node.removeAttribute(target)
