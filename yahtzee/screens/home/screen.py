"""The first screen: who plays, by which rules, and at what."""

from yahtzee.play.new_game import deal, default_names, named
from yahtzee.rules import AMERICAN, BOOKLET, DICE_SWITCH, JOKER_SWITCH, Rules, match
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.saves.lineup import KINDS, Entrant, Lineup
from yahtzee.saves.seat import HERE
from yahtzee.ui.parts import choices, name_of, rules_name, stage, switch
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_NAMES_SHOWN = 4


class HomeScreen(Screen):
    """`save` is the game that was last on the table, which it offers to resume."""

    name = "home"

    def __init__(self, app: "App", save: "Save | None" = None) -> None:
        super().__init__(app)
        self.save = save
        self.lineup = Lineup(app.store)

    def view(self) -> "View":
        app, lineup = self.app, self.lineup
        done = app.host.local_day(app.host.now()) in app.store.read_form("seeds").all("Played")
        return {
            "daily_due": not done,
            "daily_done": done,
            "resume": self._resume(),
            "seats": self._seats(),
            "full": len(lineup.entrants) >= MOST_PLAYERS,
            "rules": rules_name(lineup.rules, app.words),
            "switches": self._switches(),
            "update": {"due": True} if "update" in app.offline else None,
            "offline": "ready" in app.offline,
            "installable": "installable" in app.offline or app.host.has("iphone"),
        }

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
        codes = {name: code for code, name in self.app.host.languages()}
        self.app.choose("Language", codes[self.app.words("home.language")])

    def on_start(self) -> None:
        app, lineup = self.app, self.lineup
        lineup.remember()
        app.play(deal(app.host, named(lineup.entrants, app.words), lineup.rules))

    def on_resume(self) -> None:
        self.storage_changed()
        if self.save:
            self.app.play(self.save)

    def on_add(self, kind: str) -> None:
        seats = self.lineup.entrants
        if len(seats) < MOST_PLAYERS:
            seats.append(Entrant(kind))
            self.lineup.remember()
            if kind not in LEVELS:
                self.app.messages.focus = f"#name-{len(seats) - 1}"

    def on_remove(self, line: str) -> None:
        del self.lineup.entrants[int(line)]
        self.lineup.entrants = self.lineup.entrants or [Entrant()]
        self.lineup.remember()

    def on_raise(self, line: str) -> None:
        seats = self.lineup.entrants
        above = max(int(line) - 1, 0)
        seats.insert(above, seats.pop(int(line)))
        self.lineup.remember()
        self.app.messages.focus = f'[data-action="raise"][data-arg="{max(above, 1)}"]'

    def on_name(self, line: str, typed: str) -> None:
        self.lineup.entrants[int(line)].name = typed
        self.lineup.remember()

    def on_kind(self, line: str, kind: str) -> None:
        self.lineup.entrants[int(line)].kind = kind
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

    def _resume(self) -> "View | None":
        if not self.save or match.is_finished(self.save.game):
            return None
        game = self.save.game
        names = [name_of(game, player) for player in range(len(game.sheets))]
        shown = ", ".join(names[:_NAMES_SHOWN]) + ("…" if len(names) > _NAMES_SHOWN else "")
        return {"detail": f"{shown} · {stage(game, self.app.words)}"}

    def _seats(self) -> "list[View]":
        entrants, words = self.lineup.entrants, self.app.words
        kinds = choices([(kind, words("kind." + kind)) for kind in KINDS], "")
        return [
            {
                "line": line,
                "id": f"name-{line}",
                "number": line + 1,
                "first": line == 0,
                "name": each.name,
                "default": default,
                "kind": each.kind,
                "kinds": kinds,
                "several": len(entrants) > 1 or each.kind != HERE,
                "name_label": words("home.name", number=line + 1),
                "kind_label": words("home.kind", number=line + 1),
                "raise_label": words("home.raise", name=each.name or default),
                "remove_label": words("home.remove", name=each.name or default),
            }
            for line, (each, default) in enumerate(zip(entrants, default_names(entrants, words)))
        ]

    def _switches(self) -> "list[View]":
        rules, words = self.lineup.rules, self.app.words
        preset = "booklet" if rules == BOOKLET else "american" if rules == AMERICAN else "mixed"
        switches = (
            ("preset", ("booklet", "american"), preset),
            ("dice", DICE_SWITCH, rules.dice),
            ("joker", JOKER_SWITCH, rules.joker),
        )
        return [
            switch(
                words("rules." + name),
                words("about." + chosen),
                "rule",
                choices([(value, words("rules." + value)) for value in values], chosen),
            )
            for name, values, chosen in switches
        ]
