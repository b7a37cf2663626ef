"""Getting the strategy ready: its files, and its index tables meanwhile."""

from yahtzee.i18n import phrase
from yahtzee.strategy import downloads, forecast, table
from yahtzee.strategy.turn import prepare, warm_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Phrase
    from yahtzee.rules import Rules
    from yahtzee.ui.app import App

_FAILED = phrase("failed.table")


def has_values(app: "App", rules: "Rules") -> bool:
    """Whether the strategy of `rules` can be used at once. A house sheet's needs no file."""
    return bool(rules.house) or table.file_name(rules) in app.downloads.tables


def has_chances(app: "App", rules: "Rules") -> bool:
    """Whether the chance to win under `rules` can be worked out at once."""
    tables = app.downloads.tables
    return not rules.house and has_values(app, rules) and forecast.file_name(rules) in tables


async def load_values(app: "App", rules: "Rules", failure: "Phrase" = _FAILED) -> bool:
    """As `fetch_values`, for someone who asked. The `failure` shows for as long as it holds."""
    is_ready = await fetch_values(app, rules, asked=True)
    if is_ready:
        app.messages.withdraw(failure)
    else:
        app.messages.warn(failure)
    return is_ready


async def fetch_values(app: "App", rules: "Rules", asked: bool = False) -> bool:
    """Whether the strategy of `rules` can be used, once it is fetched.

    The page is busy meanwhile only if someone `asked` for what is waiting.
    """
    if not has_values(app, rules):
        app.tasks.start(_warm_up(app, rules), "warm_up")
        if await _install(app, table.file_name(rules), asked):
            prepare()
    return has_values(app, rules)


async def fetch_chances(app: "App", rules: "Rules", asked: bool = False) -> bool:
    """As `fetch_values`, with the file of the chance to win. The two are fetched side by side."""
    name = forecast.file_name(rules)
    if not has_values(app, rules):
        app.tasks.start(_install(app, name, False), name)
    return await fetch_values(app, rules, asked) and await _install(app, name, asked)


async def fetch(app: "App", name: str, asked: bool) -> "table.Bytes":
    """The inflated file of that name, out of those beside the tables; empty if it does not come."""
    download = app.host.load_table(name)
    data = await (app.downloads.wait_for(download) if asked else download)
    return b"" if data is None else data


async def _install(app: "App", name: str, asked: bool) -> bool:
    if name not in app.downloads.tables:
        try:
            downloads.install(name, await fetch(app, name, asked))
        except table.TableError:
            return False
        app.downloads.tables.add(name)
    return True


async def _warm_up(app: "App", rules: "Rules") -> None:
    await app.host.sleep(0)
    for _ in warm_up(rules):
        await app.host.sleep(0)
