"""One tab of a phone: slowed down on request, tapped, and timed from inside by probe.js."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import BrowserContext

CPU_SLOWDOWN = 4
BITS_PER_SECOND = 1_600_000
LATENCY_MS = 150

IDLE = "body[data-ready]:not([aria-busy])"
START = '[data-testid="start"]'
ROLL = '[data-testid="roll"]'
CAN_ROLL = f"{IDLE} {ROLL}:enabled"

_PROBE = Path(__file__).with_name("probe.js")
_TOUCH_SECONDS = 0.06  # a quick tap
_PATIENCE_MS = 60_000
# Playwright puts no limit on a script's time.
_WITH_PATIENCE = """argument => Promise.race([
  (%s)(argument),
  new Promise((_, reject) => (AbortSignal.timeout(%d).onabort = () => reject("no answer"))),
])"""


class Tab:
    """A blank tab, which closes at the end of its `with` block. Times are in milliseconds."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.page.add_init_script(path=_PROBE)
        self.devtools = context.new_cdp_session(self.page)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.page.close()

    @contextmanager
    def slowed(self) -> Iterator[None]:
        """Slow the CPU for a while. A slowed tab keeps a core busy even when it does nothing."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def slow_network(self) -> None:
        """Give this tab a poor mobile connection."""
        speed = BITS_PER_SECOND / 8
        conditions = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", conditions | {"offline": False})

    def run(self, function: str, argument: object = None) -> Any:
        """Call a JavaScript function in the page, and wait for its result."""
        return self.page.evaluate(_WITH_PATIENCE % (function, _PATIENCE_MS), argument)

    def go(self, address: str, *goals: str) -> None:
        """Start loading a page, and note when each of the selectors `goals` is first painted."""
        self.page.add_init_script(f"probe.watch({json.dumps(goals)})")
        self.page.goto(address, wait_until="commit")

    def wait_for(self, goal: str) -> float:
        """Wait until a selector is painted, and give the time since the page began to load."""
        return float(self.run("goal => probe.first(goal)", goal))

    def visit(self, address: str) -> Self:
        """Load the game, and wait until it takes input."""
        self.go(address)
        self.wait_for(IDLE)
        self.run("() => probe.notePauses()")
        return self

    def touch(self, selector: str) -> None:
        """Put a finger on an element, and lift it."""
        finger = self.run("selector => probe.middle(selector)", selector)
        send = self.devtools.send
        send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(_TOUCH_SECONDS)
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, selector: str, goal: str = "body") -> float:
        """The time from lifting the finger until `goal`, or else the next frame, is painted."""
        self.run("goal => probe.time('click', goal)", goal)
        self.touch(selector)
        return self._result_at_rest()

    def click(self, *selectors: str) -> None:
        """Click each element in turn, untimed."""
        self.run("selectors => probe.click(selectors)", list(selectors))

    def open(self, record: str) -> float:
        """The time from choosing a file until its game is painted."""
        self.run("goal => probe.time('change', goal)", f'{IDLE} [data-testid="total"]')
        self.run("text => probe.chooseFile(text)", record)
        return self._result_at_rest()

    def _result_at_rest(self) -> float:
        return float(self.run("() => probe.result.finally(probe.rest)"))
