"""The daily habit: the streak, the calendar and what is shared."""

import datetime
import re

from tests.portable.memory import Device
from tests.records import played
from yahtzee import link, loads
from yahtzee.saves.save import Save
from yahtzee.saves.seat import read_seats
from yahtzee.stats import days


def play_daily(me, day):
    me.phone.day = day
    return me.tap("daily").finish()


def test_the_streak_counts_days_in_a_row_and_a_missed_day_does_not_mend_it(person):
    me = person()
    for day, streak in (("2032-02-28", 1), ("2032-02-29", 2), ("2032-03-01", 3), ("2032-03-03", 1)):
        assert play_daily(me, day).attributes("streak", "data-days") == [str(streak)]
        me.go_home()
    me.wait_for("calendar").tap("calendar").act("enter", "challenge daily 2032-03-02").finish()
    assert me.sees("result", "not part of a streak").attributes("streak", "data-days") == ["1"]
    assert me.tap("streak").attributes("day", "data-state")[:4] == ["done", "late", "done", "new"]
    assert me.act("month", -1).attributes("day", "data-state")[27:] == ["done", "done"]


def test_the_streak_holds_past_midnight_in_another_time_zone_and_through_a_restore(person):
    me = play_daily(play_daily(person(), "2031-04-08").go_home(), "2031-04-09").go_home()
    me.sees("daily", "Done!").phone.day = "2031-04-10"
    me.wait(30_000).sees("daily", "same dice for everyone").sees("calendar", "2")
    new = person()
    new.phone.local_day = lambda _: "2031-04-08"
    new.give(me.open("games").download("back_up")).close().wait_for("calendar").sees(
        "calendar", "2"
    )
    me.close().tap("daily").take_turn().go_home().sees("daily", "Started")
    me.phone.day = "2031-04-11"
    me.wait(30_000).sees("calendar", "0")


def test_released_dailies_count_by_the_local_day_of_their_last_move(person):
    device = Device()
    for day, ended in (("07", "08"), ("08", "08"), ("09", "09")):
        game = loads(played("Ana", keys=["Id: a", f"Seed: 2031-04-{day}"]))
        device.shelf.write(Save(game, read_seats("1"), f"2031-04-{ended}T10:00:00.000Z"))
    assert person(storage=device.memory).tap("daily").attributes("streak", "data-days") == ["2"]


def test_one_action_shares_a_grid_of_my_choices_and_a_link_to_the_same_dice(person):
    text = played("Ana", turns=2, keys=["Seed: 2031-04-09"])
    me = person(features=["share"]).give(text).tap("roll").score("chance").finish()
    me.wait_for("expert").act("boast").wait(10)
    message, address = me.phone.shared[0]
    (grid,) = re.findall("[🟩🟨🟥]{13}", message)
    assert grid[2] != "🟩"
    friend = person(address).tap("roll")
    assert friend.game().moves == link.decode(link.fragment_in(address)).moves[:1]


def test_days_are_counted_as_the_calendar_does():
    day = datetime.date(2099, 11, 20)
    for _ in range(800):
        after = day + datetime.timedelta(1)
        assert (days.day_after(str(day)), days.day_after(str(after), -1)) == (
            str(after),
            str(day),
        )
        assert days.weekday(str(day)) == day.weekday()
        day = after


def test_a_result_left_open_overnight_offers_the_new_challenge(person):
    me = play_daily(person(), "2031-04-09").lacks('.daily [data-action="enter"]')
    me.phone.day = "2031-04-10"
    assert me.wait(30_000).act("enter", "challenge daily").game().setup.seed == "2031-04-10"


def test_a_day_that_was_only_looked_at_is_not_begun(person):
    me = person().tap("daily").go_home().lacks("resume")
    assert me.saves() == {}
    assert len(me.tap("daily", "roll").go_home().saves()) == 1
