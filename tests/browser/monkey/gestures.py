"""What the monkey does with its hands."""

from collections import Counter

from tests.browser.monkey.fault import Fault
from tests.browser.monkey.post import NAMES

_KEYS = (
    *("r", "r", "u", "h", "d", "s", "t", "1", "2", "3", "4", "5", "x"),
    *("Enter", "Enter", "Enter", "Space", "Space", "Escape", "ArrowDown", "ArrowDown", "ArrowUp"),
    *("Tab", "Tab", "Tab", "Shift+Tab", "ArrowRight", "End", "Backspace"),
)
_TYPED = (*NAMES, "", " ", "Player: x", "a\tb\u202e", "🎲" * 30)
_SIZES = ((390, 664), (360, 640), (320, 568), (740, 360), (1280, 800))
# These start a game or move it on, so they stay tempting however often they have been tried.
_PLAYING = {"roll": 1, "confirm": 3, "box": 0.8, "die": 0.4, "face": 4, "value": 1, "undo": 0.3}
_PLAYING |= {"start": 1, "pick": 0.7, "bot": 1, "begin": 1.5, "claim": 2, "yes": 2}
# These always come with their argument, for each leads somewhere else.
_DOORS = ("open", "enter", "ask")
# Most screens lie behind the menu.
_MENU_APPEAL = 2.5
_PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  document.activeElement.dispatchEvent(paste);
}"""


class Hands:
    """Each public method makes one gesture in a tab, and says what it was."""

    def __init__(self, chance, post):
        self._chance = chance
        self._post = post
        self._tried = Counter()

    def tap(self, tab, times=1):
        if not tab.sight.controls:
            return self.poke(tab)
        index = self._choose(tab.sight)
        control = tab.sight.controls[index]
        name = f"{control.action} {control.arg}".strip()
        if control.tag == "select" and control.enabled:
            return f"choose {self._choose_option(tab.element(index))} in {name}"
        x, y, reached = tab.aim(index)
        tab.page.mouse.click(x, y, click_count=times)
        if control.tag in ("input", "textarea") and reached and times == 1:
            typed = self._post.file() if control.tag == "textarea" else self._chance.choice(_TYPED)
            tab.page.keyboard.press("ControlOrMeta+a")
            tab.page.keyboard.insert_text(typed)
            return f"type {typed[:60]!r} in {name}"
        verb = "tap" if times == 1 else "double-tap"
        return f"{verb} {name}"

    def double_tap(self, tab):
        return self.tap(tab, times=2)

    def poke(self, tab):
        size = tab.page.viewport_size
        x, y = self._chance.randrange(size["width"]), self._chance.randrange(size["height"])
        tab.page.mouse.click(x, y)
        return f"tap at {x}, {y}"

    def press(self, tab):
        key = self._chance.choice(_KEYS)
        tab.page.keyboard.press(key)
        return f"press {key}"

    def hold_key(self, tab):
        key = self._chance.choice(("r", "u", "Enter", "Space", "Escape", "ArrowDown"))
        for _ in range(4):
            tab.page.keyboard.down(key)
        tab.page.keyboard.up(key)
        return f"hold {key}"

    def back(self, tab):
        sight = tab.sight
        in_dialog = sight.screen not in ("home", "table") and not sight.busy
        # A dialog takes one press, and a table behind it another.
        closable = in_dialog * (1 + sight.has_table) if "#" not in tab.page.url else 0
        times = self._chance.randint(1, max(1, closable))
        if 0 < tab.go_back(times) <= closable:
            raise Fault("Back left the page with something still to close")
        return f"go back {times} times"

    def reload(self, tab):
        tab.page.reload()
        return "reload"

    def resize(self, tab):
        width, height = self._chance.choice(_SIZES)
        tab.page.set_viewport_size({"width": width, "height": height})
        # The page hears of it with the next frame.
        tab.page.evaluate("world.frame()")
        return f"resize to {width} by {height}"

    def give_file(self, tab):
        text = self._post.file()
        data = text.encode(self._chance.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16")))
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": data}
        tab.page.set_input_files("#import", file)
        return f"import {text[:60]!r}"

    def follow_link(self, tab):
        fragment = self._post.fragment()
        tab.page.goto(f"{tab.address}#{fragment}")
        return f"follow #{fragment[:60]}"

    def paste(self, tab):
        text = self._post.file()
        tab.page.evaluate(_PASTE, text)
        return f"paste {text[:60]!r}"

    def _choose(self, sight):
        """The index of a control. The less often its kind was tried, the likelier it is."""
        kinds = [
            (sight.screen, control.action, control.arg if control.action in _DOORS else "")
            for control in sight.controls
        ]
        alike = Counter(kinds)
        fewest = min(self._tried[kind] for kind in kinds)
        weights = [
            _PLAYING.get(kind[1], 4 / (4 + self._tried[kind] - fewest))
            * (_MENU_APPEAL if control.arg == "menu" else 1)
            * (1 if control.enabled else 0.05)
            / alike[kind]
            for control, kind in zip(sight.controls, kinds)
        ]
        [index] = self._chance.choices(range(len(kinds)), weights)
        self._tried[kinds[index]] += 1
        return index

    def _choose_option(self, select):
        values = select.evaluate("select => (select.focus(), [...select].map(o => o.value))")
        value = self._chance.choice(values)
        select.select_option(value, force=True)
        return value
