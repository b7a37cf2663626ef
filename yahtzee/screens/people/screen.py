"""Everyone who plays here, and their friends."""

from yahtzee.ui.picks import Namesakes, person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View


class PeopleScreen(Screen):
    """Asks about namesakes, and brings back those who were removed."""

    name = "people"

    def opened(self) -> None:
        self._namesakes = Namesakes(self.app)
        self.parts = (self._namesakes,)

    def view(self) -> "View":
        app = self.app
        removed = [person for person in app.people.everyone if person.is_removed]
        return {
            "namesakes": self._namesakes.view(),
            "about": app.words("people.about" if app.people.present else "people.none"),
            "people": [person_pick(app, person, "edit") for person in app.people.present],
            "has_removed": bool(removed),
            "removed": [person_pick(app, person, "bring_back") for person in removed],
        }

    def on_edit(self, id_: str) -> None:
        self.app.open("person", id_)

    def on_bring_back(self, id_: str) -> None:
        self.app.people.change(id_, Removed="")
