"""What is not in the first download: the other screens, the rest of the words, other languages."""

from yahtzee.i18n import Words, phrase
from yahtzee.ui.tasks import Wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import TypeVar

    from yahtzee.host import Host
    from yahtzee.ui.messages import Messages

    Result = TypeVar("Result")

_FAILED = phrase("failed.more")


class Downloads:
    """`words` are those in which the page started."""

    def __init__(self, host: "Host", messages: "Messages", words: Words) -> None:
        self._host = host
        self._messages = messages
        self._words = words
        # How many things someone is waiting for.
        self.awaited = 0
        self.has_more = False
        # The names of the strategy's tables that have come.
        self.tables: set[str] = set()

    async def wait_for(self, result: "Awaitable[Result]") -> "Result":
        """Await `result`, with the page shown as loading."""
        self.awaited += 1
        try:
            return await result
        finally:
            self.awaited -= 1

    async def try_more(self) -> bool:
        """Fetch the other screens and their words in silence, and say whether they came."""
        if not self.has_more and await self._host.load_more():
            rest = await self._host.load_words(self._words.language, "rest")
            if rest and not self.has_more:
                self._words.add(rest)
                self.has_more = True
                self._messages.withdraw(_FAILED)
        return self.has_more

    async def more(self) -> None:
        """Return once any module can be imported, and any words asked for."""
        while not self.has_more and not await self.wait_for(self.try_more()):
            await Wait(self._offer_retry)

    async def language(self, language: str) -> Words:
        """All the words of that language."""
        await self.more()
        while True:
            first = await self.wait_for(self._host.load_words(language, "first"))
            rest = await self.wait_for(self._host.load_words(language, "rest"))
            if first and rest:
                words = Words(first, self._host)
                words.add(rest)
                return words
            await Wait(self._offer_retry)

    def _offer_retry(self, resume: "Callable[[None], None]") -> None:
        self._messages.warn(_FAILED, "retry", lambda: resume(None))
