"""My devices: the copy that is kept online, and the ways to get it on another device."""

from yahtzee.circles import devices
from yahtzee.circles.circle import REFUSED, SAVED
from yahtzee.errors import Refusal
from yahtzee.i18n import isolate, phrase
from yahtzee.library.circles import Membership, has_ended
from yahtzee.library.form import checksum
from yahtzee.library.store import DEVICES
from yahtzee.live.room import read_room
from yahtzee.ui.circles import Door, keeper_for, last_whole, state_of
from yahtzee.ui.picks import Namesakes, person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.circles.keeper import Keeper
    from yahtzee.circles.links import Pass
    from yahtzee.live.room import Room
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class DevicesScreen(Screen):
    """It opens to ask about a `Pass`, or else to do the action `first` at once."""

    name = "devices"
    is_tall = True

    def __init__(self, app: "App", first: "Pass | str" = "") -> None:
        super().__init__(app)
        self._first = first
        self._door = Door(self, lambda: devices.pass_to(app.library), "devices.message")
        self._namesakes = Namesakes(app)
        self.parts = (self._door, self._namesakes)

    @property
    def _membership(self) -> Membership:
        return Membership(self.app.library.store, DEVICES)

    def opened(self) -> None:
        # A copy that was closed from another device is explained first: it may have a new link.
        if isinstance(self._first, str) and self._first and self._membership.has_left:
            self.handle(self._first, [])

    def storage_changed(self) -> None:
        self._door.forget()

    def view(self) -> "View":
        app, membership = self.app, self._membership
        is_asking, erasures = not isinstance(self._first, str), app.keeper and app.keeper.erasures
        is_off = not (is_asking or membership.is_on)
        return {
            "asking": {"replaces": membership.is_on} if is_asking else None,
            "off": {"ended": membership.has_ended, "passkeys": app.host.has("passkeys")}
            if is_off
            else None,
            "on": self._status(membership) if membership.is_on and not is_asking else None,
            "erasing": bool(erasures),
        }

    def on_turn_on(self) -> None:
        self.tasks.start(self._found(), "keeper")

    def on_join(self) -> None:
        assert not isinstance(self._first, str)
        self.tasks.start(self._join(self._first.room), "keeper")

    def on_unlock(self) -> None:
        self.tasks.start(self._unlock(), "keeper")

    def on_protect(self) -> None:
        self.tasks.start(self._protect(), "passkey")

    def on_save_link(self) -> None:
        text = f"{self.app.words('devices.message')}\n{self._door.link}\n"
        self.app.host.download("yahtzee-secret.txt", [text])

    def on_i_am(self, id_: str = "") -> None:
        devices.answer(self.app.library, self.app.people.get(id_) if id_ else None)
        self.app.refresh()

    def on_stop(self) -> None:
        self._ask("stop", lambda keeper: keeper.leave(DEVICES))

    def on_shut_out(self) -> None:
        def shut_out() -> None:
            # The old copy is erased, and may be all that is left of the lost device's games.
            if (
                state_of(self.app, DEVICES) in (SAVED, REFUSED)
                and not self.app.library.store.unsaved
            ):
                self.on_turn_on()
            else:
                self.app.messages.warn(phrase("devices.too_soon"))

        self.app.ask("shut_out", shut_out, stands=True)

    def on_erase(self) -> None:
        def erase(keeper: "Keeper") -> None:
            keeper.erase(self._membership)
            keeper.leave(DEVICES)

        self._ask("erase", erase)

    def _ask(self, topic: str, then: "Callable[[Keeper], None]") -> None:
        async def do() -> None:
            then(await self.app.circles())

        self.app.ask(topic, lambda: self.tasks.start(do()), stands=True)

    def _status(self, membership: Membership) -> "View":
        app, words, me = self.app, self.app.words, devices.newcomer(self.app.library)
        state, day = state_of(app, DEVICES), last_whole(app, DEVICES)
        circle = app.keeper.circles.get(DEVICES) if app.keeper else None
        has_come = app.people.knows(membership.me)
        if not has_come and circle and circle.has_read:
            state = "empty"
        elif state == SAVED and circle and circle.is_short:
            state = "short"
        elif state == "saving" and not (day or membership.has_founded):
            state = "fetching"
        is_protected = membership.read()["Passkey"] == checksum(membership.secret)
        others = [each for each in app.people.here if each is not me]
        return {
            "state": state,
            "status": words("devices." + state),
            "whole": words("devices.whole", date=day) if day else "",
            "who": {
                "about": words("devices.who_about", name=isolate(app.people.label(me, words))),
                "people": [person_pick(app, person, "i_am") for person in others],
            }
            if me
            else None,
            "namesakes": None if me else self._namesakes.view(),
            "may_protect": app.host.has("passkeys") and not is_protected,
            "lost": words("devices.lost_" + ("passkey" if is_protected else "link")),
            "door": self._door.view(),
        }

    async def _found(self) -> None:
        keeper = await keeper_for(self.app)
        if keeper:
            await keeper.found(DEVICES)
            self._door.forget()

    async def _join(self, room: "Room") -> None:
        keeper = await keeper_for(self.app)
        if keeper:
            keeper.join(DEVICES, room)
            self._first = ""
            self._door.forget()
            self.app.host.ask("persist")

    async def _unlock(self) -> None:
        try:
            room = read_room(await self.app.host.device("read_passkey"))
        except Refusal:
            room = None
        if not room or has_ended(self.app.library, room.secret):
            self.app.messages.warn(phrase("devices.not_unlocked"))
            return
        await self._join(room)
        self._membership.change(Passkey=checksum(room.secret))

    async def _protect(self) -> None:
        app, membership = self.app, self._membership
        # The date tells it from any passkey of an earlier secret.
        owner = app.people.label(app.library.lineup.me, app.words)
        name = f"{owner} · {app.words.date(app.host.now())}"
        if await app.host.device("make_passkey", membership.secret, name):
            membership.change(Passkey=checksum(membership.secret))
            app.messages.say(app.words("devices.lost_passkey"))
        else:
            app.messages.warn(phrase("devices.not_protected"))
