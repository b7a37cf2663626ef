"""One person's practice: the day's puzzles, and the mistakes that are to come back.

Days are counted from 1970-01-01. A puzzle's code, a theme and a game's mark are opaque here.
"""

from yahtzee.errors import Refusal
from yahtzee.rules.names import is_number
from yahtzee.saves.form import Form, write_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.saves.store import Store

PRACTICE = "practice:"
#: Puzzles in a day, and the mark of each.
DAILY = 5
OPEN, MISSED, FOUND = "-", "0", "1"
#: The days that a mistake waits after each right answer in a row. One more, and it is learnt.
INTERVALS = (2, 5, 12)

# With these bounds, the text stays within what a form may hold.
_MOST_CARDS = 250
_MOST_GAMES = 100
_MOST_THEMES = 20
_LONGEST_WORD = 30
_LONGEST_NUMBER = 7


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


class Progress:
    """What `text` holds; nothing if it is None. Raises `Refusal` if it does not open.

    `marks` are those of the puzzles of `day`. `drawn` counts the puzzles answered in each theme,
    and `games` marks those whose mistakes have been taken. `cards` come oldest first.
    """

    def __init__(self, text: "str | None" = None) -> None:
        form = Form("practice", write_form("practice", ()) if text is None else text)
        self.solved = _number(form.get("Solved") or "0")
        # What the same person solved as other owners. It stays stored there.
        self.solved_apart = 0
        day, self.marks = _words(form.get("Day") or "0 " + OPEN * DAILY, 2)
        self.day = _number(day)
        if len(self.marks) != DAILY or self.marks.strip(OPEN + MISSED + FOUND):
            raise Refusal("damaged_save")
        pairs = [_words(line, 2) for line in form.all("Drawn")[:_MOST_THEMES]]
        self.drawn = {theme: _number(count) for theme, count in pairs}
        self.games = [_words(line, 1)[0] for line in form.all("Game")]
        self.cards = [_card(line) for line in form.all("Card")]

    def text(self) -> str:
        """The progress as it is stored. If cards are too many, those that are learnt go first."""
        excess = len(self.cards) - _MOST_CARDS
        dropped = [card for card in self.cards if card.is_learnt][: max(0, excess)]
        cards = [card for card in self.cards if card not in dropped][-_MOST_CARDS:]
        pairs = [("Solved", str(self.solved)), ("Day", f"{self.day} {self.marks}")]
        pairs += [("Drawn", f"{theme} {self.drawn[theme]}") for theme in sorted(self.drawn)]
        pairs += [("Game", mark) for mark in self.games[-_MOST_GAMES:]]
        pairs += [("Card", f"{c.code} {c.streak} {c.last} {c.due}") for c in cards]
        return write_form("practice", pairs)

    def marks_on(self, day: int) -> str:
        """The mark of each puzzle of that day."""
        return self.marks if day == self.day else OPEN * DAILY

    def mark(self, day: int, level: int, is_right: bool) -> None:
        """Note the first answer to a puzzle of the day."""
        marks = self.marks_on(day)
        if marks[level] == OPEN:
            self.day = day
            self.marks = marks[:level] + (FOUND if is_right else MISSED) + marks[level + 1 :]

    def card(self, code: str) -> "Card | None":
        """The card of that puzzle, if it has one."""
        found = [card for card in self.cards if card.code == code]
        return found[0] if found else None

    def due(self, day: int) -> "list[Card]":
        """The mistakes that have come back by that day."""
        return [card for card in self.cards if card.due <= day and not card.is_learnt]

    def add(self, code: str, day: int) -> None:
        """Note a mistake made in a game. It is due at once."""
        if not self.card(code):
            self.cards.append(Card(code, 0, 0, day))

    def answer(self, code: str, day: int, is_right: bool) -> None:
        """Note an answer to any puzzle. One that is missed comes back the next day."""
        self.solved += is_right
        if not is_right:
            self.add(code, day)
        card = self.card(code)
        if card and not is_right:
            card.streak, card.last, card.due = 0, day, day + 1
        elif card and card.due <= day and not card.is_learnt:
            card.due = day + INTERVALS[min(card.streak, len(INTERVALS) - 1)]
            card.streak, card.last = card.streak + 1, day

    def take_in(self, other: "Progress") -> None:
        """Add what another copy knows, its count apart. Taking it in again changes nothing."""
        for level, mark in enumerate(other.marks):
            if mark != OPEN and other.day >= self.day:
                self.mark(other.day, level, mark == FOUND)
        for theme, count in other.drawn.items():
            self.drawn[theme] = max(count, self.drawn.get(theme, 0))
        self.games += [mark for mark in other.games if mark not in self.games]
        places = {card.code: place for place, card in enumerate(self.cards)}
        for card in other.cards:
            if card.code not in places:
                self.cards.append(card)
            elif card.last > self.cards[places[card.code]].last:
                self.cards[places[card.code]] = card


def read_progress(store: "Store", owners: "Sequence[str]") -> Progress:
    """The progress of one person, who has practised as each of `owners`.

    People who are merged thus pool their practice. What is unreadable counts as blank.
    """
    progress = _read(store, owners[0])
    for owner in owners[1:]:
        other = _read(store, owner)
        progress.take_in(other)
        progress.solved_apart += other.solved
    return progress


def write_progress(store: "Store", owners: "Sequence[str]", progress: Progress) -> bool:
    """Store it, unless a newer version of the page wrote what is there. Says whether it did."""
    return store.put_form("practice", PRACTICE + owners[0], progress.text())


def restore_progress(store: "Store", owner: str, text: str) -> None:
    """Merge a backup's copy into what is stored for `owner`. Raises `Refusal`."""
    progress, other = _read(store, _words(owner, 1)[0]), Progress(text)
    progress.take_in(other)
    progress.solved = max(progress.solved, other.solved)
    write_progress(store, [owner], progress)


def _read(store: "Store", owner: str) -> Progress:
    try:
        return Progress(store.get(PRACTICE + owner))
    except Refusal:
        return Progress()


def _card(line: str) -> Card:
    code, streak, last, due = _words(line, 4)
    return Card(code, _number(streak), _number(last), _number(due))


def _words(line: str, count: int) -> "list[str]":
    words = line.split(" ")
    if len(words) != count or not all(0 < len(word) <= _LONGEST_WORD for word in words):
        raise Refusal("damaged_save")
    return words


def _number(text: str) -> int:
    if not is_number(text, _LONGEST_NUMBER):
        raise Refusal("damaged_save")
    return int(text)
