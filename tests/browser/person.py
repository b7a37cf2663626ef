"""Someone at the page: the steps that tests are written in."""

from playwright.sync_api import expect

from yahtzee import loads

# Runs the page's pauses, but not its long waits, this many times faster.
HURRY = """{
  const wait = window.setTimeout;
  window.setTimeout = (call, time = 0) => wait(call, time < 3000 ? time / 20 : time);
}"""


class Person:
    """Drives one tab. Every step waits until the page takes input again."""

    def __init__(self, page, address, hurried=True):
        self.page = page
        self.address = address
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
        self.page.locator("body[data-ready]:not([aria-busy])").wait_for()
        return self

    def find(self, what):
        """By test id, or by selector."""
        is_id = what.replace("-", "").isalpha()
        return self.page.get_by_test_id(what) if is_id else self.page.locator(what)

    def tap(self, *whats):
        for what in whats:
            self.find(what).click()
            self.wait()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()
        return self

    def act(self, action, arg=None):
        """Tap a button of the screen in front by its action."""
        front = "#dialog" if self.find("#dialog").is_visible() else "#base"
        argument = "" if arg is None else f'[data-arg="{arg}"]'
        return self.tap(f'{front} button[data-action="{action}"]{argument}:visible >> nth=0')

    def open(self, dialog):
        """Open a dialog from the first screen, or through the table's menu."""
        if self.find("menu").is_visible():
            self.tap("menu")
        return self.act("open", dialog)

    def close(self):
        """Close every dialog."""
        while self.find("#dialog").is_visible():
            self.tap("close")
        return self

    def go_home(self):
        return self.close().tap("menu", "home")

    def line_up(self, *names, kinds=()):
        """Type the players on the first screen."""
        for line, name in enumerate(names):
            if line:
                self.tap("add-player")
            self.find("name").nth(line).fill(name)
        for line, kind in enumerate(kinds):
            self.find("kind").nth(line).select_option(kind)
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

    def keep(self, *places):
        return self.tap(*[f'[data-testid="die"] >> nth={place}' for place in places])

    def score(self, box):
        return self.tap(f'[data-box="{box}"]', "confirm")

    def take_turn(self):
        """Roll once and take the most points."""
        offers = self.tap("roll").offers()
        return self.score(max(offers, key=offers.get))

    def finish(self):
        while not self.find("result").is_visible():
            self.take_turn()
        return self

    def faces(self):
        return self.find("die").evaluate_all("dice => dice.map(die => Number(die.dataset.face))")

    def dice_state(self, attribute):
        script = "(dice, name) => dice.map(die => die.getAttribute(name) === 'true')"
        return self.find("die").evaluate_all(script, attribute)

    def offers(self):
        script = "boxes => boxes.map(box => [box.dataset.box, Number(box.dataset.points)])"
        return dict(self.find("[data-box][data-points]").evaluate_all(script))

    def totals(self):
        return [int(text) for text in self.find("total").all_text_contents()]

    def link(self):
        link = self.tap("share").find("share-link").input_value()
        self.close()
        return link

    def saves(self):
        """Every stored game's text, by key."""
        stored = self.page.evaluate("() => ({ ...localStorage })")
        prefix = "yahtzee:game:"
        return {key[len(prefix) :]: text for key, text in stored.items() if key.startswith(prefix)}

    def game(self):
        """The stored game that this tab shows."""
        place = self.page.evaluate("sessionStorage.getItem('yahtzee:place')")
        key = place.split("Game: ")[1].split("\n")[0]
        return loads(self.saves()[key].partition("\n\n")[2])

    def sees(self, what, text):
        expect(self.find(what)).to_contain_text(text)
        return self

    def is_alerted(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)
        return self
