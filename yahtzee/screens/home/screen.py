"""The first screen: a new game for the line-up, the other ways to play, and what is mine now."""

from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.save import LIVE_MARK, OWED_MARK
from yahtzee.play.new_game import deal_lineup, player_in
from yahtzee.rules import BOOKLET
from yahtzee.ui.parts import avatar, rules_name
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.screens.home.mine import Mine
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_FACES_SHOWN = 4


class HomeScreen(Screen):
    """What it shows of the saves is read when it comes to the front, and when the day changes."""

    name = "home"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._mine: Mine | None = None
        self._daily = "new"

    def came_to_front(self) -> None:
        self.storage_changed()

    def circle_changed(self) -> None:
        if self._mine:
            self._mine.read_family()

    def storage_changed(self) -> None:
        app, games, me = self.app, self.app.library.games, self.app.library.lineup.me
        day = app.host.local_day(app.host.now())
        has_games = bool(games.keys("\nState: playing\n") or games.keys(OWED_MARK))
        if self._mine or has_games or me.id:
            self.tasks.start(self._read_mine(has_games), "mine")
        today = games.heads(games.on_seed(day))
        today = [head for head in today if head.seats[0].is_here and head.seats[0].who in me.ids]
        self._daily = "done" if any(h.is_finished for h in today) else "begun" if today else "new"
        if app.rooms or games.keys(LIVE_MARK):
            self.tasks.start(self._watch_live_games(), "live")

    def view(self) -> "View":
        app, lineup, words = self.app, self.app.library.lineup, self.app.words
        seats, rules, me = lineup.seats, lineup.rules, lineup.me
        players = [player_in(seat, app.people, words) for seat in seats[:_FACES_SHOWN]]
        looks = [
            seating.bot_look(player.bot, player.name)
            if player.bot
            else seating.look_of(app.people.get(seat.who))
            for seat, player in zip(seats, players)
        ]
        # On a phone that several people share, each has a challenge of their own.
        whose = isolate(app.people.label(me, words)) + " · " if len(app.people.here) > 1 else ""
        options = [words("standing.caption", count=lineup.target)] if lineup.is_match else []
        options += [] if rules == BOOKLET else [rules_name(rules, words)]
        shown: View = {
            "unsaved": bool(app.library.store.unsaved),
            "waiting": None,
            "streak": None,
            "leaders": None,
            "family": words("home.family_about"),
            "practice": words("way.practice_about"),
            "has_played": bool(app.people.here),
            "spare": {"kept": True} if app.host.has("spare") else None,
            "may_unlock": app.host.has("passkeys") and not (me.id or app.host.has("spare")),
            "daily": whose * (self._daily != "new") + words("daily.state_" + self._daily),
            "faces": [avatar(look) for look in looks],
            "names": ", ".join([each.name for each in players]) + "…" * (len(seats) > _FACES_SHOWN),
            "options": " · ".join(options) or words("home.change"),
            "update": {"due": True} if "update" in app.offline else None,
            "offline": "ready" in app.offline,
            "installable": "installable" in app.offline or app.host.has("iphone"),
        }
        return dict(shown, **self._mine.view()) if self._mine else shown

    def on_start(self) -> None:
        app, lineup = self.app, self.app.library.lineup
        if lineup.is_match and len(lineup.seats) > MOST_MATCH_PLAYERS:
            # It says what stands in the way.
            app.open("setup")
            return
        app.play(deal_lineup(app.library, app.words, lineup.seats))

    def on_family(self) -> None:
        self.tasks.start(self._open_family(), "family")

    def on_resume(self, key: str) -> None:
        self.app.resume(key)

    async def _read_mine(self, has_games: bool) -> None:
        """Only a game that waits is worth holding the page for."""
        app = self.app
        if has_games:
            await app.downloads.more()
        else:
            await app.host.sleep(0)
        if await app.downloads.try_more():
            from yahtzee.screens.home import mine

            self._mine = self._mine or mine.Mine(self)
            self._mine.read_games()
            await app.host.sleep(0)
            self._mine.read_days()
            if app.keeper:
                self._mine.read_family()

    async def _open_family(self) -> None:
        await self.app.downloads.more()
        from yahtzee.library.circles import family_ids

        self.app.open("family" if family_ids(self.app.library.store) else "family_join")

    async def _watch_live_games(self) -> None:
        await self.app.host.sleep(0)
        if await self.app.downloads.try_more():
            (await self.app.live()).watch()
