"""All the circles of a page. It starts and stops them, and lets none get in the way of a game."""

from yahtzee.circles.circle import ENDED, SAVED, Circle
from yahtzee.circles.devices import Everything, digest_all, skip_the_question
from yahtzee.circles.erasure import Erasure
from yahtzee.circles.family import Family
from yahtzee.circles.games import take_invitations
from yahtzee.circles.gathering import Gathering
from yahtzee.circles.standings import Standings
from yahtzee.days import day_number
from yahtzee.library.circles import Membership, forget_left, memberships, note_end
from yahtzee.library.store import CIRCLES, DEVICES, GAMES
from yahtzee.live.secret import draw_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.library import Library
    from yahtzee.live.room import Room
    from yahtzee.relays.channel import Relays

# Milliseconds. While a game is being played, nothing is posted until it has paused for this long.
_QUIET_TIME = 15_000
_FEW_ITEMS = 20
# A relay that has not answered in so many days is taken to be gone.
_DAYS_OF_ERASING = 30


class Keeper:
    """`playing` gives the key of the unfinished game at the table, if there is one.

    `changed` is called with each circle that has news, as `Circle.changed` is.
    """

    def __init__(
        self,
        library: "Library",
        relays: "Relays",
        playing: "Callable[[], str]",
        changed: "Callable[[Circle], None]",
    ) -> None:
        self._library = library
        self._host = library.host
        self._relays = relays
        self._playing = playing
        self._changed = changed
        self.circles: dict[str, Circle] = {}
        self.erasures: dict[str, Erasure] = {}
        self._day = ""
        library.store.changed = self.note
        relays.tasks.start(self._follow_the_page())
        self._follow()

    @property
    def is_synced(self) -> bool:
        """Whether every circle is saved, and all that came is stored."""
        states = {circle.state for circle in self.circles.values()}
        is_steady = not (self._library.store.unsaved or self._relays.tasks.has("follow"))
        return states == {SAVED} and is_steady

    def last_whole(self, id_: str) -> str:
        """The last day on which a relay was seen to hold all of that circle; "" if none was."""
        return self._library.device.read()["Whole" + id_]

    def note(self, key: str = "") -> None:
        """That key of the store has changed, here or in another tab; or else any may have."""
        tasks = self._relays.tasks
        if not key or key.startswith(CIRCLES):
            tasks.start(self._follow_soon(), "follow")
        concerned = [each for each in self.circles.values() if each.note(key)]
        playing = self._playing()
        if concerned and playing and key == GAMES + playing:
            tasks.start(self._wait_for_a_pause(), "pause")
        elif not tasks.has("pause"):
            for circle in concerned:
                circle.wake()
        elif not playing:
            self._go_on()

    async def found(self, id_: str, me: str = "") -> None:
        """Give that circle a new secret. What the relays hold under its old one is erased."""
        me = me or self._library.lineup.me.id or self._library.people.guest(1).id
        relays, old = await self._relays.usual(), Membership(self._library.store, id_)
        if old.is_on:
            self.erase(old)
        elif id_ == DEVICES:
            forget_left(self._library.store)
        secret, since = draw_secret(self._host), old.since or self._host.now()
        old.change(Secret=secret, Relays=" ".join(relays), Me=me, Since=since, Answered="first")
        self._library.device.change(**{"Whole" + id_: ""})
        self._follow()

    def join(self, id_: str, room: "Room", **facts: str) -> None:
        """Come into the circle that meets in `room`."""
        membership = Membership(self._library.store, id_)
        if id_ == DEVICES and membership.secret != room.secret:
            forget_left(self._library.store)
            if membership.has_ended and membership.has_answered:
                facts["Answered"] = "yes"
            membership = membership.forgotten()
        since = self._host.now() if membership.has_left else membership.since
        membership.change(Secret=room.secret, Relays=" ".join(room.relays), Since=since, **facts)
        membership.change(Left="", Leaving="", Ended="")
        self._follow()

    def leave(self, id_: str) -> None:
        """Stop on this device."""
        Membership(self._library.store, id_).leave()
        self._follow()

    def erase(self, membership: Membership) -> None:
        """Empty the relays of that circle. It goes on at each start until they all are."""
        note_end(self._library, membership.secret)
        today = self._host.now()[:10]
        self._note_erasing(self._erasing() + [[membership.secret, today] + membership.relays])

    def _erasing(self) -> list[list[str]]:
        """The secret, the first day and the relays of each erasure that goes on."""
        jobs = [job.split(" ") for job in self._library.device.read()["Erasing"].split(",") if job]
        oldest = day_number(self._host.now()[:10]) - _DAYS_OF_ERASING
        return [job for job in jobs if day_number(job[1]) >= oldest]

    def _note_erasing(self, jobs: list[list[str]]) -> None:
        self._library.device.change(Erasing=",".join([" ".join(job) for job in jobs]))

    def _erased(self, secret: str) -> None:
        self._note_erasing([job for job in self._erasing() if job[0] != secret])
        del self.erasures[secret]

    def _follow(self) -> None:
        """Run the circles that the library names, and no other."""
        library, today = self._library, self._host.local_day(self._host.now())
        wanted = {each.id: each for each in memberships(library.store) if each.is_on}
        for id_, circle in list(self.circles.items()):
            if id_ not in wanted or wanted[id_].secret != circle.secret:
                self.circles.pop(id_).close()
                Membership(library.store, id_).tidy()
        for id_, membership in wanted.items():
            is_new = id_ not in self.circles
            if is_new:
                rule = Everything(library) if id_ == DEVICES else Gathering(Family(library, id_))
                self.circles[id_] = Circle(self._host, self._relays, membership, rule, self._news)
            if (is_new or today != self._day) and self.last_whole(id_) != today:
                self.circles[id_].audit()
            self.circles[id_].wake()
        for job in self._erasing():
            if job[0] not in self.erasures:
                self.erasures[job[0]] = Erasure(self._relays, job[0], job[2:], self._erased)
        self._day = today

    def _news(self, circle: Circle) -> None:
        library, membership = self._library, Membership(self._library.store, circle.id)
        if circle.has_ended:
            membership.change(Ended=circle.secret)
            note_end(library, circle.secret)
        elif circle.is_whole and self.last_whole(circle.id) != self._day:
            library.device.change(**{"Whole" + circle.id: self._day})
        if membership.is_leaving and circle.state in (SAVED, ENDED):
            self.leave(circle.id)
            return
        if circle.arrived:
            library.reload()
        if circle.id != DEVICES:
            circle.arrived += take_invitations(Family(library, circle.id))
        elif circle.has_read:
            skip_the_question(library)
        if not self._relays.tasks.has("count " + circle.id):
            self._relays.tasks.start(self._count(circle), "count " + circle.id)
        self._changed(circle)
        circle.arrived = 0

    async def _count(self, circle: Circle) -> None:
        """Fill the caches that what has changed has emptied."""
        if circle.id == DEVICES:
            if circle.arrived > _FEW_ITEMS:
                await circle.work(digest_all(self._library))
            return
        standings = Standings(Family(self._library, circle.id))
        if not standings.is_ready:
            await circle.work(standings.steps())
            self._changed(circle)

    async def _follow_soon(self) -> None:
        await self._host.sleep(0)
        self._follow()

    async def _wait_for_a_pause(self) -> None:
        for circle in self.circles.values():
            circle.is_paused = True
        await self._host.sleep(_QUIET_TIME)
        self._go_on()

    async def _follow_the_page(self) -> None:
        """A phone that is put away may not get another chance."""
        while True:
            if await self._host.relay("page"):
                self._go_on()
            else:
                await self._host.sleep(_QUIET_TIME)

    def _go_on(self) -> None:
        self._relays.tasks.cancel("pause")
        for circle in self.circles.values():
            circle.is_paused = False
            circle.wake()
