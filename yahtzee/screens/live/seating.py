"""Taking a chair at a live table."""

from yahtzee.i18n import isolate
from yahtzee.screens.live.rooms import rooms_of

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
        app.ask("move", sit, stands=True, name=isolate(chair.name))
