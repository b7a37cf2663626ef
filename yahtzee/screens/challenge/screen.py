"""The table of a challenge. Of a rival's game, it shows the total and nothing else."""

from yahtzee import link
from yahtzee.play import challenges
from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import named
from yahtzee.rules import BOOKLET
from yahtzee.saves.lineup import Entrant, Lineup
from yahtzee.saves.seat import HERE, Seat
from yahtzee.screens.challenge.daily import DailyResult
from yahtzee.screens.table.screen import TableScreen
from yahtzee.ui.parts import marked_name, rules_name
from yahtzee.ui.picks import told_apart
from yahtzee.ui.sharing import copy, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yahtzee.i18n import Words
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class ChallengeScreen(TableScreen):
    """A table with totals to beat, and an invitation until the first roll."""

    name = "challenge"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        name = self.game.setup.players[0].name
        self._typed = "" if name == named([Entrant()], app.words)[0].name else name
        self._rivals: list[Save] = []
        self._daily: DailyResult | None = None
        self.storage_changed()

    @staticmethod
    def first_save(app: "App", kind: str, day: str = "") -> "Save":
        """The attempt at the "daily" challenge of today or `day`; else, one on new dice.

        Those are for a "friend" or for a "party".
        """
        host = app.host
        if kind == "daily":
            seed, rules = day or host.local_day(host.now()), BOOKLET
        else:
            seed = challenges.party_seed(host) if kind == "party" else draw_id(host)
            rules = Lineup(app.store).rules
        entrant = challenges.challenger(app.shelf, app.people, app.words)
        return challenges.attempt(app.shelf, host, entrant, seed, rules)

    def opened(self) -> None:
        super().opened()
        self._end_the_day()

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
        others = challenges.on_same_dice(self.app.shelf, self.game)
        self._rivals = [other for other in others if other.key != self.referee.save.key]
        games = [save.game for save in self._rivals]
        totals = [game.totals[0] for game in games if game.over and not game.setup.retry]
        self.effects.to_beat = max([0] + totals)
        if self._daily:
            self._daily.count_days()

    def greets(self, arrived: "Save") -> bool:
        self.storage_changed()
        if arrived.seats[0].is_away and arrived.game.over and self.game.over:
            self.app.open("review")
        return arrived.seats[0].is_away

    def on_open(self, name: str) -> None:
        """A party is shared by its code."""
        self.app.open("party_code" if name == "share" and challenges.is_party(self.game) else name)

    def on_name(self, typed: str) -> None:
        self._typed = typed
        if not self.game.moves:
            people = self.app.people
            name = named([Entrant(HERE, typed)], self.app.words)[0].name
            fold = self.app.host.fold
            known = [person for person in people.present if fold(person.name) == fold(name)]
            exact = [person for person in known if person.name == name] or known
            name, number = (exact[0].name, exact[0].number) if exact else (name, 1)
            self.referee.recast(self.game.with_player(0, name=name), (Seat(HERE, number),))
            lineup = Lineup(self.app.store)
            if len(lineup.entrants) == 1 and lineup.entrants[0].kind == HERE:
                lineup.entrants = [Entrant(HERE, name if typed else "", number)]
                lineup.remember()

    def on_boast(self) -> None:
        """One action: the share sheet where there is one, else the clipboard."""
        if self._daily:
            app, text = self.app, self._daily.text()
            address = app.host.address() + "#" + link.encode(self.referee.hand_out())
            can_share = app.host.has("share")
            self.tasks.start(
                share(app, text, address) if can_share else copy(app, f"{text}\n{address}")
            )

    def _complete(self, result: "dict[str, Any]", finished: "list[Game]") -> None:
        """Add what only a challenge's result has."""
        counted = [rival for rival in finished if not rival.setup.retry]
        if counted and not self.game.setup.retry:
            result["subtitle"] = self._duel(max(counted, key=lambda rival: rival.totals[0]))
        if self._daily:
            result["daily"] = self._daily.view()
        if challenges.is_party(self.game):
            # The podium takes the place of sending a link, which leads after any other challenge.
            send, *rest = result["buttons"]
            label = self.app.words("party.to_podium")
            result["buttons"] = [dict(send, arg="podium", label=label)] + rest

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
        return rivals[-1] if rivals else None

    def _invitation(self, rival: "Game | None") -> "View":
        words, setup, day = self.app.words, self.game.setup, challenges.day_of(self.game)
        is_party = challenges.is_party(self.game)
        if is_party:
            title = words("party.table", number=challenges.table_number(self.game))
        elif rival:
            title = words("challenge.from", name=marked_name(rival, 0, words))
        elif day:
            title = words("challenge.daily", date=words.date(day))
        else:
            title = words("way.friend")
        about = "party" if is_party else "received" if rival else "daily" if day else "new"
        target = rival.totals[0] if rival and rival.over else None
        return {
            "title": title,
            "target": "" if target is None else words("challenge.target", count=target),
            "about": words("challenge.about_" + ("retry" if setup.retry else about)),
            "friendly": bool(rival) and not is_party,
            "typed": self._typed,
            "name": named([Entrant()], words)[0].name,
            "rules": words("rules.in_play", rules=rules_name(setup.rules, words)),
        }


def _rival_name(rival: "Game", words: "Words") -> str:
    name = marked_name(rival, 0, words)
    # In a party there are several, and room for no more than their names.
    is_target = not (rival.setup.retry or challenges.is_party(rival))
    return words("challenge.rival", name=name) if is_target else name
