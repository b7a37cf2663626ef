"""The parsers under test. To add one, write how it is read and sampled, and list it in `PARSERS`.

`read(text)` may return or raise `Refusal`, and asserts what must hold of anything that opens.
`sample(game)` gives a valid text to start from.
"""

from yahtzee.library.shelf import GAMES

from tests.fuzz import forms, live, teaching
from tests.fuzz.mutation import in_ascii, mutate_bytes
from tests.portable.memory import Memory
from tests.portable.support import Chance
from yahtzee import RecordError, dumps, link, loads
from yahtzee.errors import Refusal
from yahtzee.library import backup, save
from yahtzee.library.seat import read_seats
from yahtzee.library.store import Store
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
    read_link(envelope.seal(in_ascii(body)))


def read_save(text):
    written = save.read_save(text).text()
    assert save.read_save(written).text() == written


def read_backup(text):
    parts = text.split(backup.SEPARATOR)
    backup.check_title(parts[0])
    store = Store(Memory())
    for part in parts[1:-1]:
        backup.restore(store, part)


def sample_pasted_link(game):
    return f"Your turn!\n> <https://example.org/#{link.encode(game)}>.\n"


def sample_link_body(game):
    return envelope.unseal(link.encode(game))


def sample_save(game):
    return save.Save(game, read_seats("1") * len(game.sheets), "2031-04-09T18:30:00.000Z").text()


def sample_backup(game):
    store = Store(Memory())
    store.put(GAMES + "one", sample_save(game))
    store.put(GAMES + "two", sample_save(game.restart()))
    return "".join(backup.write_backup(store))


PARSERS = (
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
