"""Asks before something that is hard to take back."""

from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.ui import View
    from yahtzee.ui.app import App


class QuestionScreen(Screen):
    """Its words are `question.TOPIC_title`, `_about` and `_yes`, with those `blanks`."""

    name = "question"
    gives_way = True

    def __init__(
        self,
        app: "App",
        topic: str,
        then: "Callable[[], None]",
        stands: bool,
        blanks: dict[str, object],
    ) -> None:
        super().__init__(app)
        self._topic = topic
        self._then = then
        self._stands = stands
        self._blanks = blanks

    def title(self) -> str:
        return self._part("title")

    def view(self) -> "View":
        return {"about": self._part("about"), "yes": self._part("yes")}

    def game_changed(self, change: object) -> None:
        """It was asked of a game that has moved on."""
        if self.app.front is self and not self._stands:
            self.app.close()

    def on_yes(self) -> None:
        self.app.close()
        self._then()

    def _part(self, part: str) -> str:
        return self.app.words(f"question.{self._topic}_{part}", **self._blanks)
