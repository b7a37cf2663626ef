"""One person: their name, colour and face; merging them with another; removing them."""

from yahtzee.i18n import isolate, phrase
from yahtzee.library.people import COLOURS, FACES
from yahtzee.library.seating import Look, look_of
from yahtzee.rules.names import tidy
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import Person
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class PersonScreen(Screen):
    """A new name counts once the dialog closes, so that half-typed ones are never theirs."""

    name = "person"

    def __init__(self, app: "App", person_id: str) -> None:
        super().__init__(app)
        self._id = person_id
        self._typed = self._name = app.people.in_language(self._person.name, app.words)

    @property
    def _person(self) -> "Person":
        return self.app.people.get(self._id)

    def title(self) -> str:
        return self.app.people.label(self._person, self.app.words)

    def closed(self) -> None:
        super().closed()
        self._settle_name()

    def view(self) -> "View":
        app, person = self.app, self._person
        faces = [Look(person.colour, face) for face in range(FACES)]
        colours = [Look(colour, person.face) for colour in range(COLOURS)]
        others = [
            person_pick(app, each, "merge") for each in app.people.present if each is not person
        ]
        return {
            "avatar": avatar(look_of(person)),
            "typed": self._typed,
            "name": self._name,
            "rows": [
                self._row("face", faces, person.face),
                self._row("colour", colours, person.colour),
            ],
            "has_others": bool(others),
            "others": others,
            "merged": [
                {"id": each.id, "text": app.words("person.merged", name=isolate(each.name))}
                for each in person.merged
            ],
        }

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_face(self, number: str) -> None:
        self.app.people.change(self._person.id, Face=number)

    def on_colour(self, number: str) -> None:
        self.app.people.change(self._person.id, Colour=number)

    def on_merge(self, other: str) -> None:
        self._settle_name()
        self.app.open("merge", self._person.id, other)

    def on_separate(self, id_: str) -> None:
        self.app.people.separate(id_)

    def on_remove(self) -> None:
        app, id_, name = self.app, self._person.id, isolate(self.title())
        app.people.change(id_, Removed="yes")
        app.close()
        app.messages.offer_undo(
            phrase("person.removed", name=name), lambda: app.people.change(id_, Removed="")
        )

    def _settle_name(self) -> None:
        if tidy(self._typed) not in ("", self._name):
            self._name = tidy(self._typed)
            self.app.people.rename(self._person, self._name)

    def _row(self, action: str, looks: list[Look], chosen: int) -> "View":
        words = self.app.words
        names = words(f"person.{action}s").split(", ")
        options = [
            {
                "action": action,
                "number": number,
                "chosen": number == chosen,
                "label": names[number],
                "avatar": avatar(look),
            }
            for number, look in enumerate(looks)
        ]
        return {"label": words("person." + action), "options": options}
