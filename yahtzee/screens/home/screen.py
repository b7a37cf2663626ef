"""The lobby: the games that wait, today's challenge, and a new game for the line-up."""

from yahtzee.people import Look
from yahtzee.play.new_game import deal_lineup, seated_as
from yahtzee.rules import BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.saves.lineup import MOST_MATCH_PLAYERS, Lineup
from yahtzee.saves.save import LIVE_MARK
from yahtzee.ui import listing
from yahtzee.ui.parts import avatar, rules_name
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.lineup import Entrant
    from yahtzee.saves.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_FACES_SHOWN = 4
_GAMES_SHOWN = 3
# Opening a save takes time, so only the latest few are looked at, and the latest few by link.
_GAMES_OPENED = 4


class HomeScreen(Screen):
    """What it shows of the saves is read when it comes to the front, and when the day changes."""

    name = "home"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._lineup = Lineup(app.store)
        self._saves: list[Save] = []
        self._others = 0
        self._daily = ""
        self._streak: int | None = None

    def came_to_front(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        app = self.app
        self._lineup = Lineup(app.store)
        day = app.host.local_day(app.host.now())
        ours = [head for head in app.shelf.unfinished() if not all(s.is_away for s in head.seats)]
        by_link = [head for head in ours if any(seat.is_away for seat in head.seats)]
        keys = [h.key for h in ours if h in ours[:_GAMES_OPENED] or h in by_link[:_GAMES_OPENED]]
        self._saves = _most_pressing(app.shelf.readable(keys))
        self._others = len(ours) - len(self._saves)
        today = [h for h in app.shelf.heads(app.shelf.family(day + "+")) if h.seats[0].is_here]
        self._daily = "done" if any(h.is_finished for h in today) else "begun" if today else "new"
        if app.store.get("seeds") is not None:
            self.tasks.start(self._count_streak(), "streak")
        if app.rooms or app.shelf.holding(LIVE_MARK):
            self.tasks.start(self._watch_live_games(), "live")

    def view(self) -> "View":
        app, lineup, words = self.app, self._lineup, self.app.words
        entrants = seated_as(lineup.entrants, app.people, words)
        names = [entrant.name for entrant in entrants]
        options = [words("standing.caption", count=lineup.target)] if lineup.is_match else []
        options += [] if lineup.rules == BOOKLET else [rules_name(lineup.rules, words)]
        return {
            "games": [self._game(save) for save in self._saves],
            "more": words("home.more", count=self._others) if self._others else "",
            "daily": words("daily.state_" + self._daily),
            "has_days": self._streak is not None,
            "streak": self._streak or 0,
            "streak_label": words("daily.calendar", count=self._streak or 0),
            "faces": [avatar(self._look(entrant)) for entrant in entrants[:_FACES_SHOWN]],
            "names": ", ".join(names[:_FACES_SHOWN]) + "…" * (len(names) > _FACES_SHOWN),
            "options": " · ".join(options) or words("home.change"),
            "update": {"due": True} if "update" in app.offline else None,
            "offline": "ready" in app.offline,
            "installable": "installable" in app.offline or app.host.has("iphone"),
        }

    def on_language(self) -> None:
        codes = {name: code for code, name in self.app.host.languages()}
        self.app.choose("Language", codes[self.app.words("home.language")])

    def on_start(self) -> None:
        app, lineup = self.app, self._lineup
        if lineup.is_match and len(lineup.entrants) > MOST_MATCH_PLAYERS:
            # It says what stands in the way.
            app.open("setup")
            return
        lineup.remember()
        app.play(deal_lineup(app.host, lineup, app.people, app.words))

    def on_resume(self, key: str) -> None:
        self.app.resume(key)

    def _game(self, save: "Save") -> "View":
        looks = self.app.people.looks(save.game, save.seats)
        return {
            "key": save.key,
            "waiting": listing.is_waiting(save),
            "faces": [avatar(look) for look in looks[:2]],
            "status": listing.status(save, self.app),
            "detail": listing.kind_and_stage(save, self.app),
        }

    def _look(self, entrant: "Entrant") -> Look:
        people = self.app.people
        person = people.of(people.handle_of(entrant))
        return (
            people.bot_look(entrant.kind, entrant.name)
            if entrant.kind in LEVELS
            else people.look(person)
        )

    async def _watch_live_games(self) -> None:
        await self.app.host.sleep(0)
        if await self.app.downloads.try_more():
            from yahtzee.screens.live.rooms import rooms_of

            rooms_of(self.app).watch()

    async def _count_streak(self) -> None:
        await self.app.host.sleep(0)
        if await self.app.downloads.try_more():
            from yahtzee.stats.daily import Days

            days = Days(self.app.shelf, self.app.host)
            self._streak = days.streak() if days.is_begun else None


def _most_pressing(saves: "list[Save]") -> "list[Save]":
    """Of saves that come latest first: those to play, then those that wait, one of which shows."""
    waiting = [save for save in saves if listing.is_waiting(save)]
    due = [save for save in saves if save not in waiting]
    # A friend who is waiting for a turn is never pushed out by games that nobody waits for.
    owed = [save for save in due if any(seat.is_away for seat in save.seats)]
    room = max(0, _GAMES_SHOWN - len(owed) - bool(waiting))
    shown = owed + [save for save in due if save not in owed][: max(room, 1)]
    return [save for save in due if save in shown] + waiting[: max(1, _GAMES_SHOWN - len(shown))]
