"""The first screen: who plays, by which rules, and at what."""

from yahtzee.play.new_game import deal
from yahtzee.rules import AMERICAN, BOOKLET, Rules
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.saves.lineup import Lineup, Seat
from yahtzee.screens.home.view import home_view
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class Home(Screen):
    """`save` is the game that was last on the table, which it offers to resume."""

    name = "home"

    def __init__(self, app: "App", save: "Save | None" = None) -> None:
        super().__init__(app)
        self.save = save
        self.lineup = Lineup(app.store)

    def view(self) -> "View":
        return home_view(self)

    def came_to_front(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        shelf, save = self.app.shelf, self.save
        if self.lineup.is_stale:
            self.lineup = Lineup(self.app.store)
        if save and shelf.text(save.key) != save.stored:
            found = shelf.readable([save.key])
            self.save = found[0] if found else None

    def on_language(self) -> None:
        self.app.choose("Language", "en" if self.app.words.language == "fr" else "fr")

    def on_start(self) -> None:
        self.lineup.remember()
        self.app.play(deal(self.app, self.lineup.seats, self.lineup.rules))

    def on_resume(self) -> None:
        self.storage_changed()
        if self.save:
            self.app.play(self.save)

    def on_add(self, kind: str) -> None:
        seats = self.lineup.seats
        if len(seats) < MOST_PLAYERS:
            seats.append(Seat(kind))
            self.lineup.remember()
            if kind not in LEVELS:
                self.app.messages.focus = f"#name-{len(seats) - 1}"

    def on_remove(self, line: str) -> None:
        del self.lineup.seats[int(line)]
        self.lineup.seats = self.lineup.seats or [Seat()]
        self.lineup.remember()

    def on_raise(self, line: str) -> None:
        seats = self.lineup.seats
        above = max(int(line) - 1, 0)
        seats.insert(above, seats.pop(int(line)))
        self.lineup.remember()
        self.app.messages.focus = f'[data-action="raise"][data-arg="{max(above, 1)}"]'

    def on_name(self, line: str, typed: str) -> None:
        self.lineup.seats[int(line)].name = typed
        self.lineup.remember()

    def on_kind(self, line: str, kind: str) -> None:
        self.lineup.seats[int(line)].kind = kind
        self.lineup.remember()

    def on_rule(self, value: str) -> None:
        rules = self.lineup.rules
        if value in ("booklet", "american"):
            self.lineup.rules = BOOKLET if value == "booklet" else AMERICAN
        elif value in ("locked", "unlocked"):
            self.lineup.rules = Rules(value, rules.joker)
        else:
            self.lineup.rules = Rules(rules.dice, value)
        self.lineup.remember()

    def on_pad(self) -> None:
        def start() -> None:
            from yahtzee.screens.pad.screen import start_pad

            if self.app.base is self:
                start_pad(self.app, self.lineup.seats, self.lineup.rules)

        self.app.with_more(start)

    def on_challenge(self, kind: str) -> None:
        def start() -> None:
            from yahtzee.screens.challenge.screen import start_challenge, start_daily

            if self.app.base is self:
                (start_daily if kind == "daily" else start_challenge)(self.app)

        self.app.with_more(start)
