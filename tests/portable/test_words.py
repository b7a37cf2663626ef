"""Plurals, numbers and typography."""

from tests.portable.memory import all_words
from tests.portable.support import refusal, solo
from yahtzee.i18n import isolate, pick_language
from yahtzee.ui.refusals import cause

FR, EN = all_words("fr"), all_words("en")


def test_zero_is_singular_in_french_and_plural_in_english():
    assert [FR("match.wins", count=n) for n in (0, 1, 2)] == [
        "0 victoire",
        "1 victoire",
        "2 victoires",
    ]
    assert [EN("match.wins", count=n) for n in (0, 1, 2)] == ["0 wins", "1 win", "2 wins"]


def test_french_typography_is_set_in_our_words_and_not_in_names():
    assert FR("title.you", name="O'Hara ! {x}") == "À toi, O'Hara ! {x}\u202f!"
    assert FR("die.free", place=1, face=6) == "Dé 1\xa0: 6"
    assert [FR("sheet.of", name=n) for n in ("Léo", "Émile")] == [
        "Feuille de Léo",
        "Feuille d’Émile",
    ]
    assert FR("challenge.level", name="Inès") == "Autant qu’Inès\u202f!"


def test_numbers():
    assert (FR.number(-2.54, 1), EN.number(2.54, 1, signed=True)) == ("−2,5", "+2.5")
    assert EN.number(-0.01, 1) == "0.0"
    assert (FR.percent(0.5), EN.percent(0.5)) == ("50\xa0%", "50%")
    assert (FR.number(12345.6, 1), EN.number(12345)) == ("12\u202f345,6", "12,345")


def test_lists():
    assert [EN.listing("ABCD"[:count]) for count in range(5)] == [
        "",
        "A",
        "A and B",
        "A, B and C",
        "A, B, C and D",
    ]
    assert FR.listing("ABC") == "A, B et C"


def test_the_first_language_that_we_speak_is_picked():
    assert pick_language(["de-DE", "fr-CA", "en"], ["en", "fr"]) == "fr"
    assert pick_language(["de", "fry"], ["en", "fr"]) == "en"


def test_a_refusal_is_worded_with_its_line_and_the_name_of_its_box():
    error = refusal(solo, "12345 full_house", "12345 full_house")
    assert cause(error, FR) == "ligne 6, la case Full est déjà remplie"
    assert cause(error, EN) == "line 6, the box Full house is already filled"


def test_only_a_right_to_left_name_is_fenced():
    assert (isolate("Zoë 🎲"), isolate("ليلى")) == ("Zoë 🎲", "\u2068ليلى\u2069")
