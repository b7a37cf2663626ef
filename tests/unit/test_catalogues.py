"""The two languages say the same things, and the page asks only for what they have."""

import re
from pathlib import Path

import pytest

from yahtzee.errors import CAUSES
from yahtzee.i18n import PARTS, catalogue
from yahtzee.rules.scoring import BOXES
from yahtzee.strategy.reasons import KINDS

ROOT = Path(__file__).parents[2]
KEYS = {key for part in PARTS for key in catalogue("fr", part)}


def blanks(entry):
    texts = [entry] if isinstance(entry, str) else entry
    return {tuple(sorted(set(re.findall(r"\{(?:of_)?(\w+)\}", text)))) for text in texts}


def sources(*patterns):
    return "".join(path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern))


@pytest.mark.parametrize("part", PARTS)
def test_both_languages_have_the_same_keys_and_blanks(part):
    french, english = catalogue("fr", part), catalogue("en", part)
    assert french.keys() == english.keys()
    assert [key for key in french if blanks(french[key]) != blanks(english[key])] == []


def test_every_key_that_is_spelt_out_exists():
    markup = re.findall(r'data-t(?:-\w+)?="([^"]+)"', sources("index.html", "static/screens/*"))
    python = sources("yahtzee/controller/**/*.py", "yahtzee/view/*.py", "yahtzee/stats/*.py")
    asked = markup + re.findall(r'(?:words|refuse)\(\s*"([\w.]+)"\s*[,)]', python)
    assert len(asked) > 200
    assert set(asked) - KEYS == set()


def test_every_refusal_box_and_reason_has_words():
    families = {"refusal": CAUSES, "box": BOXES, "needs": BOXES, "reason": KINDS}
    assert {f"{family}.{name}" for family in families for name in families[family]} <= KEYS


def test_the_first_screens_need_only_the_core_words():
    markup = sources("index.html", "static/screens/home.html", "static/screens/table.html")
    assert set(re.findall(r'data-t(?:-\w+)?="([^"]+)"', markup)) <= catalogue("fr", "core").keys()


def test_french_has_its_space_before_high_punctuation():
    entries = [entry for part in PARTS for entry in catalogue("fr", part).values()]
    texts = [text for entry in entries for text in ([entry] if isinstance(entry, str) else entry)]
    assert [text for text in texts if re.search(r'\S[:;!?»]|«\S|"', text)] == []
