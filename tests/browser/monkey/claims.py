"""What the page says that it has done, checked against what is stored."""

import re
from functools import cache

from tests.browser.monkey.fault import Fault
from yahtzee.tools.site.words import entries, languages


def check_deleted(claims, asked, games):
    """Raise `Fault` if a game that is said to be deleted is among the stored `games`."""
    kept = [key for action, key in asked if action == "delete" and key in games]
    if kept and _count("games.deleted", claims):
        raise Fault(f"{kept[0]} is said to be deleted, but is stored")


def check_restored(claims, added):
    """Raise `Fault` if a restore is said to have added more than the `added` that were stored."""
    if (said := _count("restore.new", claims)) > added:
        raise Fault(f"{said} games are said to be added, but {added} were stored")


def _count(key, claims):
    """The count with which the words of `key` are among `claims`, or 0."""
    for claim in claims:
        for pattern in _patterns(key):
            if found := pattern.fullmatch(claim):
                return int(found[1]) if pattern.groups else 1
    return 0


@cache
def _patterns(key):
    worded = [entries(language)[key] for language in languages()]
    forms = [form for each in worded for form in ([each] if isinstance(each, str) else each)]
    return [re.compile(r"(\d+)".join(map(re.escape, form.split("{count}")))) for form in forms]
