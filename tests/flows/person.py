"""Someone at the test phone. They tap what its markup shows, as they would in a browser."""

from functools import cache

from cssselect import HTMLTranslator
from lxml import etree, html

from tests.flows.markup import Drawing, element, template
from tests.portable.phone import Phone
from tests.steps import Steps, parts_of

_LONGEST_WAIT = 600_000
_GLANCE = 100


class Person(Steps):
    """Options are those of `Phone`. Every look at the page checks its markup against its views."""

    def __init__(self, **options):
        self.phone = Phone(**options)
        self.drawn, self.handlers = set(), set()
        self._kept = {}
        self._page = None
        self.wait()

    def wait(self, milliseconds=None):
        """Let that long pass, or else wait until the page takes input."""
        self._page = None
        if milliseconds is not None:
            self.phone.wait(milliseconds)
            return self
        for _ in range(_LONGEST_WAIT // _GLANCE):
            if not self.phone.app.busy:
                return self
            self.phone.wait(_GLANCE)
        raise AssertionError("the page stays busy")

    def wait_for(self, what):
        """Wait for something that comes without keeping the page busy."""
        for _ in range(_LONGEST_WAIT // 5000):
            if self.find(what).is_visible():
                return self
            self.wait(5000)
        raise AssertionError(f"{what} never comes")

    def send(self, action, *arguments):
        """An event, as `shell.js` gives it."""
        self.phone.tap(action, *arguments, wait=0)
        return self.wait(0)

    def press(self, *keys):
        for key in keys:
            self.send("key", key).wait()
        return self

    def reload(self):
        self.phone.reload()
        return self.wait()

    def visit(self, address):
        self.phone.follow(address.partition("#")[2], wait=0)
        return self.wait()

    def give(self, text, wait=True):
        self.phone.give(text, wait=0)
        return self.wait(None if wait else 10)

    def download(self, action, arg=None):
        self.act(action, arg)
        return self.phone.downloads.pop()

    def stored(self, storage):
        return (self.phone.storage if storage == "localStorage" else self.phone.tab_storage).items

    def find(self, what):
        """By test id, or by a selector that may end in `:visible`, then in `>> nth=N`."""
        css, visible, nth = parts_of(what)
        found = Found(
            self, what, [n for n in _query(css)(self.page) if not visible or _is_visible(n)]
        )
        return found if nth is None else found.nth(nth)

    def texts(self, what):
        return [_text(node) for node in self.find(what).nodes if _is_visible(node)]

    def attributes(self, what, name):
        return [node.get(name) for node in self.find(what).nodes]

    def sees(self, what, text):
        shown = " ".join(self.texts(what))
        assert _plain(text) in shown, f"{what} shows {shown!r}"
        return self

    def lacks(self, what):
        assert not self.find(what).is_visible(), f"{what} shows {self.texts(what)}"
        return self

    @property
    def page(self):
        if self._page is None:
            self._page = self._draw()
        return self._page

    def _draw(self):
        app = self.phone.app

        def draw(source, view, *screens):
            screens = (*screens, app.frame)
            drawing = Drawing(app.words, screens, self.drawn, self.handlers, self._kept)
            return drawing.item(source, view)

        base = html.Element("main", id="base")
        home = element("base").find("div")
        base.append(
            draw(template(app.base.name) if app.referee else home, app.base.view(), app.base)
        )
        frame = draw(element("dialog"), app.frame.view())
        if app.dialogs:
            base.set("inert", "")
            dialog = draw(template(app.front.name), app.front.view(), app.front)
            frame.get_element_by_id("dialog-body").append(dialog)
        body = html.Element("body")
        body.extend([draw(element("messages"), app.frame.view()), base, frame])
        return body


class Found:
    """Some elements, with the few methods of Playwright's locators that steps use."""

    def __init__(self, person, what, nodes):
        self._person = person
        self._what = what
        self.nodes = nodes

    def count(self):
        return len(self.nodes)

    def nth(self, index):
        return Found(self._person, self._what, self.nodes[index : index + 1])

    def is_visible(self):
        return any(map(_is_visible, self.nodes))

    def is_enabled(self):
        return "disabled" not in self._only().attrib

    def input_value(self):
        return self._only().get("value")

    def get_attribute(self, name):
        return self._only().get(name)

    def inner_text(self):
        return _text(self._only())

    def all_inner_texts(self):
        return [_text(node) for node in self.nodes]

    def click(self):
        self._use()

    def fill(self, text):
        self._use(text)

    def select_option(self, value):
        assert value in self._only().xpath("option/@value"), f"{self._what} has no {value}"
        self._use(value)

    def _only(self):
        assert len(self.nodes) == 1, f"{len(self.nodes)} elements match {self._what}"
        return self.nodes[0]

    def _use(self, *value):
        node = self._only()
        barred = node.xpath("ancestor-or-self::*[@hidden or @inert or @disabled]")
        assert not barred, f"{self._what} cannot be used"
        for taker in node.xpath("ancestor-or-self::*[@data-action][1]"):
            argument = [taker.get("data-arg")] if "data-arg" in taker.attrib else []
            self._person.send(taker.get("data-action"), *argument, *value)


@cache
def _query(css):
    return etree.XPath(HTMLTranslator().css_to_xpath(css))


def _is_visible(node):
    return not node.xpath("ancestor-or-self::*[@hidden]")


def _text(node):
    return _plain(" ".join(node.xpath(".//text()[not(ancestor::*[@hidden])]")))


def _plain(text):
    return " ".join(text.split())
