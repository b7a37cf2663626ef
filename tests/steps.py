"""The steps that tests are written in, the same in a browser and on the test phone."""

from yahtzee import loads


class Steps:
    """Needs `find`, `wait`, `attributes`, `texts` and `stored`. Each step waits for the page."""

    def tap(self, *whats):
        for what in whats:
            self.find(what).click()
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
        elif dialog == "rules":
            self.act("open", "settings")
        return self.act("open", dialog)

    def close(self):
        """Close every dialog."""
        while self.find("#dialog").is_visible():
            self.tap("close")
        return self

    def go_home(self):
        return self.close().tap("menu", "home")

    def line_up(self, *names, bots=()):
        """Open the set-up, and seat those people and bots of those levels after them."""
        self.tap("setup")
        for name in names:
            self.find("name").fill(name)
            self.tap("add-player")
        for level in bots:
            self.tap(f'[data-action="bot"][data-arg^="{level}"][aria-pressed="false"]')
        return self

    def pick(self, *names):
        """Tap the people or the bots of those names, in the screen in front."""
        front = "#dialog" if self.find("#dialog").is_visible() else "#base"
        for name in names:
            place = self.texts(f"{front} .pick > bdi:visible").index(name)
            self.tap(f"{front} .pick[data-arg]:visible >> nth={place}")
        return self

    def unfold(self, what):
        """Show what lies one level down."""
        return self.tap(f'#dialog summary[data-testid="{what}"], [data-testid="{what}"] > summary')

    def say_who(self, player):
        """Answer a link's question with the name at that place among its people."""
        return self.tap(f'[data-testid="seat"] >> nth={player}')

    def keep(self, *places):
        return self.tap(*[f'[data-testid="die"] >> nth={place}' for place in places])

    def score(self, box):
        return self.tap(f'[data-box="{box}"]', "confirm")

    def write(self, box, points):
        """Fill a box of the score pad."""
        return self.tap(f'[data-box="{box}"]', f'[data-testid="pad-value"][data-points="{points}"]')

    def take_turn(self):
        """Roll once and take the most points."""
        offers = self.tap("roll").offers()
        return self.score(max(offers, key=offers.get))

    def finish(self):
        while not self.find("result").is_visible():
            self.take_turn()
        return self

    def faces(self):
        return [int(face or 0) for face in self.attributes("die", "data-face")]

    def dice_state(self, attribute):
        return [value == "true" for value in self.attributes("die", attribute)]

    def offers(self):
        boxes = "[data-box][data-points]"
        points = map(int, self.attributes(boxes, "data-points"))
        return dict(zip(self.attributes(boxes, "data-box"), points))

    def totals(self):
        return [int(text) for text in self.texts("total")]

    def link(self):
        link = self.tap("share").find("share-link").input_value()
        self.close()
        return link

    def saves(self):
        """Every stored game's text, by key."""
        prefix = "yahtzee:game:"
        items = self.stored("localStorage").items()
        return {key[len(prefix) :]: text for key, text in items if key.startswith(prefix)}

    def game(self):
        """The stored game that this tab shows."""
        place = self.stored("sessionStorage")["yahtzee:place"]
        key = place.split("Game: ")[1].split("\n")[0]
        return loads(self.saves()[key].partition("\n\n")[2])

    def is_alerted(self, text):
        return self.sees('[role="alert"]', text)


def selector(what):
    """A test id as a selector. Anything else is one already."""
    return f'[data-testid="{what}"]' if what.replace("-", "").isalpha() else what


def parts_of(what):
    """The CSS of a selector, whether `:visible` follows it, and the N of a last `>> nth=N`."""
    css, _, nth = selector(what).partition(" >> nth=")
    return [css.removesuffix(":visible"), css.endswith(":visible"), int(nth) if nth else None]
