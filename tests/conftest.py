"""What every kind of test shares. A built site is a mapping of paths to contents."""

import os
import shutil

import pytest

# No site that a test builds lists a public relay, and so its policy lets it reach none.
os.environ["RELAYS"] = ""


def pytest_addoption(parser):
    parser.addoption("--replay", action="store_true", help="replay each flow on MicroPython")


@pytest.fixture(scope="session")
def site_files():
    from yahtzee.tools.site import get_site

    return get_site("micropython")


@pytest.fixture(scope="session")
def pyodide_site_files():
    from yahtzee.tools.site import get_site

    return get_site("pyodide")


@pytest.fixture(scope="session")
def chromiums_script(tmp_path_factory):
    """micropython.mjs with the `longjmp` that Chromium gets."""
    from yahtzee.tools.site.glue import with_own_longjmp
    from yahtzee.tools.site.runtime import INTERPRETERS
    from yahtzee.tools.site.sources import npm_package

    npm = npm_package(INTERPRETERS["micropython"].package)
    script = tmp_path_factory.mktemp("chromium") / "micropython.mjs"
    source = with_own_longjmp((npm / script.name).read_text(encoding="utf-8"))
    script.write_text("const navigator = { userAgentData: {} };" + source, encoding="utf-8")
    shutil.copy(npm / "micropython.wasm", script.parent)
    return script.as_uri()
