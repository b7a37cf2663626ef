"""Channels over relays in memory: slots, the one queue, and backing off."""

import pytest

from tests.portable.network import Network, Sockets
from tests.simulation import Clock
from yahtzee.relays.addresses import distinct
from yahtzee.relays.channel import Channel, Relays
from yahtzee.relays.line import PASSING, URGENT
from yahtzee.ui.tasks import Tasks, Wait

A, B = "wss://a.example", "wss://b.example"
MINUTE, HOUR = 60_000, 3_600_000


class Page:
    """A host, and the listener of its channels. `relay_a` is the site's one relay."""

    def __init__(self, beside=None, chosen=()):
        self.clock = beside.clock if beside else Clock()
        self.network = beside.network if beside else Network(A)
        self.relay_a = self.network.relays[A]
        self.sockets = Sockets(self.network, self.clock.later)
        self.relay = self.sockets.obey
        self.relays = Relays(self, Tasks(lambda: None), lambda: list(chosen))
        self.news = []

    def join(self, secret="secret", addresses=(A,), **options):
        channel = Channel(self.relays, secret, self, **options)
        channel.open(list(addresses))
        self.wait()
        return channel

    def wait(self, milliseconds=100):
        """Gives the posts that the relay got meanwhile."""
        before = len(self.relay_a.posts)
        self.clock.run(milliseconds)
        return self.relay_a.posts[before:]

    def read(self, channel, slot):
        async def ask():
            answers.append(await channel.read(slot, A))

        answers = []
        self.relays.tasks.start(ask())
        self.wait()
        return answers[0]

    def sleep(self, milliseconds):
        return Wait(lambda resume: self.clock.later(milliseconds, lambda: resume(None)))

    def opened(self, _, stored):
        self.news.append(stored)

    def heard(self, slot, text):
        self.news.append((slot, text))

    def changed(self):
        pass


@pytest.fixture
def page():
    return Page()


def test_a_channel_hears_what_is_stored_then_what_is_fresh_and_nothing_of_another_secret(page):
    ours, theirs = page.join(), page.join("another")
    ours.post("a", "two words\n" * 3000, URGENT)
    theirs.post("b", "private", URGENT)
    page.wait()
    other = Page(page)
    other.join()
    ours.post("c", "new", URGENT)
    page.wait()
    assert other.news == [{"a": "two words\n" * 3000}, ("c", "new")]


def test_one_slot_can_be_heard_or_read_without_the_others(page):
    writer, other = page.join(), Page(page)
    for slot in ("index", "chunk"):
        writer.post(slot, "old " + slot, URGENT)
    page.wait()
    reader = other.join(only="index")
    for slot in ("index", "chunk"):
        writer.post(slot, "new " + slot, URGENT)
    page.wait()
    assert other.news == [{"index": "old index"}, ("index", "new index")]
    assert (other.read(reader, "chunk"), other.read(reader, "none")) == ("new chunk", "")
    page.relay_a.kill()
    assert other.read(reader, "chunk") is None


def test_only_a_channel_with_days_expires(page):
    page.join("game", days=30).post("a", "note", URGENT)
    page.join("library").post("a", "chunk", URGENT)
    page.wait()
    page.relay_a.grow_older(30)
    assert list(page.relay_a.stored) == [("library", "a")]


def test_channels_share_one_socket_which_closes_with_the_last(page):
    first, second = page.join("one"), page.join("two", [A + "/"])
    assert page.network.contacts == [A]
    first.close()
    second.post("a", "text", URGENT)
    assert (page.wait(), len(page.relay_a.sockets[0].subscriptions)) == (["text"], 1)
    second.close()
    page.wait()
    assert page.relay_a.sockets == []


def test_a_newer_post_replaces_one_that_waits_and_must_arrive_in_its_place(page):
    channel = page.join()
    page.relay_a.answer = "error"
    channel.post("a", "turn", URGENT)
    page.wait()
    channel.post("a", "roll", PASSING)
    channel.post("b", "reaction", PASSING)
    page.relay_a.answer = "ok"
    assert (page.wait(MINUTE), channel.state("a")) == (["roll"], "held")


def test_posts_that_take_turns_go_fewer_than_six_a_minute_and_hold_up_no_urgent_one(page):
    async def deliver(channel):
        for slot in range(10):
            assert await channel.turn(A)
            assert await channel.deliver(str(slot), "chunk", A) == "held"

    game = page.join("game")
    for secret in ("library", "family"):
        page.relays.tasks.start(deliver(page.join(secret)))
    assert page.wait(MINUTE) == ["chunk"] * 5
    game.post("a", "turn", URGENT)
    assert page.wait() == ["turn"]
    assert page.wait(3 * MINUTE) == ["chunk"] * 14


@pytest.mark.parametrize("fault", ["rate-limited", "error", "unheard-of", "hangs"])
def test_retries_die_away_however_many_games_wait_and_all_arrive_in_the_end(page, fault):
    games = [page.join(f"game{number}") for number in range(4)]
    page.relay_a.answer, page.relay_a.hangs = fault, fault == "hangs"
    for game in games:
        game.post("a", "turn", URGENT)
    counts = [len(page.wait(span)) for span in (10 * MINUTE, 50 * MINUTE, 11 * HOUR)]
    assert counts == [7, 3, 4]
    assert "held" not in [game.state("a") for game in games]
    page.relay_a.answer, page.relay_a.hangs = "ok", False
    page.wait(4 * HOUR)
    assert [game.state("a") for game in games] == ["held"] * 4


@pytest.mark.parametrize("word", ["blocked", "banned", "restricted", "pow", "auth-required"])
def test_a_lasting_refusal_rests_the_relay_for_hours_even_for_a_new_game_or_socket(page, word):
    page.relay_a.answer = word
    first = page.join()
    first.post("a", "turn", URGENT)
    assert (page.wait(), first.state("a")) == (["turn"], "refused")
    first.close()
    page.join("next").post("a", "next", URGENT)
    page.sockets.show_page("visible")
    assert (page.wait(3 * HOUR), page.wait(2 * HOUR)) == ([], ["next"])


def test_a_relay_that_will_not_be_read_is_left_alone_for_hours(page):
    page.relay_a.answer_to_readers = "auth-required"
    channel = page.join()
    page.wait(3 * HOUR)
    assert (channel.state("a"), page.network.contacts) == ("down", [A])


def test_a_post_that_is_too_long_holds_back_only_those_as_long(page):
    page.relay_a.longest = 4096
    channel = page.join()
    for slot, text in (("a", "x" * 5000), ("b", "x" * 6000), ("c", "short")):
        channel.post(slot, text, URGENT)
    assert [len(text) for text in page.wait(HOUR)] == [5000, 5]
    assert [channel.state(slot) for slot in "abc"] == ["refused", "refused", "held"]


def test_an_ok_is_not_believed_until_the_post_is_read_back(page):
    page.relay_a.keeps = False
    channel = page.join()
    channel.post("a", "turn", URGENT)
    assert (page.wait(), channel.state("a")) == (["turn"], "sending")
    assert (page.wait(HOUR), channel.state("a")) == ([], "forgotten")


def test_a_relay_that_hangs_up_at_once_is_called_less_and_less(page):
    page.join()
    for _ in range(600):
        page.relay_a.kill()
        page.relay_a.is_up = True
        page.wait(1000)
    assert len(page.network.contacts) < 30


def test_a_channel_also_uses_the_sites_list_unless_the_player_has_their_own(page):
    page.join(addresses=[B])
    assert set(page.network.contacts) == {A, B}
    page.network.contacts.clear()
    Page(page, chosen=["wss://own.example"]).join(addresses=[B])
    assert set(page.network.contacts) == {B, "wss://own.example"}


def test_a_relay_is_one_however_it_is_spelt():
    assert distinct([A + "/", "WSS://A.Example", A + ":443", A + ":443/"]) == [A]
    assert distinct(["ws://localhost:80/"]) == ["ws://localhost"]
    others = [A, A + ":80", A + "/Path", A + "/path"]
    assert distinct(others) == others
