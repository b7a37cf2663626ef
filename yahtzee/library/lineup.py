"""Who plays next on this device, and by which rules."""

from yahtzee.errors import Refusal
from yahtzee.library.facts import Kept
from yahtzee.library.seat import HERE, Seat, read_seats, write_seats
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.match import BOOKLET_TARGET
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.rules.spelling import rules_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.library.people import People, Person
    from yahtzee.library.store import Store

# With these bounds, even the longest match on the booklet's sheet fits in one record.
MATCH_TARGETS = (2, 3, 4, 5, 6, 7)
MOST_MATCH_PLAYERS = 8


class Lineup(Kept):
    """Its facts are `Seats`, `Dice`, `Joker`, `Sheet`, `Length`, `Match`, `Me`, and `houses`'."""

    def __init__(self, store: "Store", people: "People") -> None:
        super().__init__(store, "lineup")
        self._people = people

    @property
    def seats(self) -> list[Seat]:
        """At least one seat."""
        try:
            seats = self.current(read_seats(self.read()["Seats"])[:MOST_PLAYERS])
        except Refusal:
            seats = []
        guest = Seat(HERE, self._people.first_guest.id or self.read()["Me"])
        return seats or self.current([guest]) or [Seat(HERE)]

    @property
    def rules(self) -> Rules:
        """Those of `Sheet`, or else the booklet's sheet with the two switches."""
        facts = self.read()
        dice, joker = _one_of(DICE_SWITCH, facts["Dice"]), _one_of(JOKER_SWITCH, facts["Joker"])
        try:
            return rules_in(facts["Sheet"] or f"Dice: {dice}\tJoker: {joker}")
        except Refusal:
            return Rules(dice, joker)

    @property
    def is_match(self) -> bool:
        return self.read()["Length"] == "match"

    @property
    def target(self) -> int:
        """The wins that a match takes."""
        targets = {str(target): target for target in MATCH_TARGETS}
        return targets.get(self.read()["Match"], BOOKLET_TARGET)

    @property
    def me(self) -> "Person":
        """Who plays alone here: whoever last did, or else the first of the line-up."""
        people = self._people
        for who in [self.read()["Me"]] + [seat.who for seat in self.seats if seat.is_here]:
            if people.knows(who) and not people.get(who).is_removed:
                return people.get(who)
        return people.first_guest

    def current(self, seats: "Sequence[Seat]") -> list[Seat]:
        """`seats`, less anyone who was removed. Two who were merged sit once."""
        people, found, seen = self._people, [], set()
        for seat in seats:
            person = people.get(seat.who) if seat.who else people.first_guest
            if seat.where in LEVELS:
                found.append(seat)
            elif not (person.is_removed or person.id in seen or seat.is_unknown):
                found.append(Seat(seat.where, person.id))
                seen.add(person.id)
        return found

    def seat(self, seats: list[Seat]) -> None:
        """Store those seats."""
        self.change(Seats=write_seats(seats))

    def play_by(self, rules: Rules) -> None:
        """Store those rules."""
        self.change(
            Dice=rules.dice, Joker=rules.joker, Sheet="" if rules.is_classic else rules.text
        )


def _one_of(values: tuple[str, ...], value: str) -> str:
    return value if value in values else values[0]
