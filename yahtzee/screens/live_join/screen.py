"""Answering an invitation to a live game."""

from yahtzee.i18n import isolate, phrase
from yahtzee.library.people import usual_look
from yahtzee.library.seating import Look, look_of
from yahtzee.live.seating import Joining
from yahtzee.play.roster import rename
from yahtzee.relays.addresses import distinct, short
from yahtzee.rules.names import tidy
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen
from yahtzee.ui.sharing import relays_in_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import Person
    from yahtzee.live.invitation import Invitation
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Anyone else is found by typing their name.
_PEOPLE_SHOWN = 12


class LiveJoinScreen(Screen):
    """No relay is contacted until a seat is tapped, and none at all by someone who wants none."""

    name = "live_join"

    def __init__(self, app: "App", joining: Joining) -> None:
        super().__init__(app)
        self._joining = joining
        self._relays = joining.invitation.room.relays
        self._looks = joining.invitation.looks
        self._person = app.library.lineup.me
        self._typed = self._refusal = ""
        self._by_link = False

    @staticmethod
    def begin(app: "App", invitation: "Invitation") -> None:
        """Ask who has come, unless this device is in that game already."""
        app.front.tasks.start(_answer(app, invitation), "door")

    def opened(self) -> None:
        self.tasks.start(self._list_relays())

    def view(self) -> "View":
        app, words, invitation = self.app, self.app.words, self._joining.invitation
        chairs, state = invitation.chairs, self._state()
        asker = chairs[invitation.asker].name if invitation.asker >= 0 else ""
        here = [each for each in app.people.here if not app.people.is_unnamed(each.name)]
        is_unnamed = any(app.people.is_unnamed(chairs[at].name) for at in invitation.people)
        who = {
            "people": [
                person_pick(app, p, "pick", self._is_picked(p)) for p in here[:_PEOPLE_SHOWN]
            ],
            "has_people": bool(here),
            "asks": words("challenge.someone_else" if here else "challenge.name"),
            "typed": self._typed,
        }
        return {
            "asker": self._avatar(asker) if asker else None,
            "headline": words("claim.from", name=isolate(asker)) if asker else words("claim.title"),
            "who": who if invitation.is_open or is_unnamed else None,
            "is_open": invitation.is_open,
            "has_seats": not invitation.is_open,
            "seats": [self._seat(at) for at in invitation.people if not invitation.is_open],
            "state": state,
            "status": words("live_join.is_" + state) if state else "",
            "has_game": invitation.snapshot is not None and not invitation.is_open,
            "by_link": self._by_link,
            "privacy": None if self._by_link else {"relays": ", ".join(map(short, self._relays))},
        }

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_pick(self, id_: str) -> None:
        self._person, self._typed = self.app.people.get(id_), ""

    def on_by_link(self) -> None:
        self._by_link = not self._by_link

    def on_sit(self, chair: str = "") -> None:
        self.tasks.start(self._sit(int(chair) if chair else None), "sit")

    def _is_picked(self, person: "Person") -> bool:
        return person.id == self._person.id and not tidy(self._typed)

    def _avatar(self, name: str) -> "View":
        people = self.app.people
        known = [] if people.is_unnamed(name) else people.namesakes(name)
        if name in self._looks and not (known and known[0].is_here):
            return avatar(Look(*self._looks[name]))
        return avatar(
            look_of(known[0]) if known else Look(*usual_look(name, people.is_unnamed(name)))
        )

    def _seat(self, index: int) -> "View":
        chair = self._joining.invitation.chairs[index]
        name = chair.name
        return {
            "chair": index,
            "name": name,
            "avatar": self._avatar(name),
            "taken": bool(chair.holder),
        }

    def _state(self) -> str:
        session = self._joining.session
        if not session:
            return self._refusal
        if session.is_outdated:
            return "outdated"
        if session.has_read:
            return "connecting" if session.snapshot else "missing"
        return "offline" if session.status == "offline" else "connecting"

    def _who(self) -> "Person":
        """A name that is typed goes to whoever plays here, if they have none yet."""
        people, name, person = self.app.people, tidy(self._typed), self._person
        known = [each for each in people.namesakes(name) if each.is_here] if name else [person]
        if not known and person.id and people.is_unnamed(person.name):
            rename(self.app.library, person, name)
            return people.get(person.id)
        return known[0] if known else people.called(name)

    async def _sit(self, index: int | None, insists: bool = False) -> None:
        app, joining = self.app, self._joining
        save = await joining.take_seat(index, self._who(), insists, self._by_link)
        if save:
            app.watch.games_added()
            app.play(save)
        elif index is None or index not in joining.invitation.people:
            self._refusal = "full" if joining.invitation.is_open else "begun"
        else:
            name = isolate(joining.invitation.chairs[index].name)
            app.ask(
                "move", lambda: self.tasks.start(self._sit(index, True), "sit"), True, name=name
            )

    async def _list_relays(self) -> None:
        """A device uses its own relays too."""
        self._relays = distinct(self._relays + (await relays_in_use(self.app) or []))


async def _answer(app: "App", invitation: "Invitation") -> None:
    rooms, room = await app.live(), invitation.room
    joining, known = Joining(rooms, invitation, app.words), rooms.keeper.save_of(room.secret)
    seen = known.game if known else None
    if known and invitation.snapshot:
        rooms.take(room, invitation.snapshot)
    save = rooms.keeper.save_of(room.secret) or await joining.keep_seats()
    if not save:
        if isinstance(app.front, LiveJoinScreen):
            app.close()
        app.open("live_join", joining)
        return
    app.play(save)
    if not invitation.snapshot:
        if rooms.status_of(room.secret) == "link":
            app.open("live_room")
    elif seen and seen.setup.id == save.game.setup.id:
        if save.game.moves == seen.moves:
            app.messages.tell(phrase("arrival.same"))
        elif len(save.game.turns) > len(seen.turns):
            app.base.show_news(len(seen.turns))
