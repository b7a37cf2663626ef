"""What every kind of test shares. A built site is a mapping of paths to contents."""

import fcntl
import os
import pickle
import shutil

import pytest

# No site that a test builds lists a public relay, and so its policy lets it reach none.
os.environ["RELAYS"] = ""


def pytest_addoption(parser):
    parser.addoption("--replay", choices=["quick", "all"], help="replay flows on MicroPython")


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    return _built_once("micropython", tmp_path_factory)


@pytest.fixture(scope="session")
def pyodide_site_files(tmp_path_factory):
    return _built_once("pyodide", tmp_path_factory)


def _built_once(interpreter, tmp_path_factory):
    """The first worker of a run to need a site builds it for all."""
    from yahtzee.tools.site import get_site

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / f"{interpreter}.site").open("a+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not file.seek(0, os.SEEK_END):
            pickle.dump(get_site(interpreter), file)
        file.seek(0)
        return pickle.load(file)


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
