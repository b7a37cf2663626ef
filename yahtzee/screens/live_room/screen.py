"""The invitation to the live game in play, and who sits where."""

from yahtzee.i18n import isolate
from yahtzee.library import deletion
from yahtzee.live.invitation import encode, invitation_to
from yahtzee.live.room import read_live
from yahtzee.live.seating import Seating
from yahtzee.rules.names import tidy
from yahtzee.screens.live.view import presence, take_chair
from yahtzee.ui.parts import avatar, name_of, rules_name
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.sharing import Handout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.seating import Look
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_BOT = "family"
_TYPING_PAUSE = 1_500


class LiveRoomScreen(PlayScreen):
    """A name that is typed here is sent once it is confirmed, or when the dialog closes.

    That of a host who had none is sent at each pause too: the next step may be a guest's scan.
    """

    name = "live_room"
    is_tall = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        live = read_live(self.referee.save)
        assert live
        assert app.rooms
        self._rooms, self._listener = app.rooms, self._session_changed
        self._session = self._rooms.hold(live[0], self._listener)
        self._seating = Seating(self._rooms, self._session, app.words)
        # The table as the save has it, which a rematch elsewhere does not change under a finger.
        self._table = live[1]
        self._typed: dict[int, str] = {}
        self._sent: dict[int, str] = {}
        self._asks_name = self._is_unnamed_host()
        self._handout = Handout(self)
        self.parts = (self._handout,)
        self._invited: list[tuple[int, str]] | None = None

    def opened(self) -> None:
        self._invite()

    def closed(self) -> None:
        super().closed()
        self.on_settle_names()
        self._rooms.release(self._session, self._listener)

    def title(self) -> str:
        return super().title() if self._table.deal else self.app.words("friends.apart")

    def view(self) -> "View":
        words, session, table = self.app.words, self._session, self._table
        looks, ours = self.app.looks(table.game), table.held_by(session.device)
        people = [] if ours else invitation_to(session.room, table).people
        is_there = [table.deal or chair.device or chair.bot for chair in table.chairs]
        is_stuck = session.status in ("offline", "slow")
        return {
            "asks_name": self._asks_name and not table.deal,
            "typed": self._typed.get(0, ""),
            "unseated": not ours and bool(table.deal),
            "seats": [self._seat(chair, looks[table.player_of(chair)]) for chair in people],
            "status": words("live.about_offline" if is_stuck else "live.status_" + session.status),
            "state": session.status,
            "handout": self._handout.view(),
            "players": [self._player(at, look) for at, look in enumerate(looks) if is_there[at]],
            "privacy": {"relays": ""},
            "has_begun": bool(table.deal),
            "may_stop": bool(ours and table.deal) and not table.is_by_link(session.device),
            "is_by_link": table.is_by_link(session.device),
            "may_add": 0 in ours and self._seating.has_room,
            "rules": words("rules.in_play", rules=rules_name(table.game.rules, words)),
            "gathering": None if table.deal else self._gathering(0 in ours, looks),
        }

    def on_close(self) -> None:
        """Go to the game, past the menu that may have led here."""
        self.app.close()
        if self.app.front.name == "menu":
            self.app.close()

    def on_sit(self, chair: str) -> None:
        take_chair(self.app, self._seating, int(chair))

    def on_leave(self, chair: str) -> None:
        self._typed.pop(int(chair), None)
        self._seating.leave(int(chair))
        if not (self._table.deal or self._table.held_by(self._session.device)):
            key = self.referee.save.key
            self.app.go_home()
            deletion.delete(self.app.library.games, key)
            self.app.refresh()

    def on_rename(self, chair: str, typed: str) -> None:
        self._typed[int(chair)] = typed
        if self._asks_name:
            self.tasks.start(self._send_names_soon(), "names")

    def on_settle_names(self) -> None:
        self._send_names()
        self._typed, self._sent, self._asks_name = {}, {}, self._is_unnamed_host()

    def on_send(self) -> None:
        self.on_settle_names()
        self._handout.on_send()

    def on_copy(self) -> None:
        self.on_settle_names()
        self._handout.on_copy()

    def on_to_bot(self, chair: str) -> None:
        name = isolate(self._table.chairs[int(chair)].name)
        self.app.ask(
            "stand_in", lambda: self._seating.give_to_bot(int(chair), _BOT), True, name=name
        )

    def on_from_bot(self, chair: str) -> None:
        self._seating.take_from_bot(int(chair))

    def on_add_bot(self) -> None:
        self._seating.add_bot(_BOT)

    def on_begin(self) -> None:
        self.on_settle_names()
        self._seating.deal()

    def on_stop(self) -> None:
        def stop() -> None:
            self._seating.go_by_link(True)
            self.on_close()

        self.app.ask("stop_live", stop, stands=True)

    def on_live(self) -> None:
        self._seating.go_by_link(False)

    def _is_unnamed_host(self) -> bool:
        table = self._table
        is_host = not table.deal and 0 in table.held_by(self._session.device)
        return is_host and self.app.people.is_unnamed(table.chairs[0].name)

    def _send_names(self) -> None:
        for index, typed in list(self._typed.items()):
            name = tidy(typed)
            is_new = name not in ("", self._table.chairs[index].name, self._sent.get(index))
            if is_new and index in self._seating.snapshot.held_by(self._session.device):
                self._sent[index] = name
                self._seating.rename(index, name)

    async def _send_names_soon(self) -> None:
        await self.app.host.sleep(_TYPING_PAUSE)
        self._send_names()

    def _session_changed(self) -> None:
        """A rematch has another table, which waits for the dialogs to close."""
        live = read_live(self.referee.save)
        if live:
            self._table = live[1]
            self._invite()
        elif self.app.front is self:
            self.app.close()

    def _invite(self) -> None:
        """The code changes only with our own seats: someone may be scanning it."""
        session, table = self._session, self._table
        ours = [(at, table.chairs[at].name) for at in table.held_by(session.device)]
        if ours != self._invited:
            self._invited = ours
            invitation, looks = (
                invitation_to(session.room, table, session.device),
                session.own_looks,
            )
            invitation.looks = {name: looks[name] for _, name in ours[:1] if name in looks}
            fragment = encode(invitation)
            is_guest = not table.deal and 0 not in table.held_by(session.device)
            self._handout.offer(fragment, self.app.words("live_room.message"), not is_guest)

    def _gathering(self, is_host: bool, looks: "list[Look]") -> "View":
        game, words, chairs = self._table.game, self.app.words, self._table.chairs
        there = [at for at, chair in enumerate(chairs) if chair.device or chair.bot]
        is_ready = len([chair for chair in chairs if chair.device]) > 1
        names = words.listing([name_of(game, at) for at in there])
        return {
            "faces": [avatar(looks[at]) for at in there],
            "who": names if is_host else words("live_room.waiting", name=name_of(game, 0)),
            "is_host": is_host,
            "is_ready": is_ready,
            "begin": words("live_room.begin" if is_ready else "live_room.begin_alone"),
        }

    def _seat(self, index: int, look: "Look") -> "View":
        chair = self._table.chairs[index]
        return {
            "chair": index,
            "name": chair.name,
            "avatar": avatar(look),
            "taken": bool(chair.holder),
        }

    def _player(self, at: int, look: "Look") -> "View":
        table, words = self._table, self.app.words
        index, player, game = table.chair_of(at), table.game.setup.players[at], table.game
        chair, ours = table.chairs[index], table.held_by(self._session.device)
        state = "bot" if player.bot else presence(chair, self._session)
        is_idle = bool(ours and table.deal) and state in ("free", "absent", "link")
        has_field = state == "here" and not (self._asks_name and not index)
        may_leave = state == "here" if table.deal else index > 0 and (index in ours or 0 in ours)
        return {
            "chair": index,
            "avatar": avatar(look),
            "name": chair.name,
            "typed": self._typed.get(index, chair.name),
            "name_label": words("seats.name", number=at + 1),
            "ours": has_field,
            "renamed": has_field and index in self._typed,
            "theirs": not has_field,
            "state": state,
            "about": words("live.is_" + state),
            "may_sit": is_idle,
            "may_leave": may_leave and not game.over,
            "leave": words("live_room.leave" if index in ours else "question.leave_yes"),
            "to_bot": is_idle and not game.over,
            "from_bot": state == "bot" and chair.is_a_person and not game.over,
        }
