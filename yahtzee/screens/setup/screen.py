"""Who plays the next game, for how long, and by which rules."""

from yahtzee.i18n import isolate, phrase
from yahtzee.library.houses import houses, mark_of
from yahtzee.library.lineup import MATCH_TARGETS, MOST_MATCH_PLAYERS
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.library.seating import bot_look
from yahtzee.play.new_game import deal_lineup, player_in
from yahtzee.rules import AMERICAN, BOOKLET, DICE_SWITCH, JOKER_SWITCH, KNIFFEL, YAMS, YATZY, Rules
from yahtzee.rules.names import tidy
from yahtzee.rules.player import LEVELS, MOST_PLAYERS
from yahtzee.ui.parts import avatar, handicap
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen
from yahtzee.ui.sheet_choice import choose_sheet, home_sheet, sheet_choices
from yahtzee.ui.switch import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.library.people import Person
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class SetupScreen(Screen):
    """A tap picks a person or a bot, and their order is that of the taps.

    A game `by_link` starts from one player here, and leaves the first screen's players as they are.
    """

    name = "setup"
    is_tall = True

    def __init__(self, app: "App", by_link: bool = False) -> None:
        super().__init__(app)
        self._by_link = by_link
        self._typed = ""
        self._lineup = app.library.lineup
        # The seats while they are not the line-up's, which is never empty.
        self._draft = [Seat(HERE, self._lineup.me.id)] if by_link else None
        self._sheets: list[Rules] = []

    def came_to_front(self) -> None:
        """The booklet's sheet leads, then the one that the visitor probably knows."""
        home = home_sheet(self.app)
        others = [rules for rules in (YAMS, KNIFFEL, YATZY, AMERICAN) if rules != home]
        self._sheets = [BOOKLET, home] + others + houses(self.app.library)

    def storage_changed(self) -> None:
        self.came_to_front()

    @property
    def _seats(self) -> list[Seat]:
        return self._lineup.seats if self._draft is None else self._lineup.current(self._draft)

    def title(self) -> str:
        return self.app.words("friends.link" if self._by_link else "setup.title")

    def view(self) -> "View":
        app, words, seats, rules = self.app, self.app.words, self._seats, self._lineup.rules
        places = {seat.who: at + 1 for at, seat in enumerate(seats) if seat.where not in LEVELS}
        people = ([app.people.get("")] if "" in places else []) + app.people.present
        has_places = self._by_link or any(seat.is_away for seat in seats)
        twin, obstacle = self._namesake(), self._obstacle(seats)
        return {
            "by_link": self._by_link,
            "people": [
                dict(
                    person_pick(app, p, "pick", p.id in places),
                    place=places.get(p.id, ""),
                    note=", ".join(handicap(p, words)),
                )
                for p in people
            ],
            "typed": self._typed,
            "empty": not tidy(self._typed),
            "namesake": {"text": words("setup.known", name=isolate(twin.name))} if twin else None,
            "places": [self._place(s) for s in seats if has_places and s.where not in LEVELS],
            "bots": [pick for level in LEVELS for pick in self._bot_picks(level, seats)],
            "switches": self._switches(len(seats)),
            "rare": [
                self._rule(*each)
                for each in (
                    ("dice", DICE_SWITCH, rules.dice),
                    ("joker", JOKER_SWITCH, rules.joker),
                )
                if rules.is_classic
            ],
            "house": words("house.edit" if rules.house else "house.title"),
            "has_people": bool(places),
            "obstacle": obstacle,
            "blocked": bool(obstacle),
        }

    def on_pick(self, id_: str) -> None:
        seats, who = self._seats, self.app.people.get(id_).id
        others = [seat for seat in seats if seat.where in LEVELS or seat.who != who]
        if others != seats:
            self._store(others)
        elif self._has_room():
            self._seat(self.app.people.get(id_), seats)

    def on_bot(self, which: str) -> None:
        seats, bot = self._seats, Seat(*which.split(" "))
        if bot in seats or self._has_room():
            self._store([seat for seat in seats if seat != bot] if bot in seats else seats + [bot])

    def on_type(self, typed: str) -> None:
        self._typed = typed

    def on_add(self) -> None:
        """Seat whoever has the typed name, or else someone new."""
        self._add(self._namesake())

    def on_add_namesake(self) -> None:
        self._add(None)

    def on_guest(self) -> None:
        people, number = self.app.people, 1 + self._by_link
        if self._has_room():
            seats = [Seat(s.where, s.who or people.guest(1).id) for s in self._seats]
            while any(seat.who == people.guest(number, not self._by_link).id for seat in seats):
                number += 1
            self._seat(people.guest(number, not self._by_link), seats)

    def on_place(self, choice: str) -> None:
        who, _, where = choice.partition(" ")
        self._store([Seat(where, who) if seat.who == who else seat for seat in self._seats])

    def on_length(self, length: str) -> None:
        self._lineup.change(Length=length)

    def on_target(self, target: str) -> None:
        self._lineup.change(Match=target)

    def on_rule(self, value: str) -> None:
        old, sheets = self._lineup.rules, {mark_of(rules): rules for rules in self._sheets}
        switched = Rules(value, old.joker) if value in DICE_SWITCH else Rules(old.dice, value)
        choose_sheet(self.app, sheets.get(value, switched))

    def on_handicaps(self) -> None:
        self.app.open("handicap", self._seats)

    def on_begin(self) -> None:
        app = self.app
        # Someone who typed a name and went straight to Play meant them to play.
        self.on_add()
        if not tidy(self._typed) and not self._obstacle(self._seats):
            app.play(deal_lineup(app.library, app.words, self._seats))

    def _has_room(self) -> bool:
        if len(self._seats) >= MOST_PLAYERS:
            self.app.messages.warn(phrase("setup.full", limit=MOST_PLAYERS))
        return len(self._seats) < MOST_PLAYERS

    def _add(self, person: "Person | None") -> None:
        people, seats, name = self.app.people, self._seats, tidy(self._typed)
        if not name or not self._has_room():
            return
        persons = [seat for seat in seats if seat.where not in LEVELS]
        is_alone = len(persons) == 1 and people.is_unnamed(people.get(persons[0].who).name)
        if is_alone and not self._by_link:
            # The first name that is given takes the place of "Player 1".
            seats.remove(persons[0])
        if person:
            people.change(person.id, Removed="")
        else:
            namesakes, person = people.namesakes(name), people.add(name, not self._by_link)
            people.tell_apart(person, namesakes)
        self._typed = ""
        self._seat(person, seats)

    def _seat(self, person: "Person", seats: list[Seat]) -> None:
        is_away = self._by_link and any(seat.is_here for seat in seats)
        self._store(self._lineup.current(seats + [Seat(AWAY if is_away else HERE, person.id)]))

    def _store(self, seats: list[Seat]) -> None:
        self._draft = seats if self._by_link or not seats else None
        if not self._by_link:
            self._lineup.seat(seats)

    def _namesake(self) -> "Person | None":
        known = self.app.people.namesakes(self._typed) if tidy(self._typed) else []
        return known[0] if known else None

    def _obstacle(self, seats: list[Seat]) -> str:
        words, kinds = self.app.words, [seat.where for seat in seats]
        kinds += [AWAY if self._by_link else HERE] if tidy(self._typed) else []
        if not kinds:
            return words("setup.nobody")
        if self._by_link and not (HERE in kinds and AWAY in kinds):
            return words("setup.no_friend")
        if self._lineup.is_match and len(kinds) > MOST_MATCH_PLAYERS:
            return words("setup.too_many", limit=MOST_MATCH_PLAYERS)
        return ""

    def _bot_picks(self, level: str, seats: list[Seat]) -> "list[View]":
        """Those of that level who are picked, and the next of its cast."""
        app, bots = self.app, [seat for seat in seats if seat.where == level]
        cast = [Seat(level, str(number)) for number in range(len(bots) + 1)]
        views: list[View] = []
        for bot in bots + [each for each in cast if each not in bots][:1]:
            name = player_in(bot, app.people, app.words).name
            views.append(
                {
                    "action": "bot",
                    "arg": f"{level} {bot.who}",
                    "avatar": avatar(bot_look(level, name)),
                    "name": name,
                    "picked": bot in bots,
                    "place": seats.index(bot) + 1 if bot in bots else "",
                    "note": app.words("kind." + level),
                }
            )
        return views

    def _place(self, seat: Seat) -> "View":
        app = self.app
        keys = ((HERE, "kind.here"), (AWAY, "kind.away"))
        kinds = [(f"{seat.who} {where}", app.words(key)) for where, key in keys]
        name = player_in(seat, app.people, app.words).name
        return {"name": name, "kinds": choices(kinds, f"{seat.who} {seat.where}")}

    def _switches(self, players: int) -> "list[View]":
        words, lineup = self.app.words, self._lineup
        lengths = [("game", words("setup.one_game")), ("match", words("way.match"))]
        length = choices(lengths, "match" if lineup.is_match else "game")
        switches = [switch(words("setup.length"), "", "length", length)]
        if lineup.is_match:
            targets = choices([(str(n), str(n)) for n in MATCH_TARGETS], str(lineup.target))
            about = words("setup.match_about", count=lineup.target)
            about += " " + words("setup.match_alone") if players == 1 else ""
            switches.append(switch(words("setup.target"), about, "target", targets))
        rules = lineup.rules
        about = "house" if rules.house else mark_of(rules) if rules in self._sheets else "mixed"
        sheets = sheet_choices(self._sheets, rules, words)
        return switches + [switch(words("rules.preset"), words("about." + about), "rule", sheets)]

    def _rule(self, name: str, values: tuple[str, ...], chosen: str) -> "View":
        words = self.app.words
        options = choices([(value, words("rules." + value)) for value in values], chosen)
        return switch(words("rules." + name), words("about." + chosen), "rule", options)
