"""Everyone who plays here, and their friends."""

from yahtzee.i18n import isolate
from yahtzee.people import changes
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.persons import Person
    from yahtzee.ui import View


class PeopleScreen(Screen):
    """Offers to merge two whose names differ only by case or accents."""

    name = "people"

    def opened(self) -> None:
        self.tasks.start(self.work(changes.discover(self.app.people, self.app.shelf)))

    def view(self) -> "View":
        app, twins = self.app, self._twins()
        removed = [person for person in app.people.everyone if "removed" in person.flags]
        names = {"one": isolate(twins[0].name), "other": isolate(twins[1].name)} if twins else {}
        return {
            "twins": {"question": app.words("people.same", **names)} if twins else None,
            "about": app.words("people.about" if app.people.present else "people.none"),
            "people": [person_pick(app, person, "edit") for person in app.people.present],
            "has_removed": bool(removed),
            "removed": [person_pick(app, person, "bring_back") for person in removed],
        }

    def on_edit(self, person_id: str) -> None:
        self.app.open("person", person_id)

    def on_bring_back(self, person_id: str) -> None:
        self.app.people.of(person_id).flags.discard("removed")
        self.app.people.store()

    def on_join(self) -> None:
        twins = self._twins()
        if twins:
            changes.merge(self.app.people, *twins)

    def on_apart(self) -> None:
        twins = self._twins()
        if twins:
            twins[1].flags.add("apart")
            self.app.people.store()

    def _twins(self) -> "tuple[Person, Person] | None":
        return changes.lookalikes(self.app.people, self.app.host.fold)
