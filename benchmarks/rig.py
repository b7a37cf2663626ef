"""What the page's benchmarks run on: Chromium as a phone, and static hosts on localhost."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.release import site_at
from benchmarks.tab import Tab
from tests.browser import chromium
from yahtzee.tools.server import SiteServer

_PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "is_mobile": True,
    "has_touch": True,
    "locale": "fr-FR",
}
_MAX_AGE = 600  # as on GitHub Pages


class Rig:
    """`site` is the game, and `against` the commit to compare with. Medians are of `runs`."""

    def __init__(
        self, playwright: Playwright, site: dict[str, bytes], against: str, runs: int
    ) -> None:
        self.site = site
        self._against = against
        self.runs = runs
        self.browser = chromium.launch(playwright)
        self._playwright = playwright

    @cached_property
    def release(self) -> dict[str, bytes]:
        """The files of that commit's site, built when a measure first needs them."""
        return site_at(self._against)

    @contextmanager
    def new_phone(self, *, service_worker: bool = False) -> Iterator[Tab]:
        """A tab on a phone that has never seen the site."""
        options: dict[str, Any] = {"service_workers": "allow" if service_worker else "block"}
        with self.browser.new_context(**options, **_PHONE) as context:
            yield Tab(context)

    @contextmanager
    def lasting_phone(self) -> Iterator[BrowserContext]:
        """A phone with a profile on disk, without which Chromium keeps no compiled code."""
        options = chromium.options(self._playwright)
        launch = self._playwright.chromium.launch_persistent_context
        with (
            tempfile.TemporaryDirectory() as profile,
            launch(profile, **options, **_PHONE) as context,
        ):
            yield context


@contextmanager
def hosted(files: dict[str, bytes]) -> Iterator[str]:
    """Serve a site from an origin of its own, and give its address."""
    with SiteServer(files, max_age=_MAX_AGE) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
