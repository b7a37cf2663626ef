"""What the site owes to others: their notices, a preview, and the truth about old browsers."""

import re

import pytest

from yahtzee.tools.site import get_site
from yahtzee.tools.site.compilers import BROWSERS
from yahtzee.tools.site.notices import licence_notices
from yahtzee.tools.site.runtime import INTERPRETERS
from yahtzee.tools.site.sources import read_source

SHARED = ("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Lance Ellinghouse", "Rich Felker")


@pytest.mark.parametrize(
    ("interpreter", "marks"),
    [
        ("micropython", ("Russ Cox", "Redistributions in binary form", "Joergen Ibsen")),
        ("pyodide", ("Exhibit A", "Thai Open Source", "Stefan Krah", "Julian R Seward", "HACL*")),
    ],
)
def test_the_notices_of_an_interpreters_parts_are_reproduced(interpreter, marks):
    notices = licence_notices(INTERPRETERS[interpreter])
    assert [mark for mark in SHARED + marks if mark not in notices] == []


def test_the_readme_names_the_browsers_that_the_build_targets():
    readme = " ".join(read_source("README.md").lower().split())
    for name, version in re.findall(r"([a-z]+)([\d.]+)", BROWSERS):
        assert f"{name} {version}" in readme


@pytest.mark.slow
def test_a_site_that_knows_its_address_gives_its_preview_a_whole_one(monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/yahtzee")
    files = get_site()
    page = files["index.html"].decode()
    assert re.search(r'"og:image" content="https://example.org/yahtzee/(.*?)"', page)[1] in files
