"""One device's part in one live game: the notes that it sends, and those that it hears."""

from yahtzee.errors import Refusal
from yahtzee.live.line import Line
from yahtzee.live.note import GONE, HELLO, HERE, Note, write_note
from yahtzee.play.draws import draw_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.live.line import Tasks
    from yahtzee.live.room import Room
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.play.host import Host

# Milliseconds. A device at the table speaks at least this often, and is gone after that silence.
_BEAT_TIME, _SILENCE_TIME = 40_000, 100_000
_REACTION_TIME = 3_000
_CORRECTION_TIME = 8_000
_MOST_DEVICES = 64


class Session:
    """`snapshot` is None until a device that is joining has heard one.

    `changed` is called whenever a relay or another device has changed anything here.
    """

    def __init__(
        self,
        host: "Host",
        tasks: "Tasks",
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
        # Whether another device writes notes that only a later version of the page can read.
        self.is_outdated = False
        self._changed = changed
        self._run = draw_id(host)
        self._lines = [
            Line(self, f"{self._run}-{index}", (relay, room.secret, device))
            for index, relay in enumerate(room.relays)
        ]
        self._is_at_table = self._is_hidden = self._greets = False
        # The version rises with each change that must arrive, and the number with each note.
        self._version = self._number = self._turn = 0
        self._reaction = self._text = ""
        self._heard: dict[str, tuple[str, int]] = {}

    @property
    def status(self) -> str:
        """Whether it is "connecting", "sending", "live", held back by "slow" relays, or "offline".

        It is "live" only once a relay has said OK to all that must arrive.
        """
        working = [line for line in self._lines if line.is_open and not line.trouble]
        if any(line.is_open and line.accepted == self._version for line in self._lines):
            return "live"
        if working:
            return "sending"
        if any(line.is_open and line.trouble == "limited" for line in self._lines):
            return "slow"
        return "offline" if all(line.trouble for line in self._lines) else "connecting"

    @property
    def is_cut_off(self) -> bool:
        """Whether the game had better go on by link for now."""
        return self.status in ("offline", "slow")

    @property
    def has_read(self) -> bool:
        """Whether a relay has handed over all that it holds."""
        return any(line.is_open for line in self._lines)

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
        devices = [chair.device for chair in chairs[first + 1 :] + chairs[: first + 1]]
        present = [device for device in devices if device and self.is_present(device)]
        if not present or self.is_cut_off:
            return self.device in devices
        return present[0] == self.device

    def start(self) -> None:
        """Contact the relays."""
        for line in self._lines:
            line.connect()
        self.tasks.start(self._follow_the_page())

    def stop(self) -> None:
        """Leave them."""
        for line in self._lines:
            line.hang_up()
        self.tasks.close()

    def attend(self, is_at_table: bool) -> None:
        """Tell the others that this device has come to the table, or has left it."""
        if is_at_table != self._is_at_table:
            self._is_at_table = self._greets = is_at_table
            self._say(everywhere=True)

    def offer(self, snapshot: "Snapshot", must_arrive: bool = True) -> None:
        """Take a change that was made on this device, and pass it on."""
        merged = self.snapshot.merged(snapshot) if self.snapshot else snapshot
        if not (self.snapshot and merged.is_same(self.snapshot)):
            self.snapshot = merged
            self._say(must_arrive)

    def react(self, reaction: str) -> bool:
        """Show the others a reaction, and say whether any relay has room for it."""
        if not any(line.has_room for line in self._lines):
            return False
        self._say(reaction=reaction)
        self.tasks.start(self._show_reaction(self.device, reaction), "reaction " + self.device)
        return True

    def outgoing(self) -> tuple[int, str]:
        """The note to send now, and the version that it carries."""
        assert self.snapshot
        if not self._text:
            self._number += 1
            mood = GONE if not self.is_present(self.device) else HELLO if self._greets else HERE
            sender = (self.device, self._run, self._number)
            self._text = write_note(sender, mood, self._reaction, self.snapshot)
            self._greets, self._reaction = False, ""
        return self._version, self._text

    def hear(self, text: str, is_fresh: bool) -> None:
        """Take a note, which is fresh unless a relay had it in store. A bad one is dropped."""
        try:
            note = Note(text)
            run, number = self._heard.get(note.device, ("", 0))
            if note.run == self._run or (note.run == run and note.number <= number):
                return
            theirs = note.snapshot(self.snapshot)
        except Refusal as refusal:
            self.is_outdated = self.is_outdated or refusal.code == "newer_version"
            return
        mine = self.snapshot or theirs
        if not mine.fits(theirs):
            return
        merged = mine.merged(theirs)
        is_news = not merged.is_same(mine)
        self.snapshot = merged if is_news else mine
        self._text = "" if is_news else self._text
        if note.device in self._heard or len(self._heard) < _MOST_DEVICES:
            self._heard[note.device] = (note.run, note.number)
            if is_fresh and note.device != self.device:
                self._meet(note)
        if is_fresh:
            self._answer(note, is_behind=not merged.is_same(theirs))
        self._changed(self)

    def line_opened(self, line: Line) -> None:
        """The relay may have lost or missed anything, so it gets all of it again."""
        if self.snapshot:
            self._greets, self._text = True, ""
            line.post(must_arrive=True)
        self._changed(self)

    def line_changed(self) -> None:
        """A relay has answered, or has failed to."""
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
        if note.mood == HELLO and (is_behind or self.is_present(self.device)):
            self._say(everywhere=is_behind)
        elif is_behind and not self.tasks.has("correct"):
            self.tasks.start(self._correct(), "correct")

    async def _correct(self) -> None:
        """Notes that cross look out of date, and answering each at once would cause a flood."""
        await self.host.sleep(_CORRECTION_TIME)
        self._say()

    def _say(self, must_arrive: bool = False, everywhere: bool = False, reaction: str = "") -> None:
        """What must arrive goes to every relay. The rest goes to each in turn, to spare them."""
        if not self.snapshot:
            return
        self._text, self._reaction = "", reaction or self._reaction
        self._version += must_arrive
        lines = [line for line in self._lines if must_arrive or line.has_room]
        if lines and not (must_arrive or everywhere):
            self._turn += 1
            lines = [lines[self._turn % len(lines)]]
        for line in lines:
            line.post(must_arrive)
        self.tasks.cancel("correct")
        self.tasks.start(self._beat(), "beat")

    async def _beat(self) -> None:
        await self.host.sleep(_BEAT_TIME)
        if self.is_present(self.device):
            self._say()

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
        """After a phone has slept, a socket can look open and be dead."""
        page = await self.host.relay("page")
        while page:
            self._is_hidden = page == "hidden"
            if not self._is_hidden:
                for line in self._lines:
                    line.connect()
            elif self._is_at_table:
                self._say(everywhere=True)
            self._changed(self)
            page = await self.host.relay("page")
