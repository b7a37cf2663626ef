"""Points in hand and a fourth roll, so that a child can win. Each stays with its person."""

from yahtzee.library.seating import look_of
from yahtzee.rules.dice import ROLLS
from yahtzee.rules.player import LEVELS, MOST_IN_HAND
from yahtzee.stats.handicap import STEP, Levels
from yahtzee.ui.parts import avatar
from yahtzee.ui.screen import Screen
from yahtzee.ui.switch import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import Person
    from yahtzee.library.seat import Seat
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class HandicapScreen(Screen):
    """For the people in those `seats` of a line-up."""

    name = "handicap"
    is_tall = True

    def __init__(self, app: "App", seats: "list[Seat]") -> None:
        super().__init__(app)
        self._ids = [s.who or app.people.guest(1).id for s in seats if s.where not in LEVELS]
        self._bots = [seat.where for seat in seats if seat.where in LEVELS]
        self._levels = Levels(app.library, app.library.lineup.rules)

    def opened(self) -> None:
        people = [self.app.people.get(id_) for id_ in self._ids]
        self.tasks.start(self.work(self._levels.read(people)), "read")

    def view(self) -> "View":
        people = [self.app.people.get(id_) for id_ in self._ids]
        return {"people": [self._person(person, people) for person in people]}

    def on_in_hand(self, choice: str) -> None:
        id_, _, points = choice.partition(" ")
        self.app.people.change(id_, Hand=points if int(points) else "")

    def on_rolls(self, choice: str) -> None:
        id_, _, rolls = choice.partition(" ")
        self.app.people.change(id_, Roll="yes" if int(rolls) > ROLLS else "")

    def _person(self, person: "Person", people: "list[Person]") -> "View":
        words, others = self.app.words, [each for each in people if each is not person]
        is_read = self.progress is None
        points = self._levels.suggestion(person, others, self._bots) if is_read else None
        rolls = [(f"{person.id} {count}", str(count)) for count in (ROLLS, ROLLS + 1)]
        chosen = choices(rolls, f"{person.id} {person.rolls}")
        return {
            "avatar": avatar(look_of(person)),
            "name": self.app.people.label(person, words),
            "in_hand": f"+{person.in_hand}" if person.in_hand else "0",
            "fewer": f"{person.id} {max(0, person.in_hand - STEP)}",
            "more": f"{person.id} {min(MOST_IN_HAND, person.in_hand + STEP)}",
            "at_least": not person.in_hand,
            "at_most": person.in_hand == MOST_IN_HAND,
            "unknown": is_read and points is None,
            "is_due": points not in (None, person.in_hand),
            "suggested": f"{person.id} {points or 0}",
            "suggestion": words(
                "handicap.suggested", points=words.number(points or 0, signed=True)
            ),
            "rolls": switch(words("handicap.rolls"), "", "rolls", chosen),
        }
