"""Finds two people who may be one, to ask about them."""

from yahtzee.library.order import in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yahtzee.library.people import People, Person


def lookalikes(people: "People", among: "Sequence[Person]" = ()) -> "tuple[Person, Person] | None":
    """Two namesakes of whom nobody has said whether they are one; one of them `among` those."""
    shared = [alike for alike in people.by_name().values() if len(alike) > 1]
    for alike in in_order(shared, lambda each: (each[0].since, each[0].id)):
        present = [person for person in alike if not person.is_removed]
        for at, other in enumerate(present):
            for one in present[:at]:
                is_known = _is_apart(people, one, other) or _is_apart(people, other, one)
                if not is_known and (not among or one in among or other in among):
                    return one, other
    return None


def _is_apart(people: "People", one: "Person", other: "Person") -> bool:
    return any(people.get(id_) is other for each in [one] + one.merged for id_ in each.apart)
