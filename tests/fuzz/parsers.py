"""The parsers under test. To add one, write how it is read and sampled, and list it in `PARSERS`.

`read(text)` may return or raise `Refusal`, and asserts what must hold of anything that opens.
`sample(game)` gives a valid text to start from.
"""

from tests.fuzz import forms, live, teaching
from tests.fuzz.mutation import in_ascii, mutate_bytes
from tests.portable.houses import random_sheet_game
from tests.portable.memory import Device
from tests.portable.support import Chance
from yahtzee import RecordError, dumps, link, loads
from yahtzee.errors import Refusal
from yahtzee.library import deletion, save
from yahtzee.link import envelope
from yahtzee.record import LARGEST_RECORD

_LINK_CODES = ("not_a_link", "damaged_link", "newer_version", "too_big")


def read_record(text):
    try:
        game = loads(text)
    except RecordError:
        raise
    except Refusal as refusal:
        raise AssertionError(f"{refusal.code} has no line") from None
    _check_game(game)


def read_record_bytes(text):
    read_record(mutate_bytes(text.encode(), Chance(len(text))))


def read_link(text):
    try:
        game = link.decode(text)
    except Refusal as refusal:
        if refusal.code in _LINK_CODES:
            raise
        raise AssertionError(f"{refusal.code} is not a cause for a link") from None
    _check_game(game)


def read_pasted_link(text):
    read_link(link.fragment_in(text))


def read_link_body(body):
    """With a right checksum, as damage alone never gets past the envelope."""
    for version in (1, 2):
        read_link(envelope.seal(in_ascii(body), version))


def read_save(text):
    written = save.read_save(text).text()
    assert save.read_save(written).text() == written


def read_backup(text):
    """Whatever it adds can be backed up, and restoring that changes nothing."""
    device = Device()
    device.restore(text)
    contents = device.contents()
    device.restore(device.backup())
    assert device.contents() == contents


def sample_pasted_link(game):
    return f"Your turn!\n> <https://example.org/#{link.encode(game)}>.\n"


def sample_link_body(game):
    return envelope.unseal(link.encode(game))[0]


def sample_save(game):
    return Device().keep(forms.named(game)).stored


def sample_backup(game):
    device = Device()
    device.keep(forms.named(game))
    deletion.delete(device.games, device.keep(forms.named(game.restart(), "gone")).key)
    return device.backup()


def elsewhere(write):
    """Writes, in place of a game, one on another sheet whose choices follow from it."""
    return lambda game: write(random_sheet_game(Chance(len(dumps(game)))))


PARSERS = (
    (read_record, elsewhere(dumps)),
    (read_link_body, elsewhere(sample_link_body)),
    (read_record, dumps),
    (read_record_bytes, dumps),
    (read_link, link.encode),
    (read_pasted_link, sample_pasted_link),
    (read_link_body, sample_link_body),
    (read_save, sample_save),
    (read_save, forms.sample_later_save),
    (read_backup, sample_backup),
    (read_backup, forms.frozen("backup-2")),
)
PARSERS += forms.PARSERS + teaching.PARSERS + live.PARSERS


def _check_game(game):
    text = dumps(game)
    assert len(text.encode()) <= LARGEST_RECORD
    assert dumps(loads(text)) == text
    assert dumps(link.decode(link.encode(game))) == text
