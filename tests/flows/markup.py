"""Draws views into the project's own markup without a browser, and checks that the two fit."""

import inspect
from copy import copy
from functools import cache

from lxml import html

from yahtzee.tools.site.compilers import minify_html
from yahtzee.tools.site.markup import Markup

WORDED = {"data-t": "text", "data-t-label": "aria-label", "data-t-placeholder": "placeholder"}
FIELDS = ("input", "select", "textarea")


class Misfit(AssertionError):  # noqa: N818
    """Markup names a view key, a handler or a word that is not there."""


@cache
def document():
    """The whole page, once everything has loaded."""
    markup = Markup()
    whole = markup.first.replace("</body>", markup.later + "</body>")
    return html.document_fromstring(minify_html(whole))


@cache
def element(name):
    return document().get_element_by_id(name)


def template(name):
    """The element that the `<template>` with that id holds."""
    return element(name)[0]


class Drawing:
    """Does what `yahtzee.web.binding` does. `screens` take the actions, the one in front first.

    `drawn` collects the elements of the markup that were used, and `handlers` the methods found.
    `kept` has the items that were drawn before, which are copied and not checked again.
    """

    def __init__(self, words, screens, drawn, handlers, kept):
        self._kept = kept.setdefault((words.language, *map(type, screens)), {})
        self._words = words
        self._screens = screens
        self._drawn = drawn
        self._handlers = handlers

    def draw(self, source, view):
        """A copy of `source` that shows `view`."""
        self._drawn.add(source)
        if _is_fixed(source):
            return copy(source)
        node = source.makeelement(source.tag, source.attrib)
        node.text, node.tail = source.text, source.tail
        for child in source.iterchildren("*"):
            if child.tag == "template":
                node.extend(self._items(child, view))
            elif "data-early" not in child.attrib:
                node.append(self.draw(child, view))
        for marker, target in WORDED.items():
            if marker in source.attrib:
                _write(node, target, self._word(source, source.get(marker)))
        for pair in source.get("data-bind", "").split():
            target, key = pair.split(":")
            _write(node, target, self._value(source, view, key))
        if "data-action" in node.attrib:
            self._check_action(source, node)
        return node

    def _items(self, source, view):
        self._drawn.add(source)
        value = self._value(source, view, source.get("data-each"))
        item = template(source.get("data-use")) if source.get("data-use") else source[0]
        return [self.item(item, each) for each in _as_list(value)]

    def item(self, source, view):
        """The same as `draw`, but copied if it was drawn before."""
        key = (source, repr(view))
        if key not in self._kept:
            self._kept[key] = self.draw(source, view)
        return copy(self._kept[key])

    def _value(self, source, view, key):
        if key not in view:
            raise self._misfit(source, f"the view has no key {key!r}")
        return view[key]

    def _word(self, source, key):
        try:
            return self._words(key)
        except KeyError:
            raise self._misfit(source, f"there are no words for {key!r}") from None

    def _check_action(self, source, node):
        action = node.get("data-action")
        name = "on_" + action
        handlers = [screen.handler(action) for screen in self._screens if screen.handler(action)]
        if not handlers:
            raise self._misfit(source, f"there is no handler {name}")
        given = ("data-arg" in node.attrib) + (node.tag in FIELDS)
        if not _takes(handlers[0].__func__, given):
            raise self._misfit(source, f"{name} does not take {given} arguments")
        self._handlers.add(handlers[0].__func__)

    def _misfit(self, source, cause):
        return Misfit(f"{type(self._screens[0]).__name__}: {cause}, in {start_tag(source)}")


@cache
def _is_fixed(source):
    """Whether nothing in an element depends on a view, a handler or a word."""
    marks = "@data-bind or @data-action or @data-early or @*[starts-with(name(), 'data-t')]"
    return not source.xpath(f"descendant-or-self::*[self::template or {marks}]")


@cache
def _takes(method, count):
    try:
        inspect.signature(method).bind("self", *[""] * count)
    except TypeError:
        return False
    return True


def start_tag(node):
    return html.tostring(node, encoding="unicode").partition(">")[0] + ">"


def _as_list(value):
    return value if isinstance(value, list) else [value] if value else []


def _write(node, target, value):
    if target == "text":
        node.text = str(value)
    elif target == "show":
        _write(node, "hidden", not value)
    elif target.startswith("aria-") and isinstance(value, bool):
        node.set(target, str(value).lower())
    elif value is None or value is False:
        node.attrib.pop(target, None)
    elif not target.startswith("--"):
        node.set(target, "" if value is True else str(value))
