"""The page in a frame of a phone's size, and the steps that the tests are written in."""

from selenium.common import JavascriptException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.steps import Steps, parts_of, selector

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
# As in Playwright, an element with no box of its own shows if one of its children does.
_FIND = """
const shows = (node) => getComputedStyle(node).display === "contents"
  ? [...node.children].some(shows)
  : node.getClientRects().length > 0;
const [css, mustShow, nth] = arguments[0];
const all = [...document.querySelectorAll(css)].filter((node) => !mustShow || shows(node));
const nodes = nth === null ? all : all.slice(nth, nth + 1);
"""
_AIM = """
const [node] = arguments;
node.scrollIntoView({ block: "center" });
const { top } = node.getBoundingClientRect();
let wasHit = false;
node.addEventListener("click", () => (wasHit = true), { once: true });
window.hasDodged = () => !wasHit && node.getBoundingClientRect().top !== top;
"""
_FILL = """
arguments[0].value = arguments[1];
arguments[0].dispatchEvent(new Event("input", { bubbles: true }));
"""
_OUT_OF_VIEW = """
return [...document.querySelectorAll(arguments[0])].filter((node) => {
  const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
  // Firefox adds in single precision: an edge at 640 can come out as 640.00002.
  const inside = Math.max(-left, -top, right - innerWidth, bottom - innerHeight) < 0.001;
  return !inside || !node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).map((node) => node.getAttribute("aria-label") ?? node.textContent);
"""


class Phone(Steps):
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

    def wait(self):
        return self.wait_for(_IDLE)

    def wait_for(self, what):
        """A problem in the page ends the wait, and the test."""

        def has_come(_):
            problems = self.problems()
            # Firefox answers nothing when the page goes away under the script.
            assert not problems, problems
            return problems is not None and self.find(what).is_visible()

        self._until(has_come, what)
        return self

    def find(self, what):
        return Found(self, what)

    def texts(self, what):
        return self.find(what).run("return nodes.map((node) => node.textContent)")

    def attributes(self, what, name):
        return self.find(what).run("return nodes.map((n) => n.getAttribute(arguments[1]))", name)

    def stored(self, storage):
        return self.run("return { ...window[arguments[0]] }", storage)

    def sees(self, what, text):
        self._until(lambda _: text in " ".join(self.texts(what)), text)
        return self

    def until_spare(self):
        """Wait until the tab's spare copy is as new as the storage."""
        since = self.run("return Date.now()")
        self._until(lambda _: self.run("return history.state?.spare?.time ?? 0") > since, "a spare")
        return self

    def download(self, action, arg=None):
        """The text of the file that a button hands over, which `watch.js` holds back."""
        self.act(action, arg)
        return self._driver.execute_async_script("window.handed.text().then(arguments[0])")

    def press(self, *keys):
        for key in keys:
            ActionChains(self._driver).send_keys(key).perform()
            self.wait()
        return self

    def give(self, content):
        """Open a file."""
        file = self._folder / "game.txt"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.find("import").nodes[0].send_keys(str(file))
        # The page starts to read it a moment later.
        self.settle()
        return self.wait()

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
        self.settle()
        self._driver.save_screenshot(self._folder / f"{name}.png")

    def dialog(self):
        """The name of the dialog in front, or None."""
        return self.attributes("#dialog", "data-name")[0]

    def out_of_view(self, what):
        """The names of those elements that are off screen, even in part, or covered."""
        self.settle()
        return self.run(_OUT_OF_VIEW, selector(what))

    def _until(self, condition, name):
        # A script that is run while the page is being replaced may fail.
        wait = WebDriverWait(self._driver, _TIMEOUT, 0.05, [JavascriptException])
        try:
            wait.until(condition, name)
        except TimeoutException:
            self._driver.save_screenshot(self._folder / "timed out.png")
            raise

    def settle(self):
        """Wait until everything is drawn where it will stay."""
        self._driver.execute_async_script(_SETTLE)


class Found:
    """Some elements, with the few methods of Playwright's locators that steps use."""

    def __init__(self, phone, what):
        self._phone = phone
        self._what = what

    @property
    def nodes(self):
        return self.run("return nodes") or []

    def run(self, script, *arguments):
        """The script finds `nodes` itself: WebKit's driver passes no element inside a list."""
        return self._phone.run(_FIND + script, parts_of(self._what), *arguments)

    def is_visible(self):
        return self.run("return nodes.some(shows)")

    def is_enabled(self):
        return self._shown().is_enabled()

    def input_value(self):
        return self._shown().get_property("value")

    def click(self):
        """As in Playwright, aim again if it moved from under the click, as when a notice ends."""
        node = self._shown()
        self._phone.settle()
        self._phone.run(_AIM, node)
        node.click()
        if self._phone.run("return window.hasDodged?.()"):
            self.click()

    def fill(self, text):
        self._phone.run(_FILL, self._shown(), text)

    def _shown(self):
        self._phone.wait_for(self._what)
        return next(node for node in self.nodes if node.is_displayed())
