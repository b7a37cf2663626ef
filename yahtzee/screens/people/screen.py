"""Everyone who plays here, and their friends: names, looks, merging and removing."""

from yahtzee.i18n import isolate, phrase
from yahtzee.library.people import COLOURS, FACES
from yahtzee.library.seating import Look, look_of
from yahtzee.play.roster import rename
from yahtzee.rules.names import tidy
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import Namesakes, person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class PeopleScreen(Screen):
    """Given an id, it is there to edit that person; given two, to merge them.

    Nothing else ever makes one person of two. A new name counts once its field is left, so that
    half-typed ones are never theirs.
    """

    name = "people"

    def __init__(self, app: "App", *ids: str) -> None:
        super().__init__(app)
        self._given = ids
        self._namesakes = Namesakes(app)
        self.parts = (self._namesakes,)
        self._id = self._typed = self._name = ""
        # Those who are to be one, and how many games they have both sat in.
        self._merging: list[str] = []
        self._together = 0

    def opened(self) -> None:
        for id_ in self._given:
            (self.on_merge if len(self._given) > 1 else self.on_edit)(id_)

    def closed(self) -> None:
        super().closed()
        self._leave_person()

    def view(self) -> "View":
        app, words, merging = self.app, self.app.words, self._merging
        people = app.people.present
        about, question = words("people.about" if people else "people.none"), ""
        picks = [person_pick(app, each, "edit", each.id == self._id) for each in people]
        if len(merging) == 1:
            about, question = words("merge.about"), words("person.merge")
            picks = [person_pick(app, each, "merge") for each in people if each.id not in merging]
        elif merging:
            about, question = words("merge.about"), words("merge.choose")
            picks = [person_pick(app, app.people.get(id_), "keep") for id_ in merging]
        removed = [each for each in app.people.everyone if each.is_removed and not merging]
        return {
            "namesakes": None if merging or self._id else self._namesakes.view(),
            "about": about,
            "warning": words("merge.together", count=self._together) if self._together else "",
            "question": question,
            "people": picks,
            "person": self._person() if self._id else None,
            "has_removed": bool(removed),
            "removed": [person_pick(app, person, "bring_back") for person in removed],
        }

    def on_edit(self, id_: str) -> None:
        app = self.app
        self._leave_person()
        self._id, app.messages.focus = id_, ".person"
        self._typed = self._name = app.people.in_language(app.people.get(id_).name, app.words)

    def on_done(self) -> None:
        self._leave_person()
        self._merging, self._together = [], 0
        if self._given:
            self.app.close()

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_face(self, number: str) -> None:
        self.app.people.change(self.app.people.get(self._id).id, Face=number)

    def on_colour(self, number: str) -> None:
        self.app.people.change(self.app.people.get(self._id).id, Colour=number)

    def on_merge(self, id_: str) -> None:
        self._leave_person()
        self._merging.append(id_)
        games = [set(self.app.library.games.of(self.app.people.get(one))) for one in self._merging]
        self._together = len(games[0] & games[1]) if len(games) > 1 else 0

    def on_keep(self, id_: str) -> None:
        app, people = self.app, self.app.people
        kept = people.get(id_)
        # Another tab may have merged them meanwhile.
        for other in {people.get(each) for each in self._merging} - {kept}:
            people.merge(kept, other)
            text = phrase("merge.done", name=isolate(people.label(people.get(id_), app.words)))
            app.messages.offer_undo(text, lambda: self.on_separate(other.id))  # noqa: B023 - one
        self.on_done()

    def on_separate(self, id_: str) -> None:
        self.app.people.separate(id_)
        self.app.refresh()

    def on_remove(self) -> None:
        app, id_ = self.app, self._id
        self.on_done()
        name = isolate(app.people.label(app.people.get(id_), app.words))
        app.people.change(id_, Removed="yes")
        app.messages.offer_undo(
            phrase("person.removed", name=name), lambda: self.on_bring_back(id_)
        )

    def on_bring_back(self, id_: str) -> None:
        self.app.people.change(id_, Removed="")

    def _leave_person(self) -> None:
        if self._id and tidy(self._typed) not in ("", self._name):
            rename(self.app.library, self.app.people.get(self._id), tidy(self._typed))
        self._id = ""

    def _person(self) -> "View":
        app, person = self.app, self.app.people.get(self._id)
        faces = [Look(person.colour, face) for face in range(FACES)]
        colours = [Look(colour, person.face) for colour in range(COLOURS)]
        return {
            "id": person.id,
            "avatar": avatar(look_of(person)),
            "typed": self._typed,
            "name": self._name,
            "rows": [
                self._row("face", faces, person.face),
                self._row("colour", colours, person.colour),
            ],
            "has_others": len(app.people.present) > 1,
            "merged": [
                {"id": each.id, "text": app.words("person.merged", name=isolate(each.name))}
                for each in person.merged
            ],
        }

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
