"""One person's practice: the day's puzzles, and the mistakes that are to come back.

Days are counted from 1970-01-01. A puzzle's code, a theme and a mark are opaque here.
"""

from yahtzee.errors import Refusal
from yahtzee.library.form import Form, count_in, write_form
from yahtzee.library.store import PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library import Library

#: Puzzles in a day, and the mark of each.
DAILY = 5
OPEN, MISSED, FOUND = "-", "0", "1"
#: The days that a mistake waits after each right answer in a row. One more, and it is learnt.
INTERVALS = (2, 5, 12)
# With these bounds, the text stays within what a form may hold.
_MOST_CARDS = 250
_MOST_TAKEN = 200
_LONGEST_WORD = 32


class Card:
    """A mistake: its right answers in a row, the day of its `last` answer, and when it is `due`."""

    def __init__(self, code: str, streak: int, last: int, due: int) -> None:
        self.code = code
        self.streak = streak
        self.last = last
        self.due = due

    @property
    def is_learnt(self) -> bool:
        """Whether it has stopped coming back."""
        return self.streak > len(INTERVALS)

    @property
    def rank(self) -> tuple[int, int, int]:
        """Of two copies, the later answer stands; of two on one day, the worse."""
        return self.last, -self.streak, -self.due


class Progress:
    """What `text` holds; nothing if it is None. Raises `Refusal` if it does not open.

    `marks` are those of the puzzles of `day`. `solved` counts the right answers on each device, and
    `drawn` the puzzles answered in each theme. `taken` has the day on which a game's mistakes, or a
    puzzle from a link, were counted, by their mark.
    """

    def __init__(self, kind: str = "practice", text: "str | None" = None) -> None:
        form = Form(kind, text)
        day, self.marks = _words(form.get("Day") or "0 " + OPEN * DAILY, 2)
        self.day = count_in(day)
        if len(self.marks) != DAILY or self.marks.strip(OPEN + MISSED + FOUND):
            raise Refusal("damaged_save")
        self.solved, self.drawn = _counts(form, "Right"), _counts(form, "Drawn")
        self.taken = _counts(form, "Taken")
        self.cards = {card.code: card for card in [_card(line) for line in form.all("Card")]}

    def text(self) -> str:
        """The progress as it is stored. If cards are too many, those that are learnt go first."""
        ranked = sorted([(not c.is_learnt, c.due, c.code) for c in self.cards.values()])
        cards = [self.cards[code] for _, _, code in ranked[-_MOST_CARDS:]]
        taken = sorted([(day, mark) for mark, day in self.taken.items()])[-_MOST_TAKEN:]
        pairs = [("Day", f"{self.day} {self.marks}")]
        for key, counts in (("Right", self.solved), ("Drawn", self.drawn)):
            pairs += [(key, f"{name} {counts[name]}") for name in sorted(counts)]
        pairs += [("Taken", f"{mark} {day}") for day, mark in taken]
        pairs += [("Card", f"{c.code} {c.streak} {c.last} {c.due}") for c in cards]
        return write_form("practice", pairs)

    def marks_on(self, day: int) -> str:
        """The mark of each puzzle of that day."""
        return self.marks if day == self.day else OPEN * DAILY

    def mark(self, day: int, level: int, mark: str) -> None:
        """Note the answer to a puzzle of the day. Of two answers, a miss stands."""
        marks = self.marks_on(day)
        if mark != OPEN and marks[level] != MISSED:
            self.day, self.marks = day, marks[:level] + mark + marks[level + 1 :]

    def due(self, day: int) -> "list[Card]":
        """The mistakes that have come back by that day, the longest due first."""
        due = [(c.due, c.code) for c in self.cards.values() if c.due <= day and not c.is_learnt]
        return [self.cards[code] for _, code in sorted(due)]

    def add(self, code: str, day: int) -> None:
        """Note a mistake made in a game. It is due at once."""
        self.cards.setdefault(code, Card(code, 0, 0, day))

    def answer(self, code: str, day: int, is_right: bool) -> None:
        """Note an answer to any puzzle. One that is missed comes back the next day."""
        card = self.cards.get(code)
        if not is_right:
            last = max(day, card.last) if card else day
            self.cards[code] = Card(code, 0, last, last + 1)
        elif card and card.due <= day and not card.is_learnt:
            due = day + INTERVALS[min(card.streak, len(INTERVALS) - 1)]
            self.cards[code] = Card(code, card.streak + 1, day, due)

    def join(self, other: "Progress") -> None:
        """Add what another copy knows. Neither the order nor a repetition matters."""
        for level, mark in enumerate(other.marks if other.day >= self.day else ""):
            self.mark(other.day, level, mark)
        for ours, theirs in zip(
            (self.solved, self.drawn, self.taken), (other.solved, other.drawn, other.taken)
        ):
            for name, count in theirs.items():
                ours[name] = max(count, ours.get(name, 0))
        for code, card in other.cards.items():
            if code not in self.cards or card.rank > self.cards[code].rank:
                self.cards[code] = card


class Practice:
    """The practice of the person with that id. It is read anew each time, as merges allow."""

    def __init__(self, library: "Library", who: str) -> None:
        self._library = library
        self.who = who

    def read(self) -> Progress:
        """Their progress, with that of anyone who turned out to be them."""
        progress, solved = Progress(), {}
        for id_ in self._library.people.get(self.who).ids:
            own = self._own(id_)
            progress.join(own)
            solved[id_] = sum(own.solved.values())
        progress.solved = solved
        return progress

    def write(self, progress: Progress, solved: int = 0) -> None:
        """Store what has changed since `read`, and that so many more puzzles were `solved` here.

        What came from someone merged stays theirs alone, so that the merge can be undone.
        """
        people = self._library.people
        self.who = self.who or people.guest(1).id
        id_, device = people.get(self.who).id, people.device_id
        before, own = self.read(), self._own(id_)
        if (progress.day, progress.marks) != (before.day, before.marks):
            own.day, own.marks = progress.day, progress.marks
        own.drawn.update({k: n for k, n in progress.drawn.items() if n != before.drawn.get(k)})
        own.taken.update({k: n for k, n in progress.taken.items() if k not in before.taken})
        for code, card in progress.cards.items():
            if code not in before.cards or card.rank != before.cards[code].rank:
                own.cards[code] = card
        if solved:
            own.solved[device] = own.solved.get(device, 0) + solved
        self._library.store.put(PRACTICE + id_, own.text())

    def _own(self, id_: str) -> Progress:
        return self._library.store.read(PRACTICE + id_, Progress)


def _counts(form: Form, key: str) -> dict[str, int]:
    return {name: count_in(count) for name, count in [_words(line, 2) for line in form.all(key)]}


def _card(line: str) -> Card:
    code, streak, last, due = _words(line, 4)
    return Card(code, count_in(streak), count_in(last), count_in(due))


def _words(line: str, count: int) -> "list[str]":
    words = line.split(" ")
    if len(words) != count or not all(0 < len(word) <= _LONGEST_WORD for word in words):
        raise Refusal("damaged_save")
    return words
