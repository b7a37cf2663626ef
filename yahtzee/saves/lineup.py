"""The players and rules on the first screen, remembered from one game to the next."""

from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.match import BOOKLET_TARGET
from yahtzee.rules.names import LONGEST_NAME, is_number, is_printable, squeeze
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.saves.seat import AWAY, HERE
from yahtzee.saves.store import Store

KINDS = (HERE, AWAY) + LEVELS
# With these bounds, even the longest match fits in one record.
MATCH_TARGETS = (2, 3, 4, 5, 6, 7)
MOST_MATCH_PLAYERS = 8


class Entrant:
    """One line of the list: a kind out of `KINDS`, and a name, or "" for the usual one.

    `number` tells namesakes apart, as a seat's does; None leaves that to their order.
    """

    def __init__(self, kind: str = HERE, name: str = "", number: int | None = None) -> None:
        self.kind = kind
        self.name = name
        self.number = number


class Lineup:
    """At least one entrant, the rules, whether to play a match, and the wins that one takes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        form = store.read_form("lineup")
        lines = [line.partition(" ") for line in form.all("Seat")[:MOST_PLAYERS]]
        self.entrants = [Entrant(kind, tidy(name)) for kind, _, name in lines if kind in KINDS]
        for entrant, number in zip(self.entrants, form.get("Numbers").split(" ")):
            entrant.number = int(number) if is_number(number, 3) else None
        self.is_match = form.get("Length") == "match"
        self.entrants = self.entrants or [Entrant()]
        self.rules = Rules(
            _one_of(DICE_SWITCH, form.get("Dice")), _one_of(JOKER_SWITCH, form.get("Joker"))
        )
        targets = {str(target): target for target in MATCH_TARGETS}
        self.target = targets.get(form.get("Match"), BOOKLET_TARGET)

    def remember(self) -> None:
        """Store the line-up."""
        numbers = ["-" if each.number is None else str(each.number) for each in self.entrants]
        pairs = [
            ("Dice", self.rules.dice),
            ("Joker", self.rules.joker),
            ("Match", str(self.target)),
            ("Length", "match" if self.is_match else ""),
            ("Numbers", " ".join(numbers) if set(numbers) - {"-", "1"} else ""),
        ]
        pairs += [("Seat", f"{each.kind} {tidy(each.name)}") for each in self.entrants]
        self._store.write_form("lineup", pairs)


def tidy(typed: str) -> str:
    """What was typed, as a name that a record takes; "" if nothing is left."""
    name = squeeze("".join([mark if is_printable(mark) else " " for mark in typed]))
    return squeeze(name[:LONGEST_NAME])


def _one_of(values: tuple[str, ...], value: str) -> str:
    return value if value in values else values[0]
