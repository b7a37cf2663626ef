"""The daily habit: the streak, the calendar and what is shared."""

import datetime
import re

from tests.portable.memory import Memory
from tests.records import played
from yahtzee import days, link


def play_daily(me, day):
    me.phone.day = day
    return me.tap("daily").finish()


def test_the_streak_counts_days_in_a_row_and_a_missed_day_does_not_mend_it(person):
    me = person()
    for day, streak in (("2032-02-28", 1), ("2032-02-29", 2), ("2032-03-01", 3), ("2032-03-03", 1)):
        assert play_daily(me, day).attributes("streak", "data-days") == [str(streak)]
        me.go_home()
    me.wait_for("calendar").tap("calendar").act("enter", "challenge daily 2032-03-02").finish()
    assert me.sees("result", "not one of your days in a row").attributes("streak", "data-days") == [
        "1"
    ]
    assert me.tap("streak").attributes("day", "data-state")[:4] == ["done", "late", "done", "new"]
    assert me.act("month", -1).attributes("day", "data-state")[27:] == ["done", "done"]


def test_the_streak_holds_past_midnight_in_another_time_zone_and_through_a_restore(person):
    me = play_daily(play_daily(person(), "2031-04-08").go_home(), "2031-04-09").go_home()
    me.sees("daily", "Done!").phone.day = "2031-04-10"
    me.wait(30_000).sees("daily", "same dice for everyone").sees("calendar", "2")
    new = person()
    new.phone.local_day = lambda *_: "2031-04-08"
    new.give(me.open("games").download("back_up")).close().wait_for("calendar").sees(
        "calendar", "2"
    )
    me.close().tap("daily").take_turn().go_home().sees("daily", "Started")
    me.phone.day = "2031-04-11"
    me.wait(30_000).sees("calendar", "0")


def test_released_dailies_count_by_the_local_day_of_their_last_move(person):
    storage = Memory()
    for day, ended in (("07", "08"), ("08", "08"), ("09", "09")):
        head = f"Yahtzee save 1\nDate: 2031-04-{ended}T10:00:00.000Z\nState: finished\nSeats: 1\n\n"
        record = played("Ana", keys=["Id: a", f"Seed: 2031-04-{day}"])
        storage.put(f"yahtzee:game:2031-04-{day}+a", head + record)
    assert person(storage=storage).tap("daily").attributes("streak", "data-days") == ["2"]


def test_one_action_shares_a_grid_of_my_choices_and_a_link_to_the_same_dice(person):
    text = played("Ana", turns=2, keys=["Seed: 2031-04-09"])
    me = person(features=["share"]).give(text).tap("roll").score("chance").finish()
    me.wait_for("expert").act("boast").wait(10)
    message, address = me.phone.shared[0]
    (grid,) = re.findall("[🟩🟨🟥]{13}", message)
    assert grid[2] != "🟩"
    assert message.splitlines()[1:] == [f"Ana · {me.totals()[0]} points", grid, "1 day in a row"]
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


def streak(me):
    return int(me.attributes("streak", "data-days")[0])


def test_two_people_on_one_phone_each_have_their_challenge_and_their_streak(person):
    me = person().line_up("Tom", "Anna").close().tap("daily").pick("Anna").finish().go_home()
    me.phone.day = "2031-04-10"
    me.wait(30_000).tap("daily").sees('.pick[aria-pressed="true"]', "Anna 1 day")
    assert streak(me.finish()) == 2
    assert streak(me.act("next_person").sees("turn", "Tom").finish()) == 1
    assert not me.game().setup.retry
    me.go_home().sees("daily", "Tom · Done").open("games")
    assert me.find("saved-game").count() == 3


def test_a_name_first_typed_on_the_second_day_keeps_the_first(person):
    me = play_daily(person(), "2031-04-08").go_home()
    me.phone.day = "2031-04-09"
    me.tap("daily").find("#base input").fill("Anna")
    assert (streak(me.finish()), me.game().setup.players[0].name) == (2, "Anna")


def test_another_name_typed_on_the_invitation_is_another_person(person):
    me = play_daily(person().line_up("Anna").close(), "2031-04-08").go_home()
    me.phone.day = "2031-04-09"
    me.tap("daily").find("#base input").fill("Tom")
    assert (streak(me.finish()), me.game().setup.players[0].name) == (1, "Tom")
    assert len(me.saves()) == 2


def test_two_tabs_make_one_first_attempt(person):
    one = person().tap("daily")
    two = person(storage=one.phone.storage).go_home().tap("daily").finish()
    one.send("storage").wait().sees("result", str(two.totals()[0])).lacks("rival")
    assert len(one.saves()) == 1


def test_a_challenge_begun_on_its_day_counts_if_it_ends_in_the_small_hours(person):
    for hour, days_in_a_row in ((0, 1), (9, 0)):
        me = person()
        me.phone.hour = 23
        me.tap("daily").take_turn()
        me.phone.day, me.phone.hour = "2031-04-10", hour
        assert streak(me.finish()) == days_in_a_row


def test_someone_else_is_asked_for_beside_whoever_plays(person):
    me = person().line_up("Ana").close().tap("daily").sees("invitation", "Someone else?")
    assert me.texts('.invitation .pick[aria-pressed="true"] > bdi') == ["Ana"]
