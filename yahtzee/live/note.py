"""What one device tells the others: its whole snapshot, and how it is. This is others' input."""

from yahtzee import link
from yahtzee.errors import Refusal
from yahtzee.library.form import Form, write_form
from yahtzee.live.chairs import read_count, read_token
from yahtzee.live.looks import read_looks, write_looks
from yahtzee.live.snapshot import Snapshot, read_snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.live.looks import Looks

# It has just come and would like an answer; it is at the table; it is not.
HELLO, HERE, GONE = "hello", "here", "gone"
REACTIONS = ("bravo", "smile", "wow", "sad")
# `static/js/relays.js` hands over nothing longer.
LONGEST_NOTE = 120_000
_FAREWELL = "Yahtzee farewell"


def write_note(
    sender: tuple[str, str, int], mood: str, reaction: str, snapshot: Snapshot, looks: "Looks"
) -> str:
    """`sender` is the device, an id for this run of its page, and the note's number in that run."""
    game = snapshot.game
    last = game.rolls[-1] if game.rolls else game.turns[-1].box if game.turns else ""
    pairs = [("From", "{} {} {}".format(*sender)), ("Mood", mood), ("Reaction", reaction)]
    pairs += [("Last", last)] + [("Look", line) for line in write_looks(looks)]
    pairs += [("Table", line) for line in snapshot.lines()]
    return write_form("note", pairs, snapshot.link)


def write_farewell(device: str, run: str) -> str:
    """What is posted for a page that closes at the table. It is written long before."""
    return f"{_FAREWELL} {device} {run}"


def read_farewell(text: str) -> tuple[str, str]:
    """The device and the run of a farewell. Both are "" for any other text."""
    fields = text[len(_FAREWELL) :].split() if text.startswith(_FAREWELL) else []
    return (fields[0], fields[1]) if len(fields) == 2 else ("", "")


class Note:
    """Raises `Refusal` if `text` is no note. Its game is read only when it is asked for."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_NOTE:
            raise Refusal("too_big", limit=LONGEST_NOTE // 1000)
        form = self._form = Form("note", text)
        device, run, number = (form.get("From").split(" ") + ["", ""])[:3]
        self.device, self.run, self.number = read_token(device), read_token(run), read_count(number)
        self.mood = form.get("Mood")
        self.reaction = form.get("Reaction") if form.get("Reaction") in REACTIONS else ""
        self.looks = read_looks(form.all("Look"))

    def carries(self, snapshot: Snapshot) -> bool:
        """Whether it says just that. Its game is not replayed."""
        return self._form.body == snapshot.link and self._form.all("Table") == snapshot.lines()

    def snapshot(self, known: Snapshot | None) -> Snapshot:
        """Its game is replayed under the rules: from `known`, if that is at most a move behind."""
        form, game = self._form, None
        if known and known.link == form.body:
            game = known.game
        elif known:
            try:
                game = known.game.play(form.get("Last"))
            except Refusal:
                game = None
            game = game if game and link.encode(game) == form.body else None
        return read_snapshot(form.all("Table"), game or link.decode(form.body))
