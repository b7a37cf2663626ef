"""One person: their name, colour and face; merging them with another; removing them."""

from yahtzee.i18n import isolate, phrase
from yahtzee.people import Look, changes
from yahtzee.saves.lineup import tidy
from yahtzee.saves.persons import COLOURS, FACES
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.persons import Person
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
        return self.app.people.of(self._id)

    def title(self) -> str:
        return self.app.people.label(self._person, self.app.words)

    def closed(self) -> None:
        super().closed()
        if tidy(self._typed) not in ("", self._name):
            changes.rename(self.app.people, self._person, tidy(self._typed))

    def view(self) -> "View":
        app, person = self.app, self._person
        faces = [Look(person.colour, str(face)) for face in range(FACES)]
        colours = [Look(colour, str(person.face)) for colour in range(COLOURS)]
        others = [
            person_pick(app, each, "merge") for each in app.people.present if each is not person
        ]
        return {
            "avatar": avatar(app.people.look(person)),
            "typed": self._typed,
            "name": self._name,
            "rows": [
                self._row("face", faces, person.face),
                self._row("colour", colours, person.colour),
            ],
            "has_others": bool(others),
            "others": others,
        }

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_face(self, number: str) -> None:
        self._person.face = int(number)
        self.app.people.store()

    def on_colour(self, number: str) -> None:
        self._person.colour = int(number)
        self.app.people.store()

    def on_merge(self, other_id: str) -> None:
        app = self.app

        def merge() -> None:
            kept, other = app.people.of(other_id), self._person
            if kept is not other:
                changes.merge(app.people, kept, other)
            self._typed = ""
            app.close()

        other = isolate(app.people.label(app.people.of(other_id), app.words))
        app.ask("merge", merge, one=isolate(self.title()), other=other)

    def on_remove(self) -> None:
        app, name = self.app, isolate(self.title())

        def undo() -> None:
            self._person.flags.discard("removed")
            app.people.store()

        self._person.flags.add("removed")
        app.people.store()
        app.close()
        app.messages.offer_undo(phrase("person.removed", name=name), undo)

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
