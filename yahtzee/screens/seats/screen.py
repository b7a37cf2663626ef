"""The players of the game in play: their names, who plays each seat, and who joins or leaves."""

from yahtzee.i18n import isolate
from yahtzee.library.seat import AWAY, HERE, UNKNOWN
from yahtzee.play.roster import Roster
from yahtzee.rules.names import tidy
from yahtzee.rules.player import LEVELS
from yahtzee.ui.parts import avatar, name_of
from yahtzee.ui.picks import Namesakes, person_pick
from yahtzee.ui.screen import PlayScreen
from yahtzee.ui.switch import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.library.seating import Look
    from yahtzee.ui import View


class SeatsScreen(PlayScreen):
    """Bots wait while this is open. A seat can be taken back from one until it has filled a box.

    A tap on a name opens it: a name that is typed is then either a correction, or someone else's.
    """

    name = "seats"

    def opened(self) -> None:
        self._roster = Roster(self.referee, self.app.library, self.app.words)
        self._namesakes = Namesakes(self.app)
        self.parts = (self._namesakes,)
        self._newcomer = self._typed = ""
        self._open: int | None = None

    def came_to_front(self) -> None:
        self.referee.follow_names(self.app.words)

    def game_changed(self, change: object) -> None:
        self._open = None

    def view(self) -> "View":
        app, kinds = self.app, self.referee.way.kinds
        seated = [app.people.get(seat.who) for seat in self.referee.save.seats]
        joining = {
            "people": [person_pick(app, p, "join") for p in app.people.present if p not in seated],
            "typed": self._newcomer,
            "empty": not tidy(self._newcomer),
        }
        return {
            "about": app.words("seats.about" if len(kinds) > 1 else "seats.names"),
            "namesakes": self._namesakes.view(seated),
            "seats": [self._seat(index, look) for index, look in enumerate(app.looks(self.game))],
            "joining": joining if self._roster.has_room else None,
        }

    def on_edit(self, index: str) -> None:
        self._open = None if self._open == int(index) else int(index)
        self._typed = self.game.setup.players[int(index)].name
        self.app.messages.focus = "" if self._open is None else '#dialog [data-testid="name"]'

    def on_retype(self, typed: str) -> None:
        self._typed = typed

    def on_correct(self) -> None:
        if self._open is not None and self._is_retyped():
            self._roster.correct(self._open, tidy(self._typed))
        self._open = None

    def on_replace(self, id_: str = "") -> None:
        people = self.app.people
        if self._open is not None and (id_ or self._is_retyped()):
            person = people.get(id_) if id_ else people.called(self._typed)
            self._roster.replace(self._open, person)
        self._open = None

    def on_kind(self, index_text: str, kind: str) -> None:
        index, give = int(index_text), self._roster.give
        player, seat = self.game.setup.players[index], self.referee.save.seat(index)
        if not player.bot and (kind in LEVELS or (kind == HERE and seat.is_away)):
            self._ask("bot" if kind in LEVELS else "here", index, lambda: give(index, kind))
        elif kind != UNKNOWN:
            give(index, kind)

    def on_leave(self, index: str) -> None:
        self._ask("leave", int(index), lambda: self._roster.leave(int(index)))

    def on_type(self, typed: str) -> None:
        self._newcomer = typed

    def on_add(self) -> None:
        name, self._newcomer = tidy(self._newcomer), ""
        if name:
            self._roster.join(self.app.people.called(name, self.referee.save.seats))

    def on_join(self, id_: str) -> None:
        self._roster.join(self.app.people.get(id_))

    def _ask(self, topic: str, index: int, then: "Callable[[], None]") -> None:
        self.app.ask(topic, then, name=name_of(self.game, index))

    def _is_retyped(self) -> bool:
        return tidy(self._typed) not in ("", self.game.setup.players[self._open or 0].name)

    def _editor(self, index: int) -> "View":
        app, player = self.app, self.game.setup.players[index]
        sitter = app.people.get(self.referee.save.seat(index).who)
        others = [] if player.bot else [each for each in app.people.present if each is not sitter]
        return {
            "typed": self._typed,
            "name_label": app.words("seats.name", number=index + 1),
            "unchanged": not self._is_retyped(),
            "is_person": not player.bot,
            "has_people": bool(others),
            "people": [person_pick(app, person, "replace") for person in others],
        }

    def _seat(self, index: int, look: "Look") -> "View":
        game, words = self.game, self.app.words
        player, filled = game.setup.players[index], game.sheets[index].filled
        kind = player.bot or self.referee.save.seat(index).where
        kinds = (
            self.referee.way.kinds
            if filled < self.game.rules.rounds or player.bot
            else (HERE, AWAY)
        )
        options = [(value, words("kind." + value)) for value in kinds]
        if kind == UNKNOWN:
            options.insert(0, (UNKNOWN, words("seats.unknown")))
        return {
            "index": index,
            "avatar": avatar(look),
            "name": player.name,
            "is_open": index == self._open,
            "editor": self._editor(index) if index == self._open else None,
            "kind": kind,
            "kinds": choices(options, kind),
            "has_kinds": len(self.referee.way.kinds) > 1,
            "kind_label": words("seats.kind", number=index + 1),
            "fixed": bool(player.bot) and filled >= player.bot_from,
            "may_leave": self._roster.may_leave,
            "leave_label": words("seats.leave", name=isolate(player.name)),
        }
