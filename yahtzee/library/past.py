"""What was taken back of a game: deletions and undone boxes. No old copy may bring those back.

Each save of the game carries its past. Once no save is left, the past is stored by itself.
"""

from yahtzee.library.form import Form, count_in

# Twice the boxes of the largest game. A past is cut there, so that its save always opens.
_MOST_UNDONE = 2_600


class Past:
    """Raises `Refusal` if `form` is damaged.

    `deletions` counts those of the game once it was played out, then those of it unfinished.
    `undone` counts, for the checksum of a game's moves, how often its last box was taken back or
    written again: an odd count means that it is undone. `tried` has the people who have seen the
    dice of a challenge that was deleted.
    """

    def __init__(self, form: Form | None = None) -> None:
        self.deletions = (0, 0)
        self.undone: dict[str, int] = {}
        self.tried: list[str] = []
        if form:
            if form.get("Deleted"):
                ended, _, begun = form.get("Deleted").partition(" ")
                self.deletions = (count_in(ended), count_in(begun))
            for counted in form.get("Undone").split():
                mark, _, count = counted.partition("=")
                self.undone[mark] = count_in(count)
            self.tried = form.get("Tried").split()

    def join(self, other: "Past") -> None:
        """Take in all that `other` knows."""
        self.deletions = max(self.deletions, other.deletions)
        for mark, count in other.undone.items():
            self.undone[mark] = max(count, self.undone.get(mark, 0))
        self.tried = sorted(set(self.tried + other.tried))

    def note_deletion(self, was_played_out: bool) -> None:
        ended, begun = self.deletions
        self.deletions = (ended + 1, 0) if was_played_out else (ended, begun + 1)

    def spares(self, copy: "Past", is_played_out: bool) -> bool:
        """Whether a copy with that past outlives these deletions.

        Whoever deletes an unfinished game does not mean the end that it has had elsewhere.
        """
        counted = 1 if is_played_out else 2
        return copy.deletions[:counted] >= self.deletions[:counted]

    def is_undone(self, mark: str) -> bool:
        return self.undone.get(mark, 0) % 2 == 1

    def set_undone(self, mark: str, is_undone: bool) -> None:
        if is_undone != self.is_undone(mark):
            self.undone[mark] = self.undone.get(mark, 0) + 1

    def pairs(self) -> list[tuple[str, str]]:
        """The lines of a form."""
        marks = sorted(self.undone)[:_MOST_UNDONE]
        return [
            ("Deleted", "{} {}".format(*self.deletions) if any(self.deletions) else ""),
            ("Undone", " ".join([f"{mark}={self.undone[mark]}" for mark in marks])),
            ("Tried", " ".join(self.tried)),
        ]
