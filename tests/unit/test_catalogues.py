"""Every language says the same things, and the page asks only for what they have."""

import gettext
import re

import pytest

from tests.project import Project
from yahtzee.causes import CAUSES
from yahtzee.i18n import Words
from yahtzee.rules.player import LEVELS
from yahtzee.rules.scoring import ANY_LOWER, LOWER, PAIRS, RANKED, UPPER
from yahtzee.strategy.reasons import KINDS
from yahtzee.tools.site.packs import first_keys
from yahtzee.tools.site.sources import find_sources, read_source
from yahtzee.tools.site.words import catalogue, entries, keys_named_in, languages, plural_forms

ENGLISH = entries("en")
SOURCES = [
    read_source(path)
    for pattern in ("index.html", "yahtzee/**/*.html", "yahtzee/**/*.py")
    for path in find_sources(pattern)
]


def texts(entry):
    return [entry] if isinstance(entry, str) else list(entry)


def blanks(entry):
    return {name for text in texts(entry) for name in re.findall(r"\{(\w+)\}", text)}


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_translates_todays_english_whole_with_the_same_blanks(language):
    messages = {message.context: message for message in catalogue(language) if message.id}
    assert {key: texts(message.id) for key, message in messages.items()} == {
        key: texts(entry) for key, entry in ENGLISH.items()
    }
    assert [
        key for key, each in messages.items() if each.fuzzy or not all(texts(each.string))
    ] == []
    assert [key for key, each in messages.items() if blanks(each.string) != blanks(each.id)] == []


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_declares_the_plural_forms_of_cldr(language):
    form_of = gettext.c2py(catalogue(language).plural_expr)
    assert "".join(str(form_of(count)) for count in range(200)) == plural_forms(language)


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_names_twelve_bots(language):
    words = entries(language)
    bots = {name for level in LEVELS for name in words["name." + level].split(", ")}
    assert len(bots) == 12


def test_every_key_that_is_spelt_out_exists():
    pattern = r'(?:(?:words|phrase|refuse)\(\s*|data-t(?:-\w+)?=)"([\w.]+)"(?! \+)'
    asked = {key for source in SOURCES for key in re.findall(pattern, source)}
    assert len(asked) > 200
    assert asked - ENGLISH.keys() == set()


def test_every_key_is_asked_for():
    unasked = ENGLISH.keys() - keys_named_in(SOURCES)
    assert {key for key in unasked if not key.endswith(".title")} == set()


def test_every_refusal_box_and_reason_has_words():
    families = {"refusal": CAUSES, "box": UPPER + ANY_LOWER, "brief": ANY_LOWER}
    families |= {"needs": UPPER + RANKED, "aim": PAIRS + LOWER}
    families["reason"] = [kind for kind in KINDS if kind != "aim"]
    assert {
        f"{family}.{name}" for family in families for name in families[family]
    } <= ENGLISH.keys()


def test_the_first_download_has_only_the_words_of_the_first_screens():
    assert {"home.start", "box.chance", "cue.pass", "failed.more"} <= first_keys()
    assert not {"guide.goal", "refusal.too_big", "review.luck", "family.title"} & first_keys()


def test_french_has_its_apostrophes_and_its_spaces_that_do_not_break():
    french = [text for entry in entries("fr").values() for text in texts(entry)]
    faults = r"[^\xa0\u202f][:;!?»]|«[^\xa0]|[\"']"
    assert [text for text in french if re.search(faults, text)] == []


@pytest.mark.slow
def test_a_new_language_is_one_catalogue_and_english_fills_its_gaps(tmp_path):
    project = Project(tmp_path / "project").share_npm_packages()
    project.append(
        "yahtzee/i18n/hr.po",
        'msgid ""\nmsgstr "Language: hr\\nPlural-Forms: nplurals=3; plural=0;\\n"\n\n'
        'msgctxt "match.wins"\nmsgid "a"\nmsgid_plural "b"\n'
        'msgstr[0] "one"\nmsgstr[1] "few"\nmsgstr[2] "other"\n',
    )
    (first,) = (text for path, text in project.build().items() if "words-hr." in path)
    croatian = Words(first.decode())
    forms = [croatian("match.wins", count=count) for count in (1, 2, 5, 12, 21, 1012, 1022)]
    assert forms == ["one", "few", "other", "other", "one", "other", "few"]
    assert [croatian("roll.left", count=left) for left in (1, 2)] == ["1 roll left", "2 rolls left"]
    assert croatian.listing("ABC") == "A, B i C"
