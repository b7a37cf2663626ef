"""Each language, through every screen."""

import pytest

from tests.records import ana, played
from tests.tour import tour
from yahtzee.tools.site.words import entries, languages


@pytest.mark.slow
@pytest.mark.parametrize("language", [each for each in languages() if each not in ("en", "fr")])
def test_every_screen_is_drawn_with_no_blank_left(person, language):
    me = person(language=language)
    assert [screen for screen in tour(me) if "{" in " ".join(me.texts("body"))] == []
    assert me.phone.app.words.language == language


def test_the_picker_names_each_language_in_its_own_words_and_is_remembered(person):
    me = person().give(ana()).open("settings")
    for language in languages():
        me.sees(f'[data-arg="Language={language}"]', entries(language)["language.name"])
    me.act("set", "Language=ja").close().reload().sees("roll", entries("ja")["roll.first"])


@pytest.mark.parametrize(("language", "mark"), [("de", ";"), ("pt", ";"), ("en", ","), ("ja", ",")])
def test_the_first_export_has_the_separator_of_the_language(person, language, mark):
    me = person(language=language).give(played("Ana", turns=12)).finish().open("progress")
    assert me.unfold("exports").download("export").split('"')[2] == mark


def test_the_rules_say_how_the_game_differs_from_its_cousins(person):
    person().open("rules").sees("[data-card]", "Kniffel, Yams or Yatzy")


@pytest.mark.parametrize(("language", "column"), [("fr", 2), ("en", 2), ("pt", 3), ("ja", 3)])
def test_the_week_starts_as_the_language_has_it(person, language, column):
    me = person(language=language).send("open", "calendar").wait()
    # 1 April 2031 is a Tuesday.
    assert me.phone.app.front.view()["first"] == column
