"""The README's example runs, and the docs point at things that exist."""

import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_readmes_example():
    outcome = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted) == (0, 8)


def test_links_and_paths_in_the_docs_exist():
    missing = []
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        text = page.read_text("utf-8")
        links = [page.parent / link for link in re.findall(r"\]\((?!https:|#)([^)#]+)", text)]
        paths = re.findall(r"`((?:tests|static|yahtzee|benchmarks)/[a-z_/]+(?:\.\w+)?)`", text)
        missing += [path for path in links + [ROOT / path for path in paths] if not path.exists()]
    assert missing == []
