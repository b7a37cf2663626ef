"""A browser, the sites that it visits, and devices whose every error fails the test."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.person import Person

# Generous, for busy machines: a wait ends as soon as its condition holds.
TIMEOUT_MS = 30_000
expect.set_options(timeout=TIMEOUT_MS)


class Problems:
    """What went wrong in the pages of one test."""

    def __init__(self):
        self.seen = []
        # The address of each WebSocket that was opened.
        self.sockets = []
        self._allowed = []

    def allow(self, *patterns):
        """Let the test pass with problems that match one of these regular expressions."""
        self._allowed.extend(patterns)

    def unexpected(self):
        return [
            problem
            for problem in self.seen
            if not any(re.search(pattern, problem) for pattern in self._allowed)
        ]

    def watch(self, context):
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_socket))

    def _on_console(self, message):
        # Python's stderr and the policy's violations both arrive as errors, but MicroPython prints
        # the traceback of a failed task to stdout. A failed download is the page's to handle.
        if message.text.startswith(("Failed to load resource", "WebSocket connection to")):
            return
        if message.type == "error" or message.text.startswith("Traceback"):
            self.seen.append(f"console: {message.text}")

    def _on_socket(self, socket):
        self.sockets.append(socket.url)
        if urlsplit(socket.url).hostname != "127.0.0.1":
            self.seen.append(f"another host: {socket.url}")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in {"http", "https"} and address.hostname != "localhost":
            self.seen.append(f"another host: {request.url}")


@pytest.fixture(scope="session")
def site(site_files):
    """The address of the site."""
    with Host(site_files) as host:
        yield host.url


@pytest.fixture(scope="session")
def pyodide_site(pyodide_site_files):
    """The address of the site built on Pyodide."""
    with Host(pyodide_site_files) as host:
        yield host.url


@pytest.fixture
def host(site_files):
    """A Host of the site for this test alone, to break or to deploy to."""
    with Host(site_files) as host:
        yield host


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch_shell(playwright)


@pytest.fixture
def problems():
    """Fails the test if its pages had a problem that it did not `allow`."""
    problems = Problems()
    yield problems
    assert not problems.unexpected(), "\n".join(problems.unexpected())


@pytest.fixture
def device(browser, problems):
    """Makes a blank page on a new device, a phone by default. Options are Playwright's."""
    contexts = []

    def new_device(width=390, height=664, **options):
        defaults = {
            "viewport": {"width": width, "height": height},
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "color_scheme": "light",
            "service_workers": "block",
        }
        context = browser.new_context(**(defaults | options))
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        problems.watch(context)
        return context.new_page()

    yield new_device
    for context in contexts:
        context.close()


@pytest.fixture
def person(device, site):
    """Makes someone who has just opened the site, or `address`, on a new device."""

    def new_person(*size, address=None, hurried=True, **options):
        return Person(device(*size, **options), site, hurried).visit(address)

    return new_person
