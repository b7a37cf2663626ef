"""Getting the strategy ready: its table of values, and its index tables meanwhile."""

from yahtzee.i18n import phrase
from yahtzee.strategy import table
from yahtzee.strategy.turn import prepare, warm_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules import Rules
    from yahtzee.ui.app import App


def has_values(app: "App", rules: "Rules") -> bool:
    """Whether the strategy of `rules` can be used at once."""
    return table.file_name(rules) in app.downloads.tables


async def load_values(app: "App", rules: "Rules", asked: bool = True) -> bool:
    """As `fetch_values`, and if the strategy cannot be used the page says so."""
    is_ready = await fetch_values(app, rules, asked)
    if not is_ready:
        app.messages.warn(phrase("failed.table"))
    return is_ready


async def fetch_values(app: "App", rules: "Rules", asked: bool = False) -> bool:
    """Whether the strategy of `rules` can be used, once it is fetched.

    The page is busy meanwhile only if someone `asked` for what is waiting.
    """
    if has_values(app, rules):
        return True
    app.tasks.start(_warm_up(app), "warm_up")
    download = app.host.load_table(table.file_name(rules))
    data = await (app.downloads.wait_for(download) if asked else download)
    try:
        table.install(rules, b"" if data is None else data)
    except table.TableError:
        return False
    prepare()
    app.downloads.tables.add(table.file_name(rules))
    return True


async def _warm_up(app: "App") -> None:
    await app.host.sleep(0)
    for _ in warm_up():
        await app.host.sleep(0)
