"""The built sites, for every kind of test. Each is a mapping of paths to contents."""

import os

import pytest

# No site that a test builds lists a public relay, and so its policy lets it reach none.
os.environ["RELAYS"] = ""


@pytest.fixture(scope="session")
def site_files():
    from yahtzee.tools.site import get_site

    return get_site("micropython")


@pytest.fixture(scope="session")
def pyodide_site_files():
    from yahtzee.tools.site import get_site

    return get_site("pyodide")
