"""The page in a frame of a phone's size, and the steps that the tests are written in."""

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from yahtzee.library.save import read_save

# Generous, for busy machines: a wait ends as soon as its condition holds.
_TIMEOUT = 60
_IDLE = "body[data-ready]:not([aria-busy], [data-left])"
_SETTLE = """
const isLong = ({ target }) => target.closest(".confetti, [data-pointed]");
const moving = document.getAnimations().filter(({ effect }) => !isLong(effect));
const ends = moving.map(({ finished }) => finished);
const nextFrame = () => new Promise(requestAnimationFrame);
Promise.allSettled(ends).then(nextFrame).then(nextFrame).then(arguments[0]);
"""
_ATTRIBUTES = """
return [...document.querySelectorAll(arguments[0])].map((node) => node.getAttribute(arguments[1]));
"""
_OUT_OF_VIEW = """
return [...document.querySelectorAll(arguments[0])].filter((node) => {
  const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
  const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return !inside || !node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).map((node) => node.getAttribute("aria-label") ?? node.textContent);
"""


class Phone:
    """Every step waits until the page takes input again. Elements are named by test id or CSS."""

    def __init__(self, driver, address, folder):
        self._driver = driver
        self._folder = folder
        driver.get(address + "phone.html")
        driver.switch_to.frame(0)
        self.wait()

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def problems(self):
        """What has gone wrong in the page so far."""
        return self.run("return parent.problems")

    def wait(self, what=_IDLE):
        """Wait for an element. A problem in the page ends the wait, and the test."""

        def has_come(_):
            problems = self.problems()
            # Firefox answers nothing when the page goes away under the script.
            if problems is None:
                return False
            assert problems == [], problems
            return self.all(what)

        self._until(has_come, what)
        return self

    def all(self, what):
        return self._driver.find_elements(By.CSS_SELECTOR, _selector(what))

    def find(self, what):
        """The first such element that is displayed."""
        shown = (element for element in self.all(what) if element.is_displayed())
        element = next(shown, None)
        assert element, f"{what} is not displayed"
        return element

    def tap(self, *whats):
        for what in whats:
            element = self.find(what)
            self._settle()
            self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()
            self.wait()
        return self

    def open(self, *dialogs):
        """Open each dialog from the screen in front."""
        for dialog in dialogs:
            front = "#dialog" if self.dialog() else "#base"
            self.tap(f'{front} [data-action="open"][data-arg="{dialog}"]')
        return self

    def press(self, *keys):
        for key in keys:
            ActionChains(self._driver).send_keys(key).perform()
            self.wait()
        return self

    def give(self, content):
        """Open a file with these bytes."""
        file = self._folder / "game.txt"
        file.write_bytes(content)
        self.all("import")[0].send_keys(str(file))
        return self

    def reload(self):
        self.run("document.body.toggleAttribute('data-left'); location.reload()")
        return self.wait()

    def visit(self, address):
        """Load the page afresh, at an address that may differ only by its fragment."""
        self.run("history.replaceState(null, '', arguments[0])", address)
        return self.reload()

    def resize(self, width, height):
        self.run("Object.assign(frameElement, arguments[0])", {"width": width, "height": height})
        size = [width, height]
        self._until(lambda _: self.run("return [innerWidth, innerHeight]") == size, "the new size")
        return self

    def screenshot(self, name):
        """Keep a picture of the window in the test's temporary folder."""
        self._settle()
        self._driver.save_screenshot(self._folder / f"{name}.png")

    def take_turn(self):
        """Roll once and take the most points."""
        offers = self.tap("roll").offers()
        return self.tap(f'[data-box="{max(offers, key=offers.get)}"]', "confirm")

    def dialog(self):
        """The name of the dialog in front, or None."""
        return self._values("#dialog", "data-name")[0]

    def faces(self):
        return [int(face) for face in self._values("[data-face]", "data-face")]

    def dice_state(self, attribute):
        return [value == "true" for value in self._values("die", attribute)]

    def offers(self):
        boxes = "[data-box][data-points]"
        points = map(int, self._values(boxes, "data-points"))
        return dict(zip(self._values(boxes, "data-box"), points))

    def totals(self):
        return [int(total.get_property("textContent")) for total in self.all("total")]

    def game(self):
        """The stored game that the page shows."""
        place = self.run("return sessionStorage.getItem('yahtzee:place')")
        key = place.split("Game: ")[1].split("\n")[0]
        return read_save(self.run(f"return localStorage.getItem('yahtzee:game:{key}')")).game

    def out_of_view(self, what):
        """The names of those elements that are off screen, even in part, or covered."""
        self._settle()
        return self.run(_OUT_OF_VIEW, _selector(what))

    def _until(self, condition, name):
        # A script that is run while the page is being replaced may fail.
        WebDriverWait(self._driver, _TIMEOUT, 0.05, [JavascriptException]).until(condition, name)

    def _values(self, what, attribute):
        return self.run(_ATTRIBUTES, _selector(what), attribute)

    def _settle(self):
        """Wait until everything is drawn where it will stay."""
        self._driver.execute_async_script(_SETTLE)


def _selector(what):
    return f'[data-testid="{what}"]' if what.replace("-", "").isalpha() else what
