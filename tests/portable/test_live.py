"""Live play's formats, which are frozen, and how snapshots merge."""

from tests.portable.memory import Device
from tests.portable.network import Network
from tests.portable.phone import Phone
from tests.portable.support import read_data, refusal
from yahtzee import dumps
from yahtzee.library.backup import take_exported
from yahtzee.live import invitation
from yahtzee.live.device import chosen_relays, device_in
from yahtzee.live.note import Note
from yahtzee.live.room import read_live
from yahtzee.live.way import Live
from yahtzee.relays.addresses import is_relay
from yahtzee.rules.dice import NONE_ASIDE

ROOM, START = read_live(take_exported(Device().library, read_data("frozen/save-4.txt")))
INVITATION = read_data("frozen/invitation-1.txt").strip()


def test_a_save_of_format_4():
    assert ROOM.relays == ["wss://relay.example", "ws://127.0.0.1:7447"]
    assert [(chair.device, chair.bot) for chair in START.chairs] == [
        ("one", ""),
        ("", "easy"),
        ("two", ""),
    ]


def test_invitations_of_both_formats():
    later = read_data("frozen/invitation-2.txt").strip()
    assert invitation.encode(invitation.invitation_to(ROOM, START, "two")) == later
    for read in (invitation.decode(INVITATION), invitation.decode(later)):
        assert read.room.text() == ROOM.text()
        assert [(at, read.chairs[at].name) for at in read.people] == [(0, "Zoë 🎲"), (2, "Léo")]
    assert (read.asker, read.chairs[0].holder) == (2, "one")
    assert refusal(invitation.decode, INVITATION[:-1]).code == "damaged_link"


def test_a_note_of_format_1():
    note = Note(read_data("frozen/note-1.txt"))
    assert (note.device, note.number, note.mood, note.reaction) == ("one", 7, "here", "wow")
    assert note.snapshot(None).is_same(START)


def test_a_devices_own_form_of_format_1():
    device = Device()
    device.store.put("live", read_data("frozen/live-1.txt"))
    assert device_in(ROOM.secret, device.store, None) == "8b5a8d08647a"
    assert chosen_relays(device.store) == ["wss://relay.example"]


def test_every_release_derives_the_same_dice_and_rematch_from_a_secret():
    assert Live(ROOM.secret).roll(START.game, NONE_ASIDE, None) == "65641"
    assert START.rematch(ROOM.secret).game.setup.id == "580d2758ea85"


def test_snapshots_merge_to_the_same_in_any_order():
    copies = [
        START.with_chair(2, device="three", name="Max"),
        START.with_chair(2, device="four"),
        START.with_bot(0, "family"),
        START.with_game(START.game.play("sixes")),
        START.with_game(START.game.play("chance").with_player(0, helped=True)),
    ]
    results = set()
    for first in range(len(copies)):
        for step in range(1, len(copies)):
            merged = START
            for at in range(len(copies)):
                merged = merged.merged(copies[(first + at * step) % len(copies)])
            results.add(dumps(merged.game) + "\n".join(merged.lines()))
    assert len(results) == 1
    zoe, _, leo = merged.game.setup.players
    assert (zoe.helped, zoe.bot, zoe.bot_from, leo.name) == (True, "family", 2, "Max")


def test_only_a_secure_address_or_one_on_this_computer_is_a_relay():
    assert all(is_relay(each) for each in ("wss://a.example:444/B_1", "ws://localhost:1"))
    wrong = ("ws://a.example", "https://a", "wss://", "wss://a@b", "wss://a:", "wss://a/?b", "a")
    assert not any(is_relay(each) for each in wrong)


def test_two_phones_meet_and_play():
    network = Network("wss://relay.example")
    zoe = Phone(seed=1, network=network).follow(START.game).tap("claim", "0")
    zoe.tap("open", "share").tap("live").tap("sit", "0").tap("send").tap("close").wait(10_000)
    leo = Phone(seed=2, network=network).follow(zoe.shared[0][1].partition("#")[2])
    leo.tap("sit", "2").wait(1000).take_turn()
    assert len(zoe.wait(100).game.turns) == 3
    assert dumps(zoe.game) == dumps(leo.game)
