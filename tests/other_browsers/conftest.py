"""Each test runs in Firefox and in WebKit, on a phone whose every error fails it."""

from pathlib import Path

import pytest

from tests.browser.host import Host
from tests.other_browsers import engines
from tests.other_browsers.phone import Phone
from tests.other_browsers.programs import MissingProgramError
from yahtzee.tools.site.assets import integrity


@pytest.fixture(scope="session", params=[engines.firefox, engines.webkit])
def driver(request):
    try:
        with request.param() as driver:
            driver.set_window_size(600, 800)
            yield driver
    except MissingProgramError as error:
        pytest.exit(str(error), returncode=1)


@pytest.fixture(scope="session")
def watched_files(site_files):
    """The site with `watch.js` in its page, and with `phone.html` beside it."""
    page = site_files["index.html"]
    watched = page.replace(b"<title>", b'<script src="watch.js"></script><title>', 1)
    # The service worker caches only the bytes that it expects.
    worker = site_files["sw.js"].replace(integrity(page).encode(), integrity(watched).encode())
    ours = {
        name: Path(__file__).with_name(name).read_bytes() for name in ("phone.html", "watch.js")
    }
    return site_files | ours | {"index.html": watched, "sw.js": worker}


@pytest.fixture
def host(watched_files):
    """A host on a port of its own, for which the browser has nothing stored."""
    with Host(watched_files) as host:
        yield host


@pytest.fixture
def phone(driver, host, tmp_path):
    phone = Phone(driver, host.url, tmp_path)
    yield phone
    assert phone.problems() == []
