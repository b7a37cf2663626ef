"""Getting the strategy ready: its table of values, and its index tables meanwhile."""

from yahtzee.strategy import table
from yahtzee.strategy.turn import warm_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from yahtzee.rules import Rules
    from yahtzee.ui.app import App


def has_values(rules: "Rules") -> bool:
    """Whether the strategy of `rules` can be used at once."""
    return table.is_loaded(rules)


def with_values(
    app: "App", rules: "Rules", then: "Callable[[bool], None]", asked: bool = True
) -> None:
    """Call `then` with whether the strategy of `rules` can be used. If not, the page says so.

    The page is busy meanwhile only if someone `asked` for what is waiting.
    """
    if table.is_loaded(rules):
        then(True)
        return
    warming = warm_up()
    waiting = [True]

    def warm() -> None:
        for _ in warming:
            if waiting:
                app.host.later(0, warm)
                return

    def loaded(data: "Sequence[int] | None") -> None:
        waiting.clear()
        warm()
        app.loading -= asked
        try:
            if data is not None:
                table.install(rules, data)
        except table.TableError:
            pass
        if not table.is_loaded(rules):
            app.messages.warn(app.words("failed.table"))
        then(table.is_loaded(rules))

    app.loading += asked
    app.host.load_table(table.file_name(rules), loaded)
    app.host.later(0, warm)
