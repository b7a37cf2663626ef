"""The podium, and what a game changed."""

import json

from tests.flows.test_family import MINUTE, add_member, found, join
from tests.records import ana_and_leo, played
from yahtzee.rules.scoring import BOXES


def duel(anas_last):
    """Two equal sheets, but for the last roll of Ana's."""
    turns = [f"12345 {box}" for box in BOXES[:-1] for _ in range(2)]
    return ana_and_leo(*turns, anas_last + " chance", "12345")


def test_the_winner_is_crowned_and_only_a_narrow_win_is_called_close(person):
    me = person().give(duel("12346")).score("chance").sees("result", "By just 1 point!")
    assert me.attributes(".podium li", "data-place") == ["1", "2"]
    assert [me.find(".trophy").nth(at).is_visible() for at in (0, 1)] == [True, False]
    assert "By just" not in person().give(duel("66665")).score("chance").texts("result")[0]


def test_three_stand_on_the_podium_and_the_picture_has_everyone(person):
    me = person().give(played("Ana", "Léo", "Zoé", "Papi", keys=["Help: 1"]))
    assert [len(me.texts(f"{part} li")) for part in (".podium", ".others")] == [3, 1]
    rows = json.loads(me.act("picture").wait(10).phone.pictures[-1])["rows"]
    assert [row["figure"] for row in rows] == sorted(me.totals(), reverse=True)
    assert "Ana (with help)" in [row["name"] for row in rows]
    me.give(played("Ana")).lacks('[data-action="picture"]')


def test_the_familys_standings_show_only_after_a_game_that_counts_there(family):
    me = add_member(found(family), "Léo").close().give(duel("66665")).score("chance")
    family.wait(MINUTE)
    me.sees("result", "Family standings: 1. Ana · 2. Léo").reload()
    family.wait(MINUTE)
    me.sees("result", "standings").give(played("Ana", "Zoé", turns=24, seed=2)).finish()
    family.wait(MINUTE)
    assert "standings" not in me.texts("result")[0]


def test_the_picture_names_another_sheet_and_gives_the_day_once(person):
    me = person().give(played("Ana", "Léo", keys=["Sheet: yams"])).act("picture").wait(10)
    assert json.loads(me.phone.pictures[-1])["subtitle"].startswith("Yams · ")
    me.go_home().tap("daily").finish().act("next_person").finish().act("picture").wait(10)
    shown = json.loads(me.phone.pictures[-1])
    assert (shown["title"] + shown["subtitle"]).count("2031") == 1


def test_the_end_of_todays_challenge_shows_the_familys_totals(family):
    ana, leo = found(family), join(family, "Léo")
    (total,) = leo.act("today").finish().totals()
    family.wait(MINUTE)
    assert "standings" not in leo.texts("result")[0]
    ana.act("today").tap("roll").score("yahtzee").finish().sees("result", f"Léo {total}")
    family.wait(MINUTE)
    for me in (ana, leo):
        me.sees("result", f"Léo {total}").sees("result", f"Ana {ana.totals()[0]}")
