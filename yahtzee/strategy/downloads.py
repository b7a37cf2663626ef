"""Files that a page has fetched for the strategy. Elsewhere, they are read from the package."""

from yahtzee.rules import PRINTED
from yahtzee.strategy import forecast, table


def install(name: str, data: "table.Bytes") -> None:
    """Use `data` as the inflated file of that name. Raises `TableError`."""
    for rules in PRINTED:
        if name == table.file_name(rules):
            return table.install(rules, data)
        if name == forecast.file_name(rules):
            return forecast.install(rules, data)
    raise table.TableError(f"there is no table {name}")
