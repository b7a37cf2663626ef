"""One tab of one of the monkey's devices."""

import json

from tests.browser.back_button import press_back
from tests.browser.monkey.sight import PARTS, Sight

# Playwright is much slower at handing over a structure than a text.
_PASS_AND_LOOK = "world.pass({time}).then(() => eyes.look({parts})).then(JSON.stringify)"


class Tab:
    """`sight` is the last look at `page`, and `storage` the device's storage as seen from there."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.sight = None
        self.storage = {}
        # Without a listener, the browser would open its own window to choose a file in.
        page.on("filechooser", lambda _: None)
        page.goto(address)

    def look(self, seed, start, duration):
        """Let `duration` ms pass from the time `start`, with dice from `seed`, and then look."""
        time = json.dumps({"seed": seed, "start": start, "duration": duration})
        seen = self.page.evaluate(_PASS_AND_LOOK.format(time=time, parts=json.dumps(PARTS)))
        self.sight = Sight(**json.loads(seen))
        known = ({} if self.sight.is_new else self.storage) | self.sight.changes
        self.storage = {key: text for key, text in known.items() if text is not None}
        return self.sight

    def aim(self, index):
        """Scroll to a control of the last look. Gives x, y and whether nothing covers it."""
        point = self.page.evaluate("index => eyes.aim(index)", index)
        return point["x"], point["y"], point["reached"]

    def element(self, index):
        """A control of the last look."""
        return self.page.evaluate_handle("index => eyes.control(index)", index).as_element()

    def go_back(self, times):
        """Press the browser's Back button, with no look between presses: a look counts as a tap.

        Gives the number of the press that left the page, which is then opened again, or 0.
        """
        # A mouse button that clears a selection does nothing else.
        self.page.evaluate("getSelection().removeAllRanges()")
        for press in range(1, times + 1):
            with self.page.expect_event("framenavigated"):
                press_back(self.page)
            if not self.page.url.startswith(self.address):
                self.page.goto(self.address)
                return press
        return 0
