"""Who practises, and under which names their progress is stored."""

from yahtzee.play.challenges import challenger
from yahtzee.saves.form import checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.saves.persons import Person
    from yahtzee.ui.app import App


class Learner:
    """The person who plays under `handle`, whatever merges come later."""

    def __init__(self, app: "App", handle: str) -> None:
        self._app = app
        self._handle = handle

    @property
    def person(self) -> "Person":
        """Who that is now."""
        return self._app.people.of(self._handle)

    @property
    def name(self) -> str:
        """Their name, as the page shows it."""
        return self._app.people.label(self.person, self._app.words)

    @property
    def owners(self) -> "list[str]":
        """For `read_progress`: a mark for each of their handles, that of their id first."""
        marks: list[str] = []
        for handle in self.person.handles:
            mark = checksum(handle)
            marks += [] if mark in marks else [mark]
        return marks

    def meet(self) -> None:
        """Make them one of this device's people, who can then be renamed or merged."""
        people = self._app.people
        if people.meet(self._handle, True):
            people.store()


def usual_learner(app: "App") -> Learner:
    """Whoever would play a challenge: the first of the line-up who plays here."""
    return Learner(app, app.people.handle_of(challenger(app.shelf, app.people, app.words)))
