"""Each language on the narrowest phone."""

from itertools import chain

import pytest

from tests.browser.overflow import BROKEN_WORDS, OVERFLOWS
from tests.browser.test_layout import assert_all_in_view
from tests.records import SIX, ana_and_leo, played
from tests.tour import tour
from yahtzee.tools.site.words import entries, languages

REGIONS = {"de": "de-AT", "pt": "pt-BR", "es": "es-419", "nl": "nl-BE", "sv": "sv-FI"}


def tables(me):
    me.close().give(played(*SIX, turns=6 * 11 + 2, keys=["Match: 5"])).tap("roll").keep(0)
    assert_all_in_view(me, 32)
    yield "six players"
    me.give(ana_and_leo("44444 yahtzee", "12345 chance", "44444"))
    assert_all_in_view(me, 32)
    yield "two players"
    assert_all_in_view(me.tap("hint"), 32)
    yield "hint"


@pytest.mark.parametrize("language", languages())
def test_the_table_fits_and_no_word_is_broken_or_cut_at_320_px(person, language):
    me = person(320, 568, locale=REGIONS.get(language, language))
    me.sees("start", entries(language)["home.start"])
    found = {
        screen: me.page.evaluate(BROKEN_WORDS) + me.page.evaluate(OVERFLOWS)
        for screen in chain(tour(me), tables(me))
    }
    assert {screen: words for screen, words in found.items() if words} == {}


def test_japanese_is_measured_with_its_own_wide_letters(person):
    script = """() => {
        const pen = document.createElement('canvas').getContext('2d');
        pen.font = '100px sans-serif';
        return pen.measureText('あ').width;
    }"""
    assert person(locale="ja").page.evaluate(script) == 100
