"""The parsers of the small stored forms, and of a save's later keys. See `parsers`."""

from tests.fuzz.mutation import in_ascii
from tests.portable.memory import DATE, Device, Memory
from tests.portable.support import read_data
from yahtzee.circles import links
from yahtzee.circles.chunk import Chunk
from yahtzee.circles.devices import Everything
from yahtzee.circles.family import Family
from yahtzee.circles.standings import Standings, days_won
from yahtzee.library import merge
from yahtzee.library.save import Head
from yahtzee.library.settings import CHOICES
from yahtzee.link.envelope import seal
from yahtzee.link.packing import BASE
from yahtzee.stats.history import History


def read_old_people(text):
    """They are migrated once and for all."""
    device = _holding({"people": text})
    assert device.names() == device.open().names()


def read_person(text):
    """What opens can be shown, and taking it twice is as taking it once."""
    device = Device().take([("person:abc", text)])
    assert len(device.people.everyone) == 1
    assert merge.take(device.library, "person:abc", text) == merge.SAME


def read_deletion(text):
    device = Device().take([("deleted:abc", text)])
    assert device.contents() == device.take(device.items()).contents()


def read_lineup(text):
    lineup = _holding({"lineup": text}).library.lineup
    seats, rules = lineup.seats, lineup.rules
    lineup.seat(seats)
    assert (lineup.seats, lineup.rules) == (seats, rules)


def read_settings(text):
    settings = _holding({"settings": text}).library.settings
    assert all(settings[name] in CHOICES[name] for name in CHOICES if name != "Language")
    settings.choose("Theme", "dark")


def read_digest(text):
    """A damaged cache is no cache, and whatever is taken from one can be counted."""
    device = _holding({"game:k3x9q0m2b7za": read_data("frozen/save-3-ended.txt")})
    device.store.put("digest:k3x9q0m2b7za", text)
    history = History(device.library)
    list(history.steps())
    assert not history.unreadable


def sample_digest(_):
    device = _holding({"game:k3x9q0m2b7za": read_data("frozen/save-3-ended.txt")})
    return device.store.get("digest:k3x9q0m2b7za")


def read_head(text):
    assert Head("key", text).seats


def sample_later_save(game):
    save = Device().keep(named(game))
    save.is_sent, save.day, save.ended, save.played = True, DATE[:10], (DATE, ""), DATE
    save.past.note_deletion(True)
    save.past.set_undone(save.mark, True)
    return save.text()


def named(game, id_="abc"):
    return game.with_setup(game.setup.replace(id=id_))


def frozen(name):
    return lambda _: read_data(f"frozen/{name}.txt")


def _holding(texts):
    memory = Memory()
    memory.items = {"yahtzee:" + key: text for key, text in texts.items()}
    return Device(memory=memory)


def read_pass(body):
    """With a right checksum, as damage alone never gets past the envelope."""
    read = links.decode(seal(in_ascii(body), BASE - 3))
    assert links.decode(links.encode(read).replace(links.WARNING, "")).people == read.people


def read_family_page(text):
    """Whatever another member wrote can be counted."""
    device = Device()
    device.restore(read_data("frozen/backup-3.txt"))
    device.take([("family:abc:" + page, text) for page in ("about", "p00", "d2")])
    family = Family(device.library, "abc")
    standings = Standings(family)
    list(standings.steps())
    assert all(0 <= row.wins <= row.games for row in standings.rows("all"))
    assert all(count > 0 for _, count in days_won(family, DATE[:10]))


def read_chunk(text):
    rule = Everything(Device().library)
    for item in Chunk("head", text).items:
        key, _, body = item.partition("\n")
        rule.take(key, body)


PARSERS = (
    (read_pass, lambda _: read_data("frozen/family-link-1.txt").strip().replace("-", "")[6:-8]),
    (read_family_page, frozen("family-1")),
    (read_chunk, frozen("chunk-1")),
    (read_old_people, frozen("people-1")),
    (read_person, frozen("person-1")),
    (read_deletion, frozen("deleted-1")),
    (read_lineup, frozen("lineup-2")),
    (read_lineup, frozen("lineup-3")),
    (read_settings, frozen("settings-2-text")),
    (read_digest, sample_digest),
    (read_head, sample_later_save),
)
