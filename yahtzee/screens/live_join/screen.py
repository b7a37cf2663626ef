"""Answering an invitation to a live game."""

from yahtzee.library.people import usual_look
from yahtzee.library.seating import Look
from yahtzee.live.invitation import people_of
from yahtzee.relays.addresses import short
from yahtzee.rules.names import tidy
from yahtzee.screens.live.rooms import rooms_of
from yahtzee.screens.live.seating import take_chair
from yahtzee.ui.parts import avatar
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.live.invitation import Invitation
    from yahtzee.live.session import Session
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class LiveJoinScreen(Screen):
    """No relay is contacted until a name is tapped."""

    name = "live_join"

    def __init__(self, app: "App", invitation: "Invitation") -> None:
        super().__init__(app)
        self._invitation = invitation
        self._listener = self._sit_down
        self._session: Session | None = None
        self._wanted: int | None = None
        self._typed = ""

    @staticmethod
    def begin(app: "App", invitation: "Invitation") -> None:
        """Ask who has come, unless this device is in that game already."""
        save = rooms_of(app).save_of(invitation.room.secret)
        app.messages.failure = None
        if save:
            app.play(save)
            return
        if isinstance(app.front, LiveJoinScreen):
            app.close()
        app.open("live_join", invitation)

    def closed(self) -> None:
        super().closed()
        if self._session:
            rooms_of(self.app).release(self._session, self._listener)

    def view(self) -> "View":
        people, session, words = self.app.people, self._session, self.app.words
        snapshot = session.snapshot if session else None
        state = self._state()
        return {
            "typed": self._typed,
            "seats": [
                {
                    "chair": chair,
                    "name": name,
                    "avatar": avatar(Look(*usual_look(name, people.is_unnamed(name)))),
                }
                for chair, name in (people_of(snapshot) if snapshot else self._invitation.people)
            ],
            "state": state,
            "status": words("live_join.is_" + state) if state else "",
            "relays": ", ".join([short(relay) for relay in self._invitation.room.relays]),
        }

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_sit(self, chair: str) -> None:
        self._wanted = int(chair)
        if not self._session:
            self._session = rooms_of(self.app).hold(self._invitation.room, self._listener)
        self._sit_down()

    def _state(self) -> str:
        session = self._session
        if not session or self._wanted is None:
            return ""
        if session.is_outdated:
            return "outdated"
        if session.has_read:
            return "missing"
        return "offline" if session.status == "offline" else "connecting"

    def _sit_down(self) -> None:
        """Only once the game has come, which says whether the chair is free."""
        session, index = self._session, self._wanted
        if session and session.has_read and session.snapshot and index is not None:
            self._wanted, chairs = None, session.snapshot.chairs
            if index < len(chairs) and chairs[index].is_a_person:
                take_chair(self.app, session, index, tidy(self._typed), self._play)

    def _play(self) -> None:
        assert self._session
        self.app.play(rooms_of(self.app).shelve(self._session))
