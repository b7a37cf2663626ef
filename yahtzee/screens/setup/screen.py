"""Who plays the next game, for how long, and by which rules."""

from yahtzee.i18n import isolate
from yahtzee.people import Look, changes
from yahtzee.play.challenges import challenger
from yahtzee.play.new_game import cast_of, deal_lineup, seated_as
from yahtzee.rules import AMERICAN, BOOKLET, DICE_SWITCH, JOKER_SWITCH, Rules
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.saves.lineup import MATCH_TARGETS, MOST_MATCH_PLAYERS, Entrant, Lineup, tidy
from yahtzee.saves.seat import AWAY, HERE
from yahtzee.ui.parts import avatar, choices, switch
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.saves.persons import Person
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class SetupScreen(Screen):
    """A tap picks a person or a bot, and their order is that of the taps.

    A game `by_link` starts from one player here, and leaves the first screen's line-up as it is.
    With `go_live`, which is called once it is dealt, it is a live game.
    """

    name = "setup"
    is_tall = True

    def __init__(
        self, app: "App", by_link: bool = False, go_live: "Callable[[], None] | None" = None
    ) -> None:
        super().__init__(app)
        self._by_link = by_link
        self._go_live = go_live
        self._typed = ""
        self._lineup = Lineup(app.store)
        if by_link:
            self._lineup.entrants = [challenger(app.shelf, app.people, app.words)]

    def came_to_front(self) -> None:
        app, lineup = self.app, self._lineup
        if lineup.entrants:
            lineup.entrants = seated_as(lineup.entrants, app.people, app.words)
        met = [app.people.meet(app.people.handle_of(e), e.kind == HERE) for e in self._persons()]
        if any(met):
            app.people.store()

    def title(self) -> str:
        if self._go_live:
            return self.app.words("live.start")
        return self.app.words("friends.link" if self._by_link else "setup.title")

    def view(self) -> "View":
        words, lineup, twin = self.app.words, self._lineup, self._namesake()
        has_places = self._by_link or any(each.kind == AWAY for each in lineup.entrants)
        return {
            "by_link": self._by_link and not self._go_live,
            "people": [self._person_pick(person) for person in self.app.people.present],
            "typed": self._typed,
            "add": words(
                "setup.pick" if twin else "setup.add" if tidy(self._typed) else "setup.guest"
            ),
            "full": len(lineup.entrants) >= MOST_PLAYERS,
            "namesake": {"text": words("setup.known", name=isolate(twin.name))} if twin else None,
            "places": [self._place(each) for each in self._persons()] if has_places else [],
            "bots": [pick for level in LEVELS for pick in self._bot_picks(level)],
            "switches": self._switches(),
            "rare": [
                self._rule("dice", DICE_SWITCH, lineup.rules.dice),
                self._rule("joker", JOKER_SWITCH, lineup.rules.joker),
            ],
            "obstacle": self._obstacle(),
            "blocked": bool(self._obstacle()),
        }

    def on_pick(self, person_id: str) -> None:
        person = self.app.people.of(person_id)
        entrant = self._entrant_of(person)
        if entrant:
            self._lineup.entrants.remove(entrant)
        else:
            self._seat(person)
        self._remember()

    def on_bot(self, which: str) -> None:
        level, _, name = which.partition(" ")
        entrants = self._lineup.entrants
        picked = [each for each in entrants if (each.kind, each.name) == (level, name)]
        if picked:
            entrants.remove(picked[0])
        elif len(entrants) < MOST_PLAYERS:
            entrants.append(Entrant(level, name))
        self._remember()

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_add(self) -> None:
        """Seat whoever has the typed name, or else someone new: a guest, if nothing is typed."""
        self._add(self._namesake())

    def on_add_namesake(self) -> None:
        self._add(None)

    def on_place(self, choice: str) -> None:
        line, _, kind = choice.partition(" ")
        self._lineup.entrants[int(line)].kind = kind
        self._remember()

    def on_length(self, length: str) -> None:
        self._lineup.is_match = length == "match"
        self._remember()

    def on_target(self, target: str) -> None:
        self._lineup.target = int(target)
        self._remember()

    def on_rule(self, value: str) -> None:
        lineup = self._lineup
        if value in ("booklet", "american"):
            lineup.rules = BOOKLET if value == "booklet" else AMERICAN
        elif value in DICE_SWITCH:
            lineup.rules = Rules(value, lineup.rules.joker)
        else:
            lineup.rules = Rules(lineup.rules.dice, value)
        self._remember()

    def on_begin(self) -> None:
        app = self.app
        # Someone who typed a name and went straight to Play meant them to play.
        if tidy(self._typed):
            self.on_add()
        if not self._obstacle():
            self._remember()
            app.play(deal_lineup(app.host, self._lineup, app.people, app.words))
            if self._go_live:
                self._go_live()

    def _add(self, person: "Person | None") -> None:
        people, entrants, name = self.app.people, self._lineup.entrants, tidy(self._typed)
        persons = self._persons()
        if name and len(persons) == 1 and people.is_unnamed(persons[0].name) and not self._by_link:
            # The first name that is given takes the place of "Player 1".
            entrants.remove(persons[0])
        number = 1 + self._by_link
        while not name:
            guest = people.of(people.handle(f"{self.app.words('name.here')} {number}"))
            if people.is_unnamed(guest.name) and not self._entrant_of(guest):
                name, person = guest.name, guest
            number += 1
        person = person or changes.add(people, name, not self._by_link)
        person.flags.discard("removed")
        people.meet(person.id, not self._by_link)
        people.store()
        if not self._entrant_of(person):
            self._seat(person)
        self._typed = ""
        self._remember()

    def _seat(self, person: "Person") -> None:
        is_away = self._by_link and any(each.kind == HERE for each in self._lineup.entrants)
        name = self.app.people.in_language(person.name, self.app.words)
        if len(self._lineup.entrants) < MOST_PLAYERS:
            self._lineup.entrants.append(Entrant(AWAY if is_away else HERE, name, person.number))

    def _remember(self) -> None:
        if not self._by_link:
            self._lineup.remember()

    def _persons(self) -> list[Entrant]:
        return [each for each in self._lineup.entrants if each.kind not in LEVELS]

    def _entrant_of(self, person: "Person") -> Entrant | None:
        found = [
            each for each in self._persons() if self.app.people.handle_of(each) in person.handles
        ]
        return found[0] if found else None

    def _namesake(self) -> "Person | None":
        fold, name = self.app.host.fold, tidy(self._typed)
        known = [p for p in self.app.people.present if name and fold(p.name) == fold(name)]
        return known[0] if known else None

    def _obstacle(self) -> str:
        words, entrants = self.app.words, self._lineup.entrants
        kinds = [each.kind for each in entrants] + [AWAY if self._by_link else HERE] * bool(
            tidy(self._typed)
        )
        if not kinds:
            return words("setup.nobody")
        if self._by_link and not (HERE in kinds and AWAY in kinds):
            return words("setup.no_live_friend" if self._go_live else "setup.no_friend")
        if self._lineup.is_match and len(kinds) > MOST_MATCH_PLAYERS:
            return words("setup.too_many", limit=MOST_MATCH_PLAYERS)
        return ""

    def _pick(
        self, action: str, arg: str, look: Look, name: str, entrant: Entrant | None
    ) -> "View":
        return {
            "action": action,
            "arg": arg,
            "avatar": avatar(look),
            "name": name,
            "picked": entrant is not None,
            "place": self._lineup.entrants.index(entrant) + 1 if entrant else "",
            "note": self.app.words("kind." + arg.partition(" ")[0]) if action == "bot" else "",
        }

    def _person_pick(self, person: "Person") -> "View":
        people = self.app.people
        label = people.label(person, self.app.words)
        return self._pick("pick", person.id, people.look(person), label, self._entrant_of(person))

    def _bot_picks(self, level: str) -> "list[View]":
        """Those of that level who are picked, and the next of its cast."""
        people = self.app.people
        picked = [each for each in self._lineup.entrants if each.kind == level]
        names = [each.name for each in picked]
        names += [name for name in cast_of(level, self.app.words) if name not in names][:1]
        return [
            self._pick(
                "bot",
                f"{level} {name}",
                people.bot_look(level, name),
                name,
                picked[at] if at < len(picked) else None,
            )
            for at, name in enumerate(names)
        ]

    def _place(self, entrant: Entrant) -> "View":
        line = self._lineup.entrants.index(entrant)
        keys = ((HERE, "kind.here"), (AWAY, "kind.live" if self._go_live else "kind.away"))
        kinds = [(f"{line} {kind}", self.app.words(key)) for kind, key in keys]
        return {"name": entrant.name, "kinds": choices(kinds, f"{line} {entrant.kind}")}

    def _switches(self) -> "list[View]":
        words, lineup = self.app.words, self._lineup
        lengths = [("game", words("setup.one_game")), ("match", words("way.match"))]
        length = choices(lengths, "match" if lineup.is_match else "game")
        switches = [switch(words("setup.length"), "", "length", length)]
        if lineup.is_match:
            targets = choices(
                [(str(each), str(each)) for each in MATCH_TARGETS], str(lineup.target)
            )
            about = words("setup.match_about", count=lineup.target)
            about += " " + words("setup.match_alone") if len(lineup.entrants) == 1 else ""
            switches.append(switch(words("setup.target"), about, "target", targets))
        rules = lineup.rules
        preset = "booklet" if rules == BOOKLET else "american" if rules == AMERICAN else "mixed"
        return switches + [self._rule("preset", ("booklet", "american"), preset)]

    def _rule(self, name: str, values: tuple[str, ...], chosen: str) -> "View":
        words = self.app.words
        options = choices([(value, words("rules." + value)) for value in values], chosen)
        return switch(words("rules." + name), words("about." + chosen), "rule", options)
