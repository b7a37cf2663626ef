"""Says what has befallen a circle. Its words are not in the first download."""

from yahtzee.i18n import phrase
from yahtzee.library.store import DEVICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.circle import Circle
    from yahtzee.i18n import Phrase
    from yahtzee.ui.messages import Messages


class CircleNews:
    """Each piece of news is an alert, raised once."""

    def __init__(self, messages: "Messages") -> None:
        self._messages = messages
        self._warned: dict[str, tuple[Circle, Phrase]] = {}

    def follow(self, circle: "Circle") -> None:
        """Called whenever `circle` has changed."""
        news = circle.take_news()
        if news:
            text = phrase(("devices." if circle.id == DEVICES else "family.") + news)
            self._warned[circle.id] = (circle, text)
            self._messages.warn(text)
        elif circle.id in self._warned and self._warned[circle.id][0] is not circle:
            # It has a new secret, which may have come from another of my devices.
            self._messages.withdraw(self._warned.pop(circle.id)[1])
