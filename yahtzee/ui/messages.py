"""What the page tells people outside any screen: alerts, passing notices, and speech."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.play.host import Host

_NOTICE_TIME = 5_000
_OFFER_TIME = 12_000


class Message:
    """A text, and perhaps a button labelled `label` that calls `action`."""

    def __init__(
        self, text: str, label: str = "", action: "Callable[[], None] | None" = None
    ) -> None:
        self.text = text
        self.label = label
        self.action = action


class Messages:
    """At most one alert, which stays until it is closed, and one notice, which goes by itself."""

    def __init__(self, host: "Host") -> None:
        self._host = host
        self._speech: list[str] = []
        self.alert: Message | None = None
        self.notice: Message | None = None
        # A selector for the element that is to take the focus when the page is next drawn.
        self.focus = ""

    def warn(self, text: str, label: str = "", action: "Callable[[], None] | None" = None) -> None:
        """Say that something failed."""
        self.alert = Message(text, label, action)

    def tell(self, text: str, label: str = "", action: "Callable[[], None] | None" = None) -> None:
        """Show a notice for a few seconds."""
        notice = self.notice = Message(text, label, action)

        def expire() -> None:
            if self.notice is notice:
                self.notice = None

        self._host.later(_OFFER_TIME if action else _NOTICE_TIME, expire)
        self.say(text)

    def say(self, text: str) -> None:
        """Have a screen reader say `text`, once."""
        self._speech.append(text)

    def take(self) -> tuple[str, str]:
        """What is to be said, and what is to be focused, since the last call."""
        taken = " ".join(self._speech), self.focus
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
            self.alert = None
        else:
            self.notice = None
