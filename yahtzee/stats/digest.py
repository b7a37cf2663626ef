"""What statistics need from one save, cached beside it: replaying every game takes too long."""

from yahtzee.errors import Refusal
from yahtzee.rules import match
from yahtzee.rules.dice import FACES
from yahtzee.saves.form import Form, checksum, write_form
from yahtzee.saves.save import Save
from yahtzee.saves.shelf import Shelf
from yahtzee.saves.store import DIGESTS, Store
from yahtzee.stats.result import Result, line_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Digest:
    """A save's results, and how often each face was rolled by our `people` and by `bots`."""

    def __init__(self, key: str, text: str) -> None:
        """Raises `ValueError` unless `text` is a digest."""
        form = Form("digest", text)
        self.key = key
        self.of = form.get("Of")
        self.date = form.get("Date")
        self.people = _read_counts(form.get("People"))
        self.bots = _read_counts(form.get("Bots"))
        self.results = [Result(key, line) for line in form.all("Sheet")]
        # A digest of version 1 has no such count, and is made again.
        if int(form.get("Sheets")) != len(self.results):
            raise ValueError(key)


class Digests:
    """The cache. A digest notes its save's checksum, so a stale one is made again."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._shelf = Shelf(store)

    def of(self, key: str) -> Digest:
        """The digest of a save. Raises `Refusal` if the save does not open."""
        try:
            digest = Digest(key, self._store.get(DIGESTS + key) or "")
            if self.is_current(digest):
                return digest
        except ValueError:
            pass
        text = digest_text(self._shelf.read(key))
        self._store.cache(DIGESTS + key, text)
        return Digest(key, text)

    def each(self, keys: list[str]) -> "Iterator[tuple[Digest | None, float]]":
        """The digest of each of those saves, or None if it does not open, with the progress."""
        for done, key in enumerate(keys):
            try:
                yield self.of(key), done / len(keys)
            except Refusal:
                yield None, done / len(keys)

    def is_current(self, digest: Digest) -> bool:
        """Whether the save is still what `digest` was made from."""
        return digest.of == checksum(self._shelf.text(digest.key) or "")


def digest_text(save: Save) -> str:
    """The digest of `save`. A stranger's game adds nothing, not even its bots' dice."""
    people, bots = [0] * len(FACES), [0] * len(FACES)
    lines = []
    games = match.games_of(save.game) if not all(seat.is_unknown for seat in save.seats) else ()
    for number, game in enumerate(games):
        players = game.setup.players
        seats = [save.seats[game.setup.seat_of(player)] for player in range(len(players))]
        # A second attempt would count the same dice twice.
        for turn in () if game.setup.retry else game.turns:
            by_bot = players[turn.player].level_in(turn.round)
            if by_bot or seats[turn.player].is_here:
                rolled = "".join(turn.rolls)
                for face in FACES:
                    (bots if by_bot else people)[face - 1] += rolled.count(str(face))
        lines += [
            line_of(game, number, player, seat, save.date_of(number))
            for player, seat in enumerate(seats)
            if game.over
        ]
    pairs = [("Of", checksum(save.stored)), ("Date", save.date), ("Sheets", str(len(lines)))]
    for key, counts in (("People", people), ("Bots", bots)):
        pairs.append((key, " ".join([str(count) for count in counts])))
    return write_form("digest", pairs + [("Sheet", line) for line in lines])


def _read_counts(text: str) -> list[int]:
    counts = [int(count) for count in text.split(" ")]
    if len(counts) != len(FACES):
        raise ValueError(text)
    return counts
