"""The players of the game in play: their names, who plays each seat, and who joins or leaves."""

from yahtzee.i18n import isolate
from yahtzee.people import changes
from yahtzee.rules import match, roster
from yahtzee.rules.ids import next_edition
from yahtzee.rules.player import LEVELS, MOST_PLAYERS, Player
from yahtzee.rules.scoring import ROUNDS
from yahtzee.saves.lineup import MOST_MATCH_PLAYERS, Lineup, tidy
from yahtzee.saves.seat import AWAY, HERE, UNKNOWN, Seat, placed
from yahtzee.ui.parts import avatar, choices, name_of
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.people import Look
    from yahtzee.ui import View


class SeatsScreen(PlayScreen):
    """Bots wait while this is open. A seat can be taken back from one until it has filled a box."""

    name = "seats"

    def opened(self) -> None:
        self._newcomer = ""
        self.game_changed(None)

    def game_changed(self, change: object) -> None:
        # What each seat was called when the dialog opened, and what is typed for it since.
        self._names = self._seated_names()
        self._handles = self.app.people.handles(self._names, self.referee.save.seats)
        self._typed: dict[int, str] = {}
        self._edition = next_edition(self.game.setup.id)

    def closed(self) -> None:
        super().closed()
        self._settle_names()

    def view(self) -> "View":
        app, kinds = self.app, self.referee.way.kinds
        most = MOST_MATCH_PLAYERS if self.game.setup.match else MOST_PLAYERS
        handles = app.people.handles(self._seated_names(), self.referee.save.seats)
        seated = [app.people.of(handle) for handle in handles]
        joining = {
            "people": [person_pick(app, p, "join") for p in app.people.present if p not in seated],
            "typed": self._newcomer,
            "empty": not tidy(self._newcomer),
        }
        return {
            "about": app.words("seats.about" if len(kinds) > 1 else "seats.names"),
            "seats": [self._seat(index, look) for index, look in enumerate(app.looks(self.game))],
            "joining": joining if self._is_open() and len(handles) < most else None,
        }

    def on_rename(self, index: str, typed: str) -> None:
        """An empty field leaves the name that the seat had."""
        seat, names, seats = (
            self.game.setup.seat_of(int(index)),
            self._seated_names(),
            self.referee.save.seats,
        )
        self._typed[seat] = typed
        names[seat] = tidy(typed) or self._names[seat]
        if seats[seat].is_here:
            seats = placed(placed(seats, names, seat, UNKNOWN), names, seat, HERE)
        self.referee.recast(match.renamed(self.game, names, self._edition), seats)

    def on_kind(self, index_text: str, kind: str) -> None:
        index = int(index_text)
        player, seat = self.game.setup.players[index], self.referee.save.seat(index)
        if not player.bot and (kind in LEVELS or (kind == HERE and seat.is_away)):
            self._ask("bot" if kind in LEVELS else "here", index, lambda: self._give(index, kind))
        elif kind != UNKNOWN:
            self._give(index, kind)

    def on_leave(self, index: str) -> None:
        staying = [at for at in range(len(self.game.sheets)) if at != int(index)]
        self._ask("leave", int(index), lambda: self._reseat(staying))

    def on_type(self, typed: str) -> None:
        self._newcomer = typed

    def on_add(self) -> None:
        people, name, fold = self.app.people, tidy(self._newcomer), self.app.host.fold
        known = [
            p for p in people.present if fold(p.name) == fold(name) and p.name not in self._names
        ]
        if name:
            self._newcomer = ""
            self.on_join((known[0] if known else changes.add(people, name)).id)

    def on_join(self, person_id: str) -> None:
        person = self.app.people.of(person_id)
        seat = Seat(AWAY) if self.referee.way.is_remote else Seat(HERE, person.number)
        newcomer = Player(self.app.people.in_language(person.name, self.app.words))
        self._reseat(list(range(len(self.game.sheets))), (newcomer, seat))

    def _is_open(self) -> bool:
        return bool(self.referee.way.kinds) and roster.is_first_round(self.game)

    def _seated_names(self) -> list[str]:
        return [player.name for player in match.seated(self.game)]

    def _ask(self, topic: str, index: int, then: "Callable[[], None]") -> None:
        self.app.ask(topic, then, name=name_of(self.game, index))

    def _give(self, index: int, kind: str) -> None:
        if kind in LEVELS:
            self.referee.amend(index, bot=kind, bot_from=self.game.sheets[index].filled + 1)
        else:
            self.referee.amend(index, bot="", bot_from=1)
            self.referee.seat(index, kind)

    def _reseat(self, staying: list[int], *joining: tuple[Player, Seat]) -> None:
        self._settle_names()
        table = [(self.game.setup.players[at], self.referee.save.seats[at]) for at in staying]
        table += joining
        sources: list[int | None] = list(staying)
        game = roster.reseated(self.game, [p for p, _ in table], sources + [None] * len(joining))
        if game and self._is_open():
            self.referee.recast(game, tuple([seat for _, seat in table]))

    def _settle_names(self) -> None:
        """A corrected name is corrected in the line-up too, and its misspelling is nobody."""
        app, lineup = self.app, Lineup(self.app.store)
        changed = [
            each
            for each in zip(self._names, self._seated_names(), self._handles)
            if each[0] != each[1]
        ]
        app.people.meet_table(self.game, self.referee.save.seats)
        for old, new, handle in changed:
            if not app.shelf.holding(f"\nPlayer: {old}\n"):
                for entrant in [each for each in lineup.entrants if each.name == old]:
                    entrant.name, entrant.number = new, None
                    lineup.remember()
                changes.forget_if_unplayed(app.people, handle, app.shelf)

    def _seat(self, index: int, look: "Look") -> "View":
        game, words = self.game, self.app.words
        player, filled, seat = (
            game.setup.players[index],
            game.sheets[index].filled,
            game.setup.seat_of(index),
        )
        kind = player.bot or self.referee.save.seat(index).where
        kinds = self.referee.way.kinds if filled < ROUNDS or player.bot else (HERE, AWAY)
        options = [(value, words("kind." + value)) for value in kinds]
        if kind == UNKNOWN:
            options.insert(0, (UNKNOWN, words("seats.unknown")))
        return {
            "index": index,
            "avatar": avatar(look),
            "typed": self._typed.get(seat, player.name),
            "name": self._names[seat],
            "name_label": words("seats.name", number=index + 1),
            "kind": kind,
            "kinds": choices(options, kind),
            "has_kinds": len(self.referee.way.kinds) > 1,
            "kind_label": words("seats.kind", number=index + 1),
            "fixed": bool(player.bot) and filled >= player.bot_from,
            "may_leave": self._is_open() and len(game.sheets) > 1 + bool(game.setup.match),
            "leave_label": words("seats.leave", name=isolate(player.name)),
        }
