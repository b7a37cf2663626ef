"""Someone at the page, in a real browser."""

from pathlib import Path

from playwright.sync_api import Error, expect

from tests.steps import Steps, parts_of, selector

HAND = Path(__file__).with_name("hand.js")
# Runs the page's pauses, but not its long waits, this many times faster.
HURRY = """{
  const wait = window.setTimeout;
  window.setTimeout = (call, time = 0) => wait(call, time < 3000 ? time / 20 : time);
}"""


class Person(Steps):
    """Drives one tab. Every step waits until the page takes input again."""

    def __init__(self, page, address, hurried=True):
        self.page = page
        self.address = address
        page.add_init_script(path=HAND)
        if hurried:
            page.add_init_script(HURRY)

    def visit(self, address=None):
        self.page.goto(address or self.address)
        if "#" in (address or ""):
            # In a page that is already open, a link is read a moment after it is set.
            self.page.wait_for_url(lambda url: "#" not in url)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self._settle()
        return self

    def tap(self, *whats):
        for what in whats:
            point = self._ask("parts => hand.aim(...parts)", parts_of(what))
            if point:
                self.page.mouse.click(*point)
            if not point or self._settle() == "missed":
                super().tap(what)
        return self

    def _settle(self):
        outcome = self._ask("hand.settle()")
        if outcome != "ready":
            self.page.locator("body[data-ready]:not([aria-busy])").wait_for()
        return outcome

    def _ask(self, script, argument=None):
        """What hand.js answers, or None if the page is going away or only Playwright can tell."""
        try:
            return self.page.evaluate(script, argument)
        except Error:
            return None

    def find(self, what):
        """By test id, or by selector."""
        return self.page.locator(selector(what))

    def wait_for(self, what):
        """Wait for something that comes without keeping the page busy."""
        self.find(what).first.wait_for()
        return self

    def texts(self, what):
        return self.find(what).all_text_contents()

    def attributes(self, what, name):
        script = "(all, name) => all.map(node => node.getAttribute(name))"
        return self.find(what).evaluate_all(script, name)

    def stored(self, storage):
        return self.page.evaluate("name => ({ ...window[name] })", storage)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()
        return self

    def give(self, content, wait=True):
        """Open a file."""
        data = content if isinstance(content, bytes) else content.encode()
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": data}
        self.find("import").set_input_files(file)
        return self.wait() if wait else self

    def download(self, action, arg=None):
        """The bytes of the file that a button hands over."""
        with self.page.expect_download() as download:
            self.act(action, arg)
        return download.value.path().read_bytes()

    def lacks(self, what):
        expect(self.find(what)).to_be_hidden()
        return self

    def sees(self, what, text):
        expect(self.find(what)).to_contain_text(text)
        return self
