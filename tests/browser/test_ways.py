"""Matches, the score pad, challenges and statistics."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.portable.support import record
from tests.records import SIX, ana_and_leo, played
from yahtzee.library.houses import mark_of
from yahtzee.rules import BOOKLET
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.seed import seeded_face


def test_a_pad_is_played_to_its_end_and_can_still_be_corrected(person):
    me = person(1280, 800).line_up("Ana", "Léo").close().tap("pad")
    for box in BOXES:
        for player in (1, 0):
            me.tap(f'.cell[data-arg="{player} {box}"]', '[data-testid="pad-value"] >> nth=0')
    me.sees("result", "Ana and Léo share the win")
    me.write("full_house", 25).sees("result", "Ana wins")
    me.open("review").sees(".turn", "Entry 1 of 27")


def test_real_dice_show_their_points_and_the_coach_respects_their_lock(person):
    me = person().tap("pad", "real-dice")
    for face in (1, 6, 6, 6, 2):
        me.act("face", face)
    me.sees('[data-arg="three_of_a_kind"][data-action="write"]', "21").act("rolls", 1)
    me.act("hint")
    best = me.find("advice").get_by_role("img").first
    expect(best).to_have_accessible_name("6, 6, 6")
    me.act("aside", 0).act("hint")
    expect(best).to_have_accessible_name("1, 6, 6, 6")
    assert me.act("write", "sixes").totals() == [18]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_print_on_one_page_for_six_players(person, paper):
    def pages():
        return len(re.findall(rb"/Type\s*/Page\b", me.page.pdf(format=paper)))

    me = person(locale="fr-FR", color_scheme="dark").give(played(*SIX, "Gus"))
    me.tap("share").unfold("more").act("open", "sheets")
    assert pages() == 2
    me.act("kind", "blank")
    assert pages() == 1


def test_todays_challenge_follows_the_local_date_and_the_first_attempt_counts(person):
    me = person(timezone_id="Pacific/Auckland")
    me.page.clock.set_fixed_time("2031-04-09T20:00:00Z")
    first_roll = [seeded_face("2031-04-10", 1, 1, place) for place in range(1, 6)]
    assert me.tap("daily", "roll").faces() == first_roll
    assert me.go_home().tap("daily").faces() == first_roll
    me.open("games").act("delete").close().tap("daily").sees("invitation", "does not count")
    assert me.game().setup.retry


def test_statistics_count_my_games_and_not_a_strangers(person):
    me, totals = person(), []
    for seed in (1, 2):
        totals += me.give(played("=1+1", turns=12, seed=seed)).finish().totals()
    me.give(played("=1+1", "Stranger", seed=3))
    me.give(played("=1+1", turns=12, keys=["Dice: unlocked"])).finish().open("progress")
    me.act("rules", "unlockedfree").sees(".figures b >> nth=0", "1")
    me.act("rules", mark_of(BOOKLET))
    figures = me.find(".figures b").all_inner_texts()
    assert figures == ["2", "–", str(max(totals)), f"{sum(totals) / 2:.1f}"]
    assert (me.texts("#dialog .pick bdi"), me.find(".chart").count()) == (["=1+1"], 1)
    me.sees("statistics", "252.4").unfold("exports")
    for dialect, separator in (("fr", ";"), ("en", ",")):
        data = me.download("export", dialect)
        rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
        assert data.startswith(b"\xef\xbb\xbf")
        assert [(row["Player"], int(row["Grand total"])) for row in rows[:2]] == [
            ("'=1+1", total) for total in totals
        ]


def test_the_result_marks_a_personal_best_and_says_so_once(person):
    me = person()
    for key, last_roll, marks in (("a", "11123", 0), ("b", "66654", 1), ("c", "66653", 0)):
        turns = [f"12345 {box}" for box in BOXES[:-1]]
        me.give(record(f"Id: {key}", "Player: Ana", *turns, last_roll)).score("chance")
        expect(me.find(".result mark:visible")).to_have_text(["Personal best!"] * marks)
    expect(me.find("#speech p").filter(has_text="sets a personal best")).to_have_count(1)


def test_one_persons_filter_hides_nothing_of_the_next(person):
    me = person()
    for name, keys in (("Zoé", []), ("Zoé", []), ("Zoé", []), ("Al", []), ("Al", ["Help: 1"])):
        me.give(played(name, turns=12, keys=keys)).finish()
    games = me.find(".figures b").first
    me.open("progress").pick("Al").act("kind", "helped")
    expect(games).to_have_text("1")
    me.pick("Zoé")
    expect(games).to_have_text("3")


def test_the_fairness_of_dice_is_shown_for_people_and_for_bots(person):
    me = person().give(ana_and_leo("Bot: 2 easy", "66661")).score("sixes")
    me.open("progress").unfold("fairness")
    people, bots = (me.find("fairness").locator("table").nth(index) for index in (0, 1))
    assert people.locator("td:nth-of-type(1)").all_inner_texts() == ["1", "0", "0", "0", "0", "4"]
    rolled = "".join(me.game().turns[1].rolls)
    counts = [str(rolled.count(face)) for face in "123456"]
    assert bots.locator("td:nth-of-type(1)").all_inner_texts() == counts
