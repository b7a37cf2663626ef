"""Taking a chair at a live table."""

from yahtzee.i18n import isolate
from yahtzee.screens.live.rooms import rooms_of
from yahtzee.screens.question.screen import QuestionScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.live.session import Session
    from yahtzee.ui.app import App


def take_chair(
    app: "App",
    session: "Session",
    index: int,
    name: str = "",
    then: "Callable[[], None] | None" = None,
) -> None:
    """Drive that chair from here, perhaps under another `name`. It asks first if it is taken."""

    def sit() -> None:
        snapshot = session.snapshot
        assert snapshot
        taken = snapshot.with_chair(
            index, device=session.device, name=name or snapshot.chairs[index].name
        )
        rooms_of(app).change(session, taken)
        if then:
            then()

    assert session.snapshot
    chair = session.snapshot.chairs[index]
    if chair.device in ("", session.device):
        sit()
    else:
        app.show(LiveQuestion(app, "move", sit, name=isolate(chair.name)))


class LiveQuestion(QuestionScreen):
    """A question about a chair, which stands while the others play on."""

    def game_changed(self, change: object) -> None:
        pass
