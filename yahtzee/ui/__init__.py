"""What to show, as plain data: each function here turns a screen's state into its `View`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    # Keys are those that the screen's template binds. See `yahtzee.web.binding`.
    View = Mapping[str, object]
