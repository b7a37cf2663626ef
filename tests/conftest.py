"""The built sites, for every kind of test. Each is a mapping of paths to contents."""

import pytest


@pytest.fixture(scope="session")
def site_files():
    from yahtzee.tools.site import get_site

    return get_site("micropython")


@pytest.fixture(scope="session")
def pyodide_site_files():
    from yahtzee.tools.site import get_site

    return get_site("pyodide")
