"""Live games between Chromium devices, through real relays on loopback."""

import json
import re
import time
from contextlib import ExitStack

import pytest

from tests.browser.host import Host
from tests.browser.person import Person
from tests.records import played
from tests.relays import LIMITING, REFUSING, choosing, real_relay, site_for
from yahtzee import dumps

# Quick enough to play a game in a few seconds: the page's own taps, with its own waits between.
TAKE_TURN = """async () => {
  const tap = async (selector) => {
    const usable = `body:not([aria-busy]) ${selector}:enabled:not([hidden])`;
    const find = () => document.querySelector(usable);
    const deadline = performance.now() + 30_000;
    while (!find()) {
      if (performance.now() > deadline) throw new Error(`no ${selector}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    find().click();
  };
  await tap('[data-testid="roll"]');
  await tap("[data-points]");
  await tap('[data-testid="confirm"]');
}"""


@pytest.fixture
def relay():
    """Starts a relay with those settings, for the length of the test."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(real_relay(**settings))


@pytest.fixture
def table(person):
    """Seats each of `names` who is no bot at a device of their own. The first one invites."""

    def seat_all(relays, *names, turns=0, keys=()):
        host = person()
        host.page.evaluate(choosing(*relays))
        invitation = invite(host.give(played(*names, turns=turns, keys=keys)))
        guests = range(1, len(names) - sum(key.startswith("Bot") for key in keys))
        return [host] + [join(person(address=invitation), seat) for seat in guests]

    return seat_all


def invite(host):
    invitation = host.tap("share", "live").say_who(0).find("share-link").input_value()
    host.close()
    return invitation


def join(guest, seat):
    return guest.say_who(seat).wait_for('[data-live="live"]')


def frames_sent_by(me):
    frames = []

    def note(frame):
        frames.append(frame)

    me.page.on("websocket", lambda socket: socket.on("framesent", note))
    return frames


def play(people, turns):
    for turn in range(turns):
        people[turn % len(people)].page.evaluate(TAKE_TURN)


def assert_one_finished_record(people):
    (record,) = {dumps(me.wait_for("result").game()) for me in people}
    assert people[0].game().over, record


def test_two_devices_play_a_whole_game_and_a_rematch_on_the_sites_relay(relay, device, problems):
    with Host(site_for(relay())) as site:
        ana, leo = (Person(device(), site.url) for _ in range(2))
        frames = frames_sent_by(ana)
        ana.visit().give(played("Anastasia", "Léo", turns=0)).tap("share").close()
        assert problems.sockets == []
        invitation = invite(ana)
        ana.wait_for('[data-live="live"]')
        leo.visit(invitation).wait_for("seat")
        assert len(problems.sockets) == 1
        join(leo, 1).act("react", "bravo")
        ana.sees("bubble", "Léo").wait_for('.presence[data-state="connected"]')
        play([ana, leo], 26)
        assert_one_finished_record([ana, leo])
        leo.act("again")
        assert ana.sees("stage", "Round 1").game().setup.id == leo.game().setup.id
    events = [frame[1] for frame in map(json.loads, frames) if frame[0] == "EVENT"]
    times = [event["created_at"] for event in events]
    assert times == sorted(set(times))
    assert not any(word in "".join(frames) for word in ("Anastasia", invitation[-40:-10]))


def test_four_devices_play_a_whole_game_while_one_relay_of_three_refuses_and_one_limits(
    table, relay
):
    people = table([relay(**REFUSING), relay(**LIMITING), relay()], "Ana", "Léo", "Zoé", "Max")
    play(people, 52)
    assert_one_finished_record(people)


def test_a_relay_is_killed_in_mid_turn_and_comes_back_having_forgotten_everything(table, relay):
    only = relay()
    ana, leo = people = table([only], "Ana", "Léo", turns=22)
    ana.tap("roll")
    leo.wait_for("[data-face]")
    only.kill()
    ana.sees("stage", "Offline").score(next(iter(ana.offers()))).wait_for("send")
    only.forget()
    only.start()
    leo.reload()
    play([leo, ana], 3)
    assert_one_finished_record(people)


def test_when_the_only_relay_refuses_the_page_says_so_and_the_game_goes_on_by_link(person, relay):
    ana = person()
    ana.page.evaluate(choosing(relay(**REFUSING)))
    invite(ana.give(played("Ana", "Léo", turns=24)))
    link = ana.take_turn().sees("stage", "Offline").link()
    leo = person(address=link).say_who(1).take_turn()
    assert_one_finished_record([ana.visit(leo.link()), leo])


def test_a_relay_that_takes_eight_posts_a_minute_delays_a_turn_and_loses_none(table, relay):
    ana, leo = people = table([relay(**LIMITING)], "Ana", "Léo", turns=18)
    for me in people * 4:
        me.page.locator('[data-testid="roll"]:visible').wait_for(timeout=150_000)
        me.page.evaluate(TAKE_TURN)
    ana.find("result").wait_for(timeout=150_000)
    assert_one_finished_record([ana, leo])


def misbehave(me, relay, answer, posts):
    """Posts go no further than `posts`, and get that answer, or none. The rest is the relay's."""

    def stand_between(route):
        server = route.connect_to_server()

        def take(frame):
            kind, event, *_ = json.loads(frame)
            if kind != "EVENT":
                server.send(frame)
                return
            posts.append(event)
            if answer:
                route.send(json.dumps(["OK", event["id"], *answer]))

        route.on_message(take)

    me.page.route_web_socket(relay.url + "/", stand_between)


def test_relays_that_ban_limit_hang_and_forget_get_few_posts_and_never_count_as_live(person, relay):
    answers = ([False, "banned: no"], [False, "rate-limited: wait"], None, [True, ""])
    ana, relays, posts = person(), [relay() for _ in answers], [[] for _ in answers]
    for each in zip(relays, answers, posts):
        misbehave(ana, *each)
    ana.reload().page.evaluate(choosing(*relays))
    invite(ana.give(played("Ana", "Léo", turns=24)))
    link = ana.take_turn().sees("stage", "Delayed").link()
    leo = person(address=link).say_who(1).take_turn()
    assert_one_finished_record([ana.visit(leo.link()), leo])
    banned, limited, hung, _ = map(len, posts)
    assert (banned, limited in range(1, 6), hung in range(1, 6)) == (1, True, True)


def test_a_page_that_is_closed_is_away_at_once_and_its_link_is_offered(table, relay):
    ana, leo = table([relay()], "Ana", "Léo")
    ana.take_turn().sees("cue", "about to roll")
    leo.wait_for("[data-kind='roll']").page.goto("about:blank")
    ana.sees("cue", "is away").sees("cue", "Send the link")


def test_people_gather_in_an_open_room_and_the_host_starts(person, relay):
    ana = person()
    ana.page.evaluate(choosing(relay()))
    invitation = ana.tap("friends", "go-live").wait_for("qr").find("share-link").input_value()
    leo = person(address=invitation)
    leo.find("name").fill("Léo")
    leo.tap("join").sees("#dialog", "will start the game")
    ana.sees("#dialog", "Léo").tap("begin")
    assert dumps(leo.wait_for("panel").game()) == dumps(ana.wait_for("panel").game())


def test_clocks_that_are_far_ahead_and_far_behind_change_nothing(device, site, relay):
    ana, leo = Person(device(), site), Person(device(), site)
    for me, days in ((ana, 2), (leo, -400)):
        me.page.clock.set_system_time(time.time() + days * 86_400)
    ana.visit().page.evaluate(choosing(relay()))
    join(leo.visit(invite(ana.give(played("Ana", "Léo", turns=24)))), 1)
    play([ana, leo], 2)
    assert_one_finished_record([ana, leo])


def test_a_device_that_is_away_for_five_turns_catches_up_from_the_relay_alone(table, relay):
    bots = [f"Bot: {seat} easy" for seat in range(3, 7)]
    ana, leo = table([relay()], "Ana", "Léo", "A", "B", "C", "D", turns=7, keys=bots)
    play([leo], 1)
    leo.go_home().page.goto("about:blank")
    play([ana], 1)
    record = dumps(ana.wait_for('[data-live="live"]').sees("turn", "Léo").game())
    ana.page.close()
    leo.visit().sees("resume", "Your turn").wait_for('[data-testid="resume"]:not([data-waiting])')
    assert dumps(leo.tap("resume").wait_for("[data-kind='roll']").game()) == record
    assert len(leo.game().turns) == 13


def test_a_flood_or_junk_from_a_relay_does_no_harm(person, relay):
    ana, routes = person(), []

    def stand_between(route):
        route.connect_to_server()
        routes.append(route)

    only = relay()
    ana.page.route_web_socket(only.url + "/", stand_between)
    ana.reload().page.evaluate(choosing(only))
    invite(ana.give(played("Ana", "Léo", turns=0)))
    before = ana.wait_for('[data-live="live"]').saves()
    forged = json.dumps(["EVENT", "c1", {"content": "cm9sbA==" * 9, "tags": []}])
    for frame in ["roll", "[]", "null", '["EVENT"]', b"\0", "x" * 200_000] + [forged] * 300:
        routes[0].send(frame)
    ana.wait_for('[data-live="offline"]').wait_for('[data-live="live"]')
    assert (ana.saves(), len(routes)) == (before, 2)


def test_the_settings_test_each_relay(person, relay):
    relays = relay(), relay(**REFUSING), relay()
    relays[2].kill()
    me = person()
    me.page.evaluate(choosing(*relays))
    me.open("settings").act("privacy")
    for at, (each, said) in enumerate(zip(relays, ("works", "refuses", "does not answer"))):
        me.act("test", each.url).sees(f'[data-testid="relay"] >> nth={at}', said)


def test_a_slot_of_30_kb_with_no_expiration_is_heard_and_read_alone(person, relay, site_files):
    me, only = person(), relay(max_event_size=65_536)
    frames, text = frames_sent_by(me), "é words\n" * 3333
    (script,) = [name for name in site_files if re.fullmatch(r"assets/relays\.\w+\.js", name)]

    def obey(order, *details):
        call = "async ([script, order]) => (await import(script)).obey(...order)"
        return me.page.evaluate(call, ["./" + script, [order, only.url, *details]])

    assert obey("open") == "open"
    assert [obey("post", "secret", slot, "0", slot + text) for slot in "ab"] == ["ok", "ok"]
    assert obey("post", "secret", "c", "0", text * 2) == "invalid"
    obey("listen", "c1", "secret", "b")
    assert [obey("next"), obey("next")] == ["stored c1 b b" + text, "ready c1"]
    assert [obey("read", "secret", slot) for slot in "ac"] == ["held a" + text, "held "]
    assert json.loads(frames[0])[1]["tags"] == [["d", "a"]]


def test_on_a_phone_on_its_side_nothing_covers_the_rooms_code(person, relay):
    me = person(667, 375)
    me.page.evaluate(choosing(relay()))
    code = me.tap("friends", "go-live").wait_for("qr").find("qr").bounding_box()
    foot = me.find("#dialog .foot:visible").bounding_box()
    assert code["x"] + code["width"] <= foot["x"]
    assert 200 <= code["height"] <= 375 - code["y"]
