"""What every screen builds on: the app, tasks, messages and shared parts. It imports no screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    # What to show, as plain data. Its keys are those that the markup binds.
    View = Mapping[str, object]
