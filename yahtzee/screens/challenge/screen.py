"""The table of a challenge. Of a rival's game, it shows the total and nothing else."""

from yahtzee import link
from yahtzee.play import challenges
from yahtzee.play.roster import rename
from yahtzee.rules import BOOKLET
from yahtzee.rules.names import tidy
from yahtzee.screens.challenge.daily import DailyResult
from yahtzee.screens.table.screen import TableScreen
from yahtzee.stats.daily import Days
from yahtzee.ui.parts import avatar, rules_name
from yahtzee.ui.picks import person_pick, rival_look, told_apart
from yahtzee.ui.scores import marked_name
from yahtzee.ui.sharing import copy, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.library.people import Person
    from yahtzee.library.save import Save
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

# Anyone else is found by typing their name.
_PEOPLE_SHOWN = 12


class ChallengeScreen(TableScreen):
    """A table with totals to beat, and an invitation until the first roll."""

    name = "challenge"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._typed = ""
        self._people: list[View] = []
        self._rivals: list[Save] = []
        self._daily: DailyResult | None = None
        # The game whose code gave these dice, which is no rival until it is over.
        self._asker: Game | None = None
        self.storage_changed()

    @staticmethod
    def first_save(app: "App", kind: str, day: str = "") -> "Save":
        """The attempt at the "daily" challenge of today or `day`; else, one on new dice."""
        host = app.host
        if kind == "daily":
            seed, rules = day or host.local_day(host.now()), BOOKLET
        else:
            seed, rules = challenges.party_seed(host), app.library.lineup.rules
        return challenges.attempt(app.library, app.words, app.library.lineup.me, seed, rules)

    def opened(self) -> None:
        super().opened()
        self._end_the_day()

    def went_behind(self) -> None:
        super().went_behind()
        self._name_the_unnamed()

    def game_changed(self, change: "Change") -> None:
        super().game_changed(change)
        self._end_the_day()

    def view(self) -> "View":
        game, words = self.game, self.app.words
        others = [save.game for save in self._rivals]
        rivals = [
            save.game if save.seats[0].is_here else told_apart(save.game, game, words, others[:at])
            for at, save in enumerate(self._rivals)
        ]
        finished = [rival for rival in rivals if rival.over]
        view = self.table_view(finished)
        view["rivals"] = [
            {"name": _rival_name(rival, words), "total": rival.totals[0]} for rival in finished
        ]
        if isinstance(view["result"], dict):
            self._complete(view["result"], finished)
        invites = not (self.state.panel_closed or game.moves) and self.referee.playable
        view["invitation"] = self._invitation(self._challenger(rivals)) if invites else None
        view["covered"] = view["covered"] or invites
        return view

    def storage_changed(self) -> None:
        self._rivals = challenges.rivals_of(self.app.library.games, self.referee.save)
        here = [] if self.game.moves else self.app.people.here[:_PEOPLE_SHOWN]
        is_asked = len(here) > 1 or not self.app.people.is_unnamed(self._person.name)
        self._people = [self._pick(person) for person in here if is_asked]
        games = [save.game for save in self._rivals]
        totals = [game.totals[0] for game in games if game.over and not game.setup.retry]
        self.effects.to_beat = max([0] + totals)
        if self._daily:
            self._daily.count_days()

    def greets(self, arrived: "Save") -> bool:
        self.storage_changed()
        self._asker = arrived.game if arrived.seats[0].is_away else None
        is_duel = len(self._rivals) == 1 or not challenges.is_party(self.game)
        if arrived.seats[0].is_away and arrived.game.over and self.game.over and is_duel:
            self.app.open("review")
        return arrived.seats[0].is_away

    def on_scan(self) -> None:
        self.app.open("scan", self.game)

    def on_name(self, typed: str) -> None:
        self._typed = typed

    def on_sit(self, id_: str) -> None:
        self._hand_to(self.app.people.get(id_))

    def on_next_person(self) -> None:
        """Hand the phone to someone who has not played these dice."""
        people, number = self.app.people, 1
        played = [people.get(save.seats[0].who) for save in self._rivals + [self.referee.save]]
        waiting = [person for person in people.here if person not in played]
        while not waiting:
            waiting, number = [p for p in [people.guest(number)] if p not in played], number + 1
        self._hand_to(waiting[0])

    def on_close_panel(self) -> None:
        if self._settle_name():
            super().on_close_panel()

    def on_roll(self) -> None:
        if self._settle_name():
            super().on_roll()
        elif self.app.referee and not self.app.referee.game.moves:
            self.app.base.handle("roll", [])

    def on_boast(self) -> None:
        """One action: the share sheet where there is one, else the clipboard."""
        if self._daily:
            app, text = self.app, self._daily.text()
            address = app.host.address() + "#" + link.encode(self.referee.hand_out())
            can_share = app.host.has("share")
            self.tasks.start(
                share(app, text, address) if can_share else copy(app, f"{text}\n{address}")
            )

    @property
    def _person(self) -> "Person":
        return self.app.people.get(self.referee.save.seats[0].who)

    def _hand_to(self, person: "Person") -> None:
        app = self.app
        app.library.lineup.change(Me=person.id)
        if person is not self._person and not self.game.moves:
            app.library.games.discard(self.referee.save.key)
        app.play(challenges.same_dice_for(app.library, app.words, person, self.game))

    def _settle_name(self) -> bool:
        """Seat the person whose name was typed, and say whether this is still the game to play."""
        self._name_the_unnamed()
        people, name, self._typed = self.app.people, tidy(self._typed), ""
        known = self._namesakes(name)
        if name and not self.game.moves and self._person not in known[:1]:
            self._hand_to(known[0] if known else people.called(name))
            return False
        if self._person.id and not self.game.moves:
            self.app.library.lineup.change(Me=self._person.id)
        return True

    def _name_the_unnamed(self) -> None:
        """A new name goes to whoever sits here if they have none, with all their games."""
        people, name = self.app.people, tidy(self._typed)
        is_unnamed = self._person.id and people.is_unnamed(self._person.name)
        if name and is_unnamed and not self._namesakes(name):
            rename(self.app.library, self._person, name)
            self.board.came_to_front()

    def _namesakes(self, name: str) -> "list[Person]":
        return [
            person for person in self.app.people.namesakes(name) if person in self.app.people.here
        ]

    def _pick(self, person: "Person") -> "View":
        app = self.app
        streak = Days(app.library, person).streak() if challenges.day_of(self.game) else 0
        pick = person_pick(app, person, "sit", person is self._person)
        return dict(pick, note=app.words("daily.days", count=streak) if streak else "")

    def _complete(self, result: "dict[str, Any]", finished: "list[Game]") -> None:
        """Add what only a challenge's result has."""
        counted = [rival for rival in finished if not rival.setup.retry]
        if counted and not self.game.setup.retry:
            result["subtitle"] = self._duel(max(counted, key=lambda rival: rival.totals[0]))
        if self._daily:
            result["daily"] = self._daily.view()
        elif self._asker:
            result["buttons"][0]["label"] = self.app.words("result.reply")
        if challenges.is_party(self.game):
            more = (("scan", None, "party.scan"), ("enter", "challenge party", "result.again"))
            result["buttons"][1:1] = [
                {"action": action, "arg": arg, "label": self.app.words(label), "main": False}
                for action, arg, label in more
            ]

    def _end_the_day(self) -> None:
        if self.game.over and challenges.day_of(self.game) and not self._daily:
            self._daily = DailyResult(self, self.referee)
            self.tasks.start(self._daily.work_out(), "daily")

    def _duel(self, rival: "Game") -> str:
        lead = self.game.totals[0] - rival.totals[0]
        key = "challenge.ahead" if lead > 0 else "challenge.behind" if lead else "challenge.level"
        return self.app.words(key, count=abs(lead), name=marked_name(rival, 0, self.app.words))

    def _challenger(self, rivals: "list[Game]") -> "Game | None":
        """Whose total the invitation shows: the latest to arrive or, in a party, the leader."""
        if challenges.is_party(self.game):
            rivals = [game for game, place in zip(rivals, challenges.places(rivals)) if place == 1]
            return rivals[-1] if rivals else self._asker
        return rivals[-1] if rivals else None

    def _invitation(self, rival: "Game | None") -> "View":
        words, setup, day = self.app.words, self.game.setup, challenges.day_of(self.game)
        is_party = challenges.is_party(self.game)
        table = words("party.table", number=challenges.table_number(self.game))
        if rival:
            title = words("challenge.from", name=marked_name(rival, 0, words))
        elif day:
            title = words("challenge.daily", date=words.date(day))
        else:
            title = words("friends.dice")
        about = "received" if rival else "daily" if day else "new"
        is_unnamed = self.app.people.is_unnamed(setup.players[0].name)
        target = rival.totals[0] if rival and rival.over else None
        asker = avatar(rival_look(self.app, rival, self.state.looks)) if rival else None
        return {
            "title": title,
            "head": {"title": title, "asker": asker},
            "target": "" if target is None else words("challenge.target", count=target),
            "about": words("challenge.about_" + ("retry" if setup.retry else about)),
            "friendly": bool(rival),
            "code": f"{words('share.code')} · {table}" if is_party else "",
            "typed": self._typed,
            "people": self._people,
            "has_people": bool(self._people),
            "asks": words("challenge.name" if is_unnamed else "challenge.someone_else"),
            "name": setup.players[0].name if is_unnamed else "",
            "rules": words("rules.in_play", rules=rules_name(setup.rules, words)),
        }


def _rival_name(rival: "Game", words: "Words") -> str:
    name = marked_name(rival, 0, words)
    # In a party there are several, and room for no more than their names.
    is_target = not (rival.setup.retry or challenges.is_party(rival))
    return words("challenge.rival", name=name) if is_target else name
