"""One device's part in one live game: the notes that it sends, and those that it hears."""

from yahtzee.draws import draw_id
from yahtzee.errors import Refusal
from yahtzee.live.note import GONE, HELLO, HERE, Note, read_farewell, write_farewell, write_note
from yahtzee.relays.channel import Channel
from yahtzee.relays.line import PASSING, URGENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.host import Host
    from yahtzee.live.looks import Looks
    from yahtzee.live.room import Room
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.relays.channel import Relays
    from yahtzee.relays.line import Tasks

# Milliseconds. A device at the table speaks at least this often, and is gone after that silence.
_BEAT_TIME, _SILENCE_TIME = 40_000, 100_000
_REACTION_TIME = 3_000
_CORRECTION_TIME = 8_000
_MOST_DEVICES = 64
_DAYS_KEPT = 30
# What the table says for the states of a slot that it does not call by their own names.
_STATUS = {
    "held": "live",
    "limited": "slow",
    "forgotten": "slow",
    "refused": "offline",
    "down": "offline",
}


class Session:
    """`snapshot` is None until a device that is joining has heard one.

    `changed` is called whenever a relay or another device has changed anything here.
    """

    def __init__(
        self,
        host: "Host",
        tasks: "Tasks",
        relays: "Relays",
        room: "Room",
        device: str,
        changed: "Callable[[Session], None]",
    ) -> None:
        self.host = host
        self.tasks = tasks
        self.room = room
        self.device = device
        self.snapshot: Snapshot | None = None
        # The reaction of each device that has just had one.
        self.reactions: dict[str, str] = {}
        # How the people of this device look, and those of the others.
        self.own_looks: Looks = {}
        self.heard_looks: Looks = {}
        # Whether another device writes notes that only a later version of the page can read.
        self.is_outdated = False
        self.is_started = False
        self._changed = changed
        self._run = draw_id(host)
        self._channel = Channel(relays, room.secret, self, _DAYS_KEPT)
        self._is_at_table = self._is_hidden = self._greets = False
        # The priority of the next note for each relay that is to get it; "" stands for them all.
        self._due: dict[str, int] = {}
        self._number = 0
        self._reaction = ""
        self._heard: dict[str, tuple[str, int]] = {}

    @property
    def status(self) -> str:
        """Whether it is "connecting", "sending", "live", held back by "slow" relays, or "offline".

        It is "live" only once a relay is known to hold all that must arrive. Until it is started,
        the game goes by "link".
        """
        if not self.is_started:
            return "link"
        state = self._channel.state(self.device)
        if state == "held" and (not self.snapshot or URGENT in self._due.values()):
            return "sending"
        return _STATUS.get(state, state)

    @property
    def is_cut_off(self) -> bool:
        """Whether the game had better go on by link for now."""
        return self.status in ("offline", "slow", "link")

    @property
    def is_by_link(self) -> bool:
        """Whether this device has chosen to ask no relay."""
        return bool(self.snapshot and self.snapshot.is_by_link(self.device))

    @property
    def has_read(self) -> bool:
        """Whether a relay has handed over all that it holds."""
        return self._channel.is_open

    def is_present(self, device: str) -> bool:
        """Whether that device is at the table, as far as this one can tell."""
        if device == self.device:
            return self._is_at_table and not self._is_hidden
        return self.has_read and self.tasks.has("present " + device)

    def drives_bot(self) -> bool:
        """Whether the bot in turn is ours to play: it is that of the next person who is present.

        Should two devices differ on who is present, both get the same dice.
        """
        assert self.snapshot
        chairs, first = self.snapshot.chairs, self.snapshot.chair_of(self.snapshot.game.player)
        devices = [chair.holder for chair in chairs[first + 1 :] + chairs[: first + 1]]
        present = [device for device in devices if device and self.is_present(device)]
        if not present or self.is_cut_off:
            return self.device in devices
        return present[0] == self.device

    def start(self) -> None:
        """Contact the relays, unless it has."""
        if not self.is_started:
            self.is_started = True
            self._channel.open(self.room.relays)
            self.tasks.start(self._follow_the_page(), "page")

    def hang_up(self) -> None:
        """Leave them, until it is started again."""
        self.is_started = False
        self._channel.close()
        self.tasks.cancel("page")

    def stop(self) -> None:
        """Leave them for good."""
        self.hang_up()
        self.tasks.close()

    def attend(self, is_at_table: bool) -> None:
        """Tell the others that this device has come to the table, or has left it."""
        if is_at_table != self._is_at_table:
            self._is_at_table = self._greets = is_at_table
            self._say(PASSING)
            self._make_will()

    def offer(self, snapshot: "Snapshot", must_arrive: bool = True) -> None:
        """Take a change that was made on this device, and pass it on."""
        merged = self.snapshot.merged(snapshot) if self.snapshot else snapshot
        if not (self.snapshot and merged.is_same(self.snapshot)):
            self.snapshot = merged
            if must_arrive:
                self._say(URGENT)
            else:
                self._mention()

    def react(self, reaction: str) -> bool:
        """Show the others a reaction, and say whether any relay has room for it."""
        if not self._channel.spare:
            return False
        self._reaction = reaction
        self._mention()
        self.tasks.start(self._show_reaction(self.device, reaction), "reaction " + self.device)
        return True

    def opened(self, address: str, stored: dict[str, str]) -> None:
        """Take the notes that a relay holds, and give it the game unless one of them has it all."""
        notes = [self._take(stored[slot], is_fresh=False) for slot in sorted(stored)]
        self._channel.withdraw(self.device, address)
        self._greets = True
        if not (self.snapshot and any(note and note.carries(self.snapshot) for note in notes)):
            self._say(URGENT, address)
        elif self.is_present(self.device):
            self._say(PASSING, address)
        self._make_will()
        self.changed()

    def heard(self, _slot: str, text: str) -> None:
        """Take a note or a farewell that has just been posted."""
        device, run = read_farewell(text)
        if not device:
            self._take(text, is_fresh=True)
        elif self._heard.get(device, ("", 0))[0] == run:
            self.tasks.cancel("present " + device)
            self.changed()

    def changed(self) -> None:
        """Tell the session's owner."""
        self._changed(self)

    def _make_will(self) -> None:
        text = write_farewell(self.device, self._run) if self._is_at_table else ""
        self.tasks.start(self._channel.bequeath(self.device + "-gone", text), "will")

    def _take(self, text: str, is_fresh: bool) -> Note | None:
        """Merge a note, unless it is known already. A bad one is dropped."""
        try:
            note = Note(text)
            run, number = self._heard.get(note.device, ("", 0))
            if note.run != self._run and (note.run != run or note.number > number):
                self._merge(note, note.snapshot(self.snapshot), is_fresh)
        except Refusal as refusal:
            self.is_outdated = self.is_outdated or refusal.code == "newer_version"
            return None
        return note

    def _merge(self, note: Note, theirs: "Snapshot", is_fresh: bool) -> None:
        mine = self.snapshot or theirs
        if not mine.fits(theirs):
            return
        merged = mine.merged(theirs)
        self.snapshot = mine if merged.is_same(mine) else merged
        for chair in merged.chairs:
            if chair.holder == note.device and chair.name in note.looks:
                self.heard_looks[chair.name] = note.looks[chair.name]
        if note.device in self._heard or len(self._heard) < _MOST_DEVICES:
            self._heard[note.device] = (note.run, note.number)
            if is_fresh and note.device != self.device:
                self._meet(note)
        if is_fresh:
            self._answer(note, is_behind=not merged.is_same(theirs))
        self._changed(self)

    def _meet(self, note: Note) -> None:
        if note.mood == GONE:
            self.tasks.cancel("present " + note.device)
        else:
            self.tasks.start(self._expect(), "present " + note.device)
        if note.reaction and note.device not in self.reactions:
            task = self._show_reaction(note.device, note.reaction)
            self.tasks.start(task, "reaction " + note.device)

    def _answer(self, note: Note, is_behind: bool) -> None:
        if note.mood == HELLO and is_behind:
            self._say(PASSING)
        elif note.mood == HELLO and self.is_present(self.device):
            self._mention()
        elif is_behind and not self.tasks.has("correct"):
            self.tasks.start(self._correct(), "correct")

    async def _correct(self) -> None:
        """Notes that cross look out of date, and answering each at once would cause a flood."""
        await self.host.sleep(_CORRECTION_TIME)
        self._mention()

    def _mention(self) -> None:
        """Say what may be lost to one relay, and to another the next time."""
        spare = self._channel.spare
        if spare:
            self._say(PASSING, spare[self._number % len(spare)])
        else:
            self.tasks.start(self._beat(), "beat")

    def _say(self, priority: int, address: str = "") -> None:
        if self.snapshot:
            self._due[address] = min(priority, self._due.get(address, priority))
            self.tasks.cancel("correct")
            self.tasks.start(self._beat(), "beat")
            self.tasks.start(self._write(), "write")

    async def _write(self) -> None:
        # The tap that led here is drawn first.
        await self.host.sleep(0)
        assert self.snapshot
        self._number += 1
        mood = GONE if not self.is_present(self.device) else HELLO if self._greets else HERE
        sender = (self.device, self._run, self._number)
        text = write_note(sender, mood, self._reaction, self.snapshot, self.own_looks)
        due, self._due, self._greets, self._reaction = self._due, {}, False, ""
        for address, priority in due.items():
            self._channel.post(self.device, text, priority, address)

    async def _beat(self) -> None:
        await self.host.sleep(_BEAT_TIME)
        if self.is_present(self.device):
            self._mention()

    async def _expect(self) -> None:
        await self.host.sleep(_SILENCE_TIME)
        # Only once this task has ended does the device count as gone.
        self.tasks.start(self._report())

    async def _report(self) -> None:
        await self.host.sleep(0)
        self._changed(self)

    async def _show_reaction(self, device: str, reaction: str) -> None:
        self.reactions[device] = reaction
        await self.host.sleep(_REACTION_TIME)
        del self.reactions[device]

    async def _follow_the_page(self) -> None:
        page = await self.host.relay("page")
        while page:
            self._is_hidden = page == "hidden"
            if self._is_hidden and self._is_at_table:
                self._say(PASSING)
            self._changed(self)
            page = await self.host.relay("page")
