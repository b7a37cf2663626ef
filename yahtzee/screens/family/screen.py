"""A family: its standings, today's challenge, and a game with no new link."""

from yahtzee.circles import games
from yahtzee.circles.family import ROSTER, Family
from yahtzee.circles.gathering import Gathering, past_games
from yahtzee.circles.standings import Standings, list_games
from yahtzee.i18n import isolate, phrase
from yahtzee.library.circles import family_ids
from yahtzee.screens.family import view
from yahtzee.screens.family.members import Members
from yahtzee.ui.reminder import HOURS, WEEKDAYS, Reminder
from yahtzee.ui.screen import Screen
from yahtzee.ui.sharing import copy, picture, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_MORE_GAMES = 20
_PICK_TWO = phrase("family.pick_two")


class FamilyScreen(Screen):
    """It shows the family as last seen, and makes its view again only when that has changed."""

    name = "family"
    is_tall = True

    def __init__(self, app: "App", id_: str = "") -> None:
        super().__init__(app)
        self._period, self._evening = "all", ""
        self._picked: list[str] = []
        self._view: View | None = None
        self._show(id_ or family_ids(app.library.store)[0])

    @property
    def busy(self) -> bool:
        """A count that only brings the screen up to date holds nobody up."""
        is_awaited = self._shown or not self._standings.is_ready
        return self.tasks.has("bring in") or bool(is_awaited and self.tasks.has("count"))

    def opened(self) -> None:
        self.tasks.start(self.app.circles())

    def came_to_front(self) -> None:
        self.storage_changed()

    def circle_changed(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        if self.app.front is self and self._family.id not in family_ids(self.app.library.store):
            # It was left, in another tab or on another device.
            self.app.close()
            return
        self._family.reload()
        self._follow_evening()
        self._members.door.forget()
        self._view = None
        if not self.tasks.has("count"):
            self.tasks.start(self._count(), "count")

    def title(self) -> str:
        return self._family.name or super().title()

    def view(self) -> "View":
        app, family = self.app, self._family
        if self._view is None:
            self._view = {
                "families": view.families(
                    app, [Family(app.library, id_) for id_ in family_ids(app.library.store)], family
                ),
                "past": view.past(app, past_games(family)),
                "today": view.today(app, family),
                "standings": view.standings(app, family, self._standings, self._period),
                "history": view.history(app, family, self._standings, self._games, self._shown),
                "play": view.play(app, family, self._picked),
            }
        status, evening = view.status(app, family, self._standings), self._reminder.view()
        return dict(self._view, status=status, reminder=evening, **self._members.parts())

    def on_family(self, id_: str) -> None:
        self.tasks.cancel("count")
        self._show(id_)
        self.storage_changed()

    def on_period(self, period: str) -> None:
        self._period, self._view = period, None

    def on_pick(self, id_: str) -> None:
        self._picked = [each for each in self._picked if each != id_] + [id_] * (
            id_ not in self._picked
        )
        self._view = None

    def on_play(self) -> None:
        app, family = self.app, self._family
        picked = [person.id for person in family.members if person.id in self._picked]
        if len(picked) > 1 and set(picked) & set(family.mine):
            app.messages.withdraw(_PICK_TWO)
            app.play(games.start(family, app.words, picked))
        else:
            app.messages.tell(_PICK_TWO)

    def on_nudge(self, name: str) -> None:
        """The game is on their first screen already, so the page's address is enough."""
        app = self.app
        text, address = app.words("share.your_turn", name=isolate(name)), app.host.address()
        can_share = app.host.has("share")
        self.tasks.start(
            share(app, text, address) if can_share else copy(app, f"{text}\n{address}")
        )

    def on_today(self) -> None:
        self.app.library.lineup.change(Me=self._family.me)
        self.app.enter("challenge", "daily")

    def on_compare(self) -> None:
        games.take_todays(self._family)
        self.on_today()

    def on_bring_in(self) -> None:
        self.tasks.start(self._bring_in(), "bring in")

    def on_take_out(self, tag: str) -> None:
        self._family.take_out(tag, True)
        self.storage_changed()

    def on_put_back(self, tag: str) -> None:
        self._family.take_out(tag, False)
        self.storage_changed()

    def on_more_games(self) -> None:
        self._shown += _MORE_GAMES
        self.storage_changed()

    def on_picture(self) -> None:
        words = self.app.words
        rows = view.picture_rows(self.app, self._family, self._standings, self._period)
        when = f"{words('family.period_' + self._period)} · {words.date(self.app.host.now())}"
        self.tasks.start(picture(self.app, self.title(), when, rows), "picture")

    def on_remind(self) -> None:
        """The others are then offered the same day and hour."""
        reminder = self._reminder
        self._family.change(ROSTER, "Evening", f"{reminder.day} {reminder.hour}")
        reminder.hand_over(self.title(), self._family.id)
        self.storage_changed()

    def _follow_evening(self) -> None:
        evening = self._family.page(ROSTER)["Evening"]
        day, _, hour = evening.partition(" ")
        if evening != self._evening and day in WEEKDAYS and hour in HOURS:
            self._evening, self._reminder.day, self._reminder.hour = evening, day, hour

    def _show(self, id_: str) -> None:
        self._family = Family(self.app.library, id_)
        self._standings = Standings(self._family)
        self._members = Members(self, self._family)
        self._reminder, self._evening = Reminder(self.app, "19", "SU"), ""
        self.parts = (self._members, self._members.door, self._reminder)
        self._picked = [self._family.me]
        self._view = None
        # The latest games are cached. Any more that are `_shown` must be listed.
        self._games: list[tuple[str, str, str]] = []
        self._shown = 0

    async def _count(self) -> None:
        standings = Standings(self._family)
        if not standings.is_ready:
            await self.work(standings.steps())
        listed: list[tuple[str, str, str]] = []
        if self._shown:
            await self.work(list_games(self._family, listed))
        self._standings, self._games, self._view = standings, listed, None

    async def _bring_in(self) -> None:
        await self.work(Gathering(self._family).scan(True))
        self.storage_changed()
