"""The invitation to the live game in play, and who sits where."""

from yahtzee.i18n import isolate, phrase
from yahtzee.live import invitation
from yahtzee.live.room import read_live
from yahtzee.rules.names import tidy
from yahtzee.screens.live.rooms import rooms_of
from yahtzee.screens.live.seating import take_chair
from yahtzee.screens.live.view import presence
from yahtzee.ui.parts import avatar
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.sharing import copy, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.seating import Look
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.ui import View

_STAND_IN = "family"


class LiveRoomScreen(PlayScreen):
    """A name that is typed here is sent once it is confirmed, or when the dialog closes."""

    name = "live_room"
    is_tall = True

    def opened(self) -> None:
        live = read_live(self.referee.save)
        assert live
        self._rooms = rooms_of(self.app)
        self._listener = self._session_changed
        self._session = self._rooms.hold(live[0], self._listener)
        self._typed: dict[int, str] = {}
        self._code = ""
        fragment = invitation.encode(invitation.Invitation(live[0], invitation.people_of(live[1])))
        self._link = self.app.host.address() + "#" + fragment
        self.tasks.start(self._draw_code())

    def on_close(self) -> None:
        """Go to the game, past the menu that may have led here."""
        self.app.close()
        if self.app.front.name == "menu":
            self.app.close()

    def closed(self) -> None:
        super().closed()
        self.on_settle_names()
        self._rooms.release(self._session, self._listener)

    def view(self) -> "View":
        app, session, snapshot = self.app, self._session, self._snapshot
        looks = app.looks(snapshot.game)
        is_seated = any(chair.device == session.device for chair in snapshot.chairs)
        return {
            "unseated": not is_seated,
            "seats": [
                {"chair": chair, "name": name, "avatar": avatar(looks[snapshot.player_of(chair)])}
                for chair, name in ([] if is_seated else invitation.people_of(snapshot))
            ],
            "status": app.words("live.about_" + session.status),
            "state": session.status,
            "code": {"image": self._code} if self._code else None,
            "link": self._link,
            "can_share": app.host.has("share"),
            "players": [self._player(at, look, is_seated) for at, look in enumerate(looks)],
        }

    def on_sit(self, chair: str) -> None:
        take_chair(self.app, self._session, int(chair))

    def on_rename(self, chair: str, typed: str) -> None:
        self._typed[int(chair)] = typed

    def on_settle_names(self) -> None:
        typed, self._typed = self._typed, {}
        for index, name in typed.items():
            chair = self._snapshot.chairs[index]
            if chair.device == self._session.device and tidy(name) not in ("", chair.name):
                self._change(self._snapshot.with_chair(index, name=tidy(name)))

    def on_to_bot(self, chair: str) -> None:
        name = isolate(self._snapshot.chairs[int(chair)].name)

        def hand_over() -> None:
            self._change(self._snapshot.with_bot(int(chair), _STAND_IN))

        self.app.ask("stand_in", hand_over, stands=True, name=name)

    def on_from_bot(self, chair: str) -> None:
        self._change(self._snapshot.with_chair(int(chair), bot="", deal=0, since=0))

    def on_send(self) -> None:
        self.tasks.start(share(self.app, self.app.words("live_room.message"), self._link))

    def on_copy(self) -> None:
        self.tasks.start(copy(self.app, self._link))

    def on_stop(self) -> None:
        def stop() -> None:
            self.referee.follow_room(self.game, self.referee.save.seats, ())
            self.app.play(self.referee.save)

        self.app.ask("stop_live", stop, stands=True)

    @property
    def _snapshot(self) -> "Snapshot":
        assert self._session.snapshot
        return self._session.snapshot

    def _change(self, snapshot: "Snapshot") -> None:
        self._rooms.change(self._session, snapshot)

    def _session_changed(self) -> None:
        """A rematch has another table, which waits for the dialogs to close."""
        if not self.referee.save.live and self.app.front is self:
            self.app.close()

    def _player(self, at: int, look: "Look", is_seated: bool) -> "View":
        snapshot, words = self._snapshot, self.app.words
        index, player = snapshot.chair_of(at), snapshot.game.setup.players[at]
        chair, filled = snapshot.chairs[index], snapshot.game.sheets[at].filled
        state = "bot" if player.bot else presence(chair, self._session)
        return {
            "chair": index,
            "avatar": avatar(look),
            "name": chair.name,
            "typed": self._typed.get(index, chair.name),
            "name_label": words("seats.name", number=at + 1),
            "ours": state == "here",
            "renamed": state == "here" and index in self._typed,
            "theirs": state != "here",
            "state": state,
            "about": words("live.is_" + state),
            "may_sit": is_seated and state in ("free", "absent"),
            "to_bot": is_seated and state in ("free", "absent") and filled < self.game.rules.rounds,
            "from_bot": state == "bot" and chair.is_a_person and filled < player.bot_from,
        }

    async def _draw_code(self) -> None:
        self._code = await self.app.host.make_qr(self._link)
        if not self._code:
            self.app.messages.tell(phrase("failed.code"))
