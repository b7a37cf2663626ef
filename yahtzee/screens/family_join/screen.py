"""Founding a family, or joining the one of an invitation."""

from yahtzee.circles import joining
from yahtzee.circles.family import MOST_MEMBERS
from yahtzee.errors import Refusal
from yahtzee.i18n import isolate
from yahtzee.library.people import COLOURS, FACES
from yahtzee.library.seating import Look
from yahtzee.rules.names import check_name, tidy
from yahtzee.ui.circles import keeper_for
from yahtzee.ui.parts import avatar
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.links import Pass
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class FamilyJoinScreen(Screen):
    """No relay is contacted until someone says who they are."""

    name = "family_join"

    def __init__(self, app: "App", pass_: "Pass | None" = None) -> None:
        super().__init__(app)
        self._pass = pass_
        me = app.library.lineup.me
        self._typed = "" if app.people.is_unnamed(me.name) else me.name
        self._family_name = ""

    def title(self) -> str:
        return (self._pass and self._pass.name) or self.app.words("family.title")

    def view(self) -> "View":
        words, people = self.app.words, self._pass.people if self._pass else ()
        picks = [
            {
                "action": "i_am",
                "arg": at,
                "avatar": avatar(Look(int(colour) % COLOURS, int(face) % FACES)),
                "name": name,
                "picked": None,
                "place": "",
                "note": "",
            }
            for at, (_, colour, face, name) in enumerate(people)
        ]
        return {
            "host": picks[0]["avatar"] if picks else None,
            "asks": words("family.invites", name=isolate(people[0][3])) if people else "",
            "founding": not people,
            "typed": self._typed,
            "family_name": self._family_name,
            "people": picks[1:] + picks[:1],
        }

    def on_type(self, text: str) -> None:
        self._typed = text

    def on_type_family(self, text: str) -> None:
        self._family_name = text

    def on_enter_family(self) -> None:
        name = tidy(self._typed)
        try:
            check_name(name)
            check_name(tidy(self._family_name) or name)
            if self._pass and len(self._pass.people) >= MOST_MEMBERS:
                raise Refusal("too_many_members", limit=MOST_MEMBERS)
        except Refusal as refusal:
            self.app.refuse("family.refused", refusal)
            self.app.messages.focus = '#dialog [data-testid="name"]'
        else:
            self.tasks.start(self._enter(name, ()), "enter")

    def on_i_am(self, index: str) -> None:
        assert self._pass
        self.tasks.start(self._enter("", self._pass.people[int(index)]), "enter")

    async def _enter(self, name: str, member: tuple[str, ...]) -> None:
        app, library, keeper = self.app, self.app.library, await keeper_for(self.app)
        if not keeper:
            return
        person = joining.picked(library, member) if member else joining.called(library, name)
        if self._pass:
            joining.join(library, keeper, self._pass, person)
            id_ = self._pass.id
        else:
            id_ = (await joining.found(library, keeper, person, tidy(self._family_name))).id
        app.messages.failure = None
        app.host.ask("persist")
        while app.dialogs:
            app.close()
        app.refresh()
        app.open("family", id_)
