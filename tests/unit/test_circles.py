"""A circle against relays in memory: what it posts, and what it does with what it is given."""

import pytest

from tests import circle_histories
from tests.circle_histories import play_out
from tests.circles import HOUR, MINUTE, World
from tests.portable.memory import Memory
from tests.portable.support import Chance
from yahtzee.circles import copy
from yahtzee.circles.chunk import HEAD, write_chunk
from yahtzee.circles.circle import NEWER, REFUSED, SAVED, UNREACHED
from yahtzee.library import deletion
from yahtzee.library.circles import Membership
from yahtzee.library.store import DEVICES


@pytest.fixture
def _small_chunks(monkeypatch):
    for name, size in circle_histories.SMALL.items():
        monkeypatch.setattr(copy, name, size)


@pytest.fixture
def world():
    return World(2)


def with_games(device, count):
    chance, me = Chance(len(device.games.keys())), device.people.guest(1)
    for _ in range(count):
        play_out(device, chance, [me])
    return device


def state(device):
    return device.keeper.circles[DEVICES].state


def slots(relay):
    return {slot: text for (_, slot), (text, _) in relay.stored.items()}


def overwrite(world, slot, text):
    for relay in world.relays:
        (secret,) = {secret for secret, _ in relay.stored}
        relay.stored[secret, slot] = (text, 0)


@pytest.mark.usefixtures("_small_chunks")
@pytest.mark.parametrize("seed", range(6))
def test_four_devices_end_equal_with_every_finished_game_once(seed):
    assert circle_histories.my_devices(seed)


@pytest.mark.usefixtures("_small_chunks")
@pytest.mark.parametrize("seed", range(3))
def test_three_households_show_the_standings_that_their_games_give(seed):
    assert circle_histories.family(seed)


def test_no_relay_is_contacted_before_someone_agrees(world):
    with_games(world.device(), 1)
    world.wait(HOUR)
    assert world.network.contacts == []


def test_a_game_costs_two_posts_at_most_and_no_change_costs_none(world):
    phone = with_games(world.device(), 200).turn_on()
    assert max(map(len, world.wait(MINUTE))) <= 6
    world.wait(5 * MINUTE)
    before = len(slots(world.relays[0]))
    costs = [len(with_games(phone, 1) and world.wait()[0]) for _ in range(150)]
    assert (set(costs), len(slots(world.relays[0])) > before) == ({1, 2}, True)
    phone.date = "2031-04-10T08:00:00.000Z"
    phone.open()
    assert world.wait(HOUR) == [[], []]
    assert phone.keeper.last_whole(DEVICES) == "2031-04-10"


def test_nothing_is_posted_while_a_game_goes_on_without_a_pause(world):
    phone = world.device().turn_on()
    world.wait()
    save = with_games(phone, 1).games.read(*phone.games.keys())
    phone.playing = save.key
    for number in range(10):
        phone.referee(save.key).change_player(0, name=f"Ana {number}")
        assert (world.wait(5000), phone.keeper.is_synced) == ([[], []], False)
    phone.sockets.show_page("hidden")
    assert all(world.wait(1000))


@pytest.mark.usefixtures("_small_chunks")
@pytest.mark.parametrize("seconds", range(5, 130, 11))
def test_a_tab_that_is_killed_while_it_cuts_a_range_leaves_the_relay_no_poorer(world, seconds):
    phone = with_games(world.device(), 8).turn_on()
    world.wait(5 * MINUTE)
    saved = set(phone.games.keys())
    with_games(phone, 20)
    world.wait(seconds * 1000)
    phone.kill()
    other = world.device().follow(phone)
    world.wait()
    assert set(other.games.keys()) >= saved


@pytest.mark.usefixtures("_small_chunks")
def test_a_relay_that_forgets_an_old_chunk_and_keeps_the_head_is_filled_the_next_day(world):
    phone = with_games(world.device(), 12).turn_on()
    world.wait(5 * MINUTE)
    world.relays[1].kill()
    relay = world.relays[0]
    del relay.stored[next(key for key in relay.stored if key[1] == "c0")]
    short = world.device().follow(phone)
    phone.kill()
    world.wait()
    assert (len(short.games.keys()) < 12, short.keeper.circles[DEVICES].is_short) == (True, True)
    phone.date = "2031-04-10T08:00:00.000Z"
    phone.open()
    world.wait(5 * MINUTE)
    assert short.contents() == phone.contents()


def test_it_is_not_saved_unless_it_is_read_back_and_the_posts_die_away(world):
    for relay in world.relays:
        relay.keeps = False
    phone = with_games(world.device(), 1).turn_on()
    assert (len(world.wait(HOUR)[0]), state(phone)) == (4, REFUSED)
    assert phone.keeper.last_whole(DEVICES) == ""
    phone.sockets.lose_signal()
    assert (world.wait(), state(phone)) == ([[], []], UNREACHED)


@pytest.mark.parametrize(
    "text",
    [
        "junk",
        "Yahtzee chunk 1\nSlot: head\nRange: x y\n",
        write_chunk("c7", ["deleted:abc\nYahtzee deleted 1\nDeleted: 1 0\n"]),
        write_chunk(HEAD, ["game:abc\nYahtzee save 5\n\njunk", "device\nYahtzee device 1\nId: z"]),
    ],
)
def test_what_is_damaged_or_out_of_place_is_ignored_and_written_over(world, text):
    phone = with_games(world.device(), 2).turn_on()
    world.wait()
    before = dict(phone.memory.items)
    overwrite(world, HEAD, text)
    other = world.device().follow(phone.open())
    world.wait()
    assert (phone.memory.items, state(phone)) == (before, SAVED)
    assert other.contents() == phone.contents()


@pytest.mark.parametrize(
    "text", ["Yahtzee chunk 2\n", write_chunk(HEAD, ["game:a\nYahtzee save 99\n"])]
)
def test_what_is_newer_asks_for_an_update_and_is_not_written_over(world, text):
    phone = with_games(world.device(), 2).turn_on()
    world.wait()
    overwrite(world, HEAD, text)
    with_games(phone.open(), 1)
    assert (world.wait(HOUR), state(phone), len(phone.games.keys())) == ([[], []], NEWER, 3)


def test_a_device_that_comes_back_after_a_year_brings_back_nothing_that_was_deleted(world):
    phone = with_games(world.device(), 3).turn_on()
    tablet = world.device().follow(phone)
    world.wait()
    tablet.kill()
    replayed = slots(world.relays[0])[HEAD]
    deletion.delete(phone.games, phone.games.keys()[0])
    world.wait()
    overwrite(world, HEAD, replayed)
    tablet.date = "2032-04-09T18:30:00.000Z"
    tablet.open()
    phone.open()
    world.wait()
    assert len(phone.games.keys()) == len(tablet.games.keys()) == 2


def test_a_full_device_does_not_count_as_synced_and_takes_nothing_off_the_relays(world):
    phone = with_games(world.device(), 10).turn_on()
    full = world.device(memory=Memory(quota=3000)).follow(phone)
    world.wait()
    assert (bool(full.store.unsaved), full.keeper.is_synced) == (True, False)
    phone.kill()
    full.open()
    world.wait()
    other = world.device().follow(phone)
    world.wait()
    assert other.contents() == phone.contents()


@pytest.mark.usefixtures("_small_chunks")
def test_a_new_secret_shuts_out_a_device_and_erases_the_old_copy_even_across_a_reload(world):
    phone = with_games(world.device(), 12).turn_on()
    lost = world.device().follow(phone)
    world.wait(5 * MINUTE)
    old = Membership(phone.store, DEVICES).secret
    world.relays[1].kill()
    with_games(phone.turn_on(), 1)
    world.wait(30_000)
    world.relays[1].is_up = True
    phone.open()
    world.wait(HOUR)
    assert (Membership(lost.store, DEVICES).has_ended, len(lost.games.keys())) == (True, 12)
    assert (phone.keeper.erasures, lost.keeper.circles, state(phone)) == ({}, {}, SAVED)
    for relay in world.relays:
        texts = [text for key, (text, _) in relay.stored.items() if key[0].startswith(old)]
        assert len(texts) > 2
        assert "\n@ " not in "".join(texts)
