"""The lobby: the games that wait, today's challenge, and a new game for the line-up."""

from yahtzee.i18n import isolate
from yahtzee.library import seating
from yahtzee.library.lineup import MOST_MATCH_PLAYERS
from yahtzee.library.save import LIVE_MARK, OWED_MARK, TO_SEE, TO_SEND
from yahtzee.play import turns
from yahtzee.play.new_game import deal_lineup, player_in
from yahtzee.rules import BOOKLET
from yahtzee.ui import listing
from yahtzee.ui.parts import avatar, rules_name
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library.save import Save
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_FACES_SHOWN = 4
_GAMES_SHOWN = 3
# Opening a save takes time. Of those that nobody waits for, only the latest few are looked at. Of
# the others all are, and the page is drawn once it has the first few.
_GAMES_OPENED = 4


class HomeScreen(Screen):
    """What it shows of the saves is read when it comes to the front, and when the day changes."""

    name = "home"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saves: list[Save] = []
        self._opened: dict[str, Save] = {}
        self._others = 0
        self._daily = "new"
        self._streak: int | None = None

    def came_to_front(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        app, games, me = self.app, self.app.library.games, self.app.library.lineup.me
        day = app.host.local_day(app.host.now())
        self._list_games()
        today = games.heads(games.on_seed(day))
        today = [head for head in today if head.seats[0].is_here and head.seats[0].who in me.ids]
        self._daily = "done" if any(h.is_finished for h in today) else "begun" if today else "new"
        if me.id:
            self.tasks.start(self._count_streak(), "streak")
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
        return {
            "unsaved": bool(app.library.store.unsaved),
            "games": [self._game(save) for save in self._saves],
            "more": words("home.more", count=self._others) if self._others else "",
            "daily": whose * (self._daily != "new") + words("daily.state_" + self._daily),
            "has_days": self._streak is not None,
            "streak": self._streak or 0,
            "streak_label": words("daily.calendar", count=self._streak or 0),
            "faces": [avatar(look) for look in looks],
            "names": ", ".join([each.name for each in players]) + "…" * (len(seats) > _FACES_SHOWN),
            "options": " · ".join(options) or words("home.change"),
            "update": {"due": True} if "update" in app.offline else None,
            "offline": "ready" in app.offline,
            "installable": "installable" in app.offline or app.host.has("iphone"),
        }

    def on_language(self) -> None:
        codes = {name: code for code, name in self.app.host.languages()}
        self.app.choose("Language", codes[self.app.words("home.language")])

    def on_start(self) -> None:
        app, lineup = self.app, self.app.library.lineup
        if lineup.is_match and len(lineup.seats) > MOST_MATCH_PLAYERS:
            # It says what stands in the way.
            app.open("setup")
            return
        app.play(deal_lineup(app.library, app.words, lineup.seats))

    def on_resume(self, key: str) -> None:
        self.app.resume(key)

    def _list_games(self) -> None:
        games = self.app.library.games
        ours = [head for head in games.unfinished() if not all(s.is_away for s in head.seats)]
        owed = games.keys(OWED_MARK + TO_SEE) + games.keys(OWED_MARK + TO_SEND)
        keys = [key for key in sorted(owed) if not any(head.key == key for head in ours)]
        count = len(keys) + len(ours)
        keys += [
            head.key
            for at, head in enumerate(ours)
            if at < _GAMES_OPENED or any(seat.is_away for seat in head.seats)
        ]
        known = {k: save for k, save in self._opened.items() if games.text(k) == save.stored}
        unread = [key for key in keys if key not in known]
        self._opened = known

        def show(more: list[str]) -> None:
            known.update({save.key: save for save in games.readable(more)})
            self._saves = _most_pressing([known[key] for key in keys if key in known])
            self._others = count - len(self._saves)

        def steps() -> "Iterator[float]":
            for at in range(2 * _GAMES_OPENED, len(unread)):
                show([unread[at]])
                yield at / len(unread)

        show(unread[: 2 * _GAMES_OPENED])
        self.tasks.cancel("games")
        if len(unread) > 2 * _GAMES_OPENED:
            self.tasks.start(self.work(steps()), "games")

    def _game(self, save: "Save") -> "View":
        looks = seating.looks(self.app.people, save.game, save.seats)
        return {
            "key": save.key,
            "waiting": turns.awaited(save) == turns.THEIRS,
            "faces": [avatar(look) for look in looks[:2]],
            "status": listing.status(save, self.app),
            "detail": listing.kind_and_stage(save, self.app),
        }

    async def _watch_live_games(self) -> None:
        await self.app.host.sleep(0)
        if await self.app.downloads.try_more():
            (await self.app.live()).watch()

    async def _count_streak(self) -> None:
        await self.app.host.sleep(0)
        if await self.app.downloads.try_more():
            from yahtzee.stats.daily import Days

            days = Days(self.app.library, self.app.library.lineup.me)
            self._streak = days.streak() if days.is_begun else None


def _most_pressing(saves: "list[Save]") -> "list[Save]":
    """Of saves that come latest first: all that friends wait for, our own, then those that wait."""
    states = [turns.awaited(save) for save in saves]
    waiting = [save for save, state in zip(saves, states) if state == turns.THEIRS]
    order = (turns.OURS, turns.UNSENT, turns.UNSEEN, turns.UNSEATED)
    due = [save for wanted in order for save, state in zip(saves, states) if state == wanted]
    owed = [save for save in due if save.live or any(seat.is_away for seat in save.seats)]
    room = max(1, _GAMES_SHOWN - len(owed) - bool(waiting))
    shown = owed + [save for save in due if save not in owed][:room]
    return shown + waiting[: max(1, _GAMES_SHOWN - len(shown))]
