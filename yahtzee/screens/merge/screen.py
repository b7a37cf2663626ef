"""Two people turn out to be one. Nothing else ever makes one person of two."""

from yahtzee.i18n import isolate, phrase
from yahtzee.ui.picks import person_pick
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui import View
    from yahtzee.ui.app import App


class MergeScreen(Screen):
    """Asks whose name and face are to stay, and warns if the two have sat in one game."""

    name = "merge"

    def __init__(self, app: "App", *ids: str) -> None:
        super().__init__(app)
        self._ids = ids
        games = [set(app.library.games.of(app.people.get(id_))) for id_ in ids]
        self._together = len(games[0] & games[1])

    def view(self) -> "View":
        app, count = self.app, self._together
        return {
            "warning": app.words("merge.together", count=count) if count else "",
            "people": [person_pick(app, app.people.get(id_), "keep") for id_ in self._ids],
        }

    def on_keep(self, id_: str) -> None:
        app, people = self.app, self.app.people
        kept = people.get(id_)
        # Another tab may have merged them meanwhile.
        for other in {people.get(each) for each in self._ids} - {kept}:
            people.merge(kept, other)
            text = phrase("merge.done", name=isolate(people.label(people.get(id_), app.words)))
            app.messages.offer_undo(text, lambda: self._undo(other.id))  # noqa: B023 - there is one
        app.close()
        if app.front.name == "person":
            app.close()

    def _undo(self, id_: str) -> None:
        self.app.people.separate(id_)
        self.app.refresh()
