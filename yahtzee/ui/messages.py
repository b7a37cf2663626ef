"""What the page tells people outside any screen: alerts, passing notices, and speech."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.host import Host
    from yahtzee.i18n import Phrase, Words
    from yahtzee.ui.tasks import Tasks

    Action = Callable[[], None] | None

_NOTICE_TIME = 5_000
_OFFER_TIME = 12_000


class Message:
    """A text, and perhaps a button that calls `action`. `label` is the key of its words."""

    def __init__(self, text: "Phrase", label: str = "", action: "Action" = None) -> None:
        self.text = text
        self.label = label
        self.action = action


class Messages:
    """One alert, which stays until it is closed, and one notice, which goes by itself.

    Neither loses what is graver to what is newer. While the storage is in `danger`, or an undo is
    on offer, that comes first with its button, and the latest other message follows it.
    """

    def __init__(self, host: "Host", tasks: "Tasks") -> None:
        self._host = host
        self._tasks = tasks
        self._speech: list[Phrase] = []
        self.danger: Message | None = None
        self.failure: Message | None = None
        self._offer: Message | None = None
        self._news: Message | None = None
        # A selector for the element that is to take the focus when the page is next drawn.
        self.focus = ""

    @property
    def alert(self) -> Message | None:
        return _joined(self.danger, self.failure)

    @property
    def notice(self) -> Message | None:
        return _joined(self._offer, self._news)

    def warn(self, text: "Phrase", label: str = "", action: "Action" = None) -> None:
        """Say that something failed."""
        self.failure = Message(text, label, action)

    def tell(self, text: "Phrase", label: str = "", action: "Action" = None) -> None:
        """Show a notice for a few seconds."""
        self._news = Message(text, label, action)
        self._speech.append(text)
        self._tasks.start(self._expire(self._news), "notice")

    def offer_undo(self, text: "Phrase", undo: "Callable[[], None]") -> None:
        """Show a notice that no other displaces."""
        self._offer, self._news = Message(text, "undo.offer", undo), None
        self._speech.append(text)
        self._tasks.start(self._expire(self._offer), "offer")

    def end_offer(self) -> None:
        """Take back the offer to undo."""
        self._offer = None

    def withdraw(self, *texts: "Phrase") -> None:
        """Take back a failure or a notice that holds no more, if it is still showing."""
        if self.failure and self.failure.text in texts:
            self.failure = None
        if self._news and self._news.text in texts:
            self._news = None

    def say(self, text: str) -> None:
        """Have a screen reader say `text`, once."""
        self._speech.append(lambda _: text)

    def take(self, words: "Words") -> tuple[str, str]:
        """What is to be said, and what is to be focused, since the last call."""
        taken = " ".join([text(words) for text in self._speech]), self.focus
        self._speech, self.focus = [], ""
        return taken

    def answer(self, which: str) -> None:
        """Close the "alert" or the "notice", and do what its button offers."""
        message = self.alert if which == "alert" else self.notice
        self.close(which)
        if message and message.action:
            message.action()

    def close(self, which: str) -> None:
        """Close the "alert" or the "notice"."""
        if which == "alert":
            self.danger = self.failure = None
        else:
            self._offer = self._news = None

    async def _expire(self, message: Message) -> None:
        await self._host.sleep(_OFFER_TIME if message.action else _NOTICE_TIME)
        if message is self._offer:
            self._offer = None
        elif message is self._news:
            self._news = None


def _joined(first: Message | None, second: Message | None) -> Message | None:
    if not first or not second:
        return first or second
    return Message(
        lambda words: f"{first.text(words)} {second.text(words)}", first.label, first.action
    )
