"""The parsers of invitations, of relays' notes and of live saves. See `parsers`."""

from tests.fuzz.mutation import in_ascii
from yahtzee import loads
from yahtzee.library.save import Save, read_save
from yahtzee.link.envelope import seal
from yahtzee.link.packing import BASE
from yahtzee.live import invitation
from yahtzee.live.note import HERE, Note, write_note
from yahtzee.live.room import Room, live_lines, read_live, seats_for
from yahtzee.live.snapshot import first_snapshot

_ROOM = Room("secret" * 4, ["wss://relay.example/a", "ws://127.0.0.1:7447"])
_PLAIN = loads("Yahtzee 1\nId: abc\nPlayer: Zoë\nPlayer: Léo\n\n12345")


def read_invitation_body(body):
    """With a right checksum, as damage alone never gets past the envelope."""
    read = invitation.decode(seal(in_ascii(body), BASE - 2))
    again = invitation.decode(invitation.encode(read))
    assert (again.room.text(), again.people) == (read.room.text(), read.people)


def read_note(text):
    known = _snapshot(_PLAIN)
    for merged in (Note(text).snapshot(None), known.merged(Note(text).snapshot(known))):
        _check(merged)


def read_live_save(text):
    live = read_live(read_save(text))
    if live:
        _check(live[1])


def sample_invitation(game):
    return invitation.encode(invitation.invitation_to(_ROOM, _snapshot(game)))


def sample_invitation_body(game):
    return sample_invitation(game).replace("-", "")[6:-8]


def sample_note(game):
    return write_note(("one", "run", 3), HERE, "bravo", _snapshot(game), {"Ana": (1, 2)})


def sample_live_save(game):
    return _saved(_snapshot(game))


def _snapshot(game):
    game = _PLAIN if game.setup.mode == "pad" or game.setup.seed or not game.setup.id else game
    return first_snapshot(game).with_chair(0, device="one")


def _saved(snapshot):
    save = Save(snapshot.game, seats_for("one", snapshot), "2031-04-09T18:30:00.000Z")
    save.live = live_lines(_ROOM, snapshot)
    return save.text()


def _check(snapshot):
    """Whatever is taken in can be saved and sent on."""
    settled = snapshot.merged(snapshot)
    assert read_live(read_save(_saved(settled)))[1].is_same(settled)
    assert Note(write_note(("a", "b", 1), HERE, "", settled, {})).snapshot(None).is_same(settled)


PARSERS = (
    (invitation.decode, sample_invitation),
    (read_invitation_body, sample_invitation_body),
    (read_note, sample_note),
    (read_live_save, sample_live_save),
)
