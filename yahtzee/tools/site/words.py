"""Compiles each PO catalogue, with what CLDR says of its language, for `yahtzee.i18n.Words`."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from babel import Locale
from babel.core import get_global, parse_locale
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from yahtzee.i18n import FALLBACK, PLURAL_SPAN
from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.sources import ROOT, find_sources, read_source

_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
_CONTRACTIONS = re.compile(r'"X-Contractions: (.*)\\n"')
_CONTRACTION = re.compile(r" *(.+?) > (.+?) before ([^;]+);?")
# A whole key in quotes, or the start of one that the code completes.
_KEY = re.compile(r"""["']([\w.]+)(?=["'{])""")


class Compiled(NamedTuple):
    """A language as JSON: what the first screens need, and the rest."""

    first: str
    rest: str


def languages() -> list[str]:
    """Return the code of each catalogue."""
    return [PurePosixPath(path).stem for path in find_sources("yahtzee/i18n/*.po")]


@cache
def catalogue(language: str) -> Catalog:
    """Return a catalogue as Babel reads it. A message's context is its key."""
    try:
        with (ROOT / _path(language)).open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise ToolError(f"{_path(language)}: {error}") from error


@cache
def entries(language: str) -> dict[str, str | list[str]]:
    """Return the words by key. English stands in for those that are missing or need work."""
    forms = len(set(plural_forms(language)))
    found: dict[str, str | list[str]] = {}
    if language != FALLBACK:
        for key, text in entries(FALLBACK).items():
            found[key] = text if isinstance(text, str) else _spread(text[0], text[1], forms)
    for message in catalogue(language):
        texts = [message.string] if isinstance(message.string, str) else list(message.string or "")
        if not message.context or message.fuzzy or not all(texts):
            continue
        if message.pluralizable and len(texts) != forms:
            raise ToolError(f"{_path(language)}: {message.context} needs {forms} plural forms")
        found[message.context] = texts if message.pluralizable else texts[0]
    return found


def plural_forms(language: str) -> str:
    """Return, for each count from 0, the number of the form that it takes."""
    categories = list(map(_locale(language).plural_form, range(PLURAL_SPAN)))
    used = sorted(set(categories), key=_PLURAL_ORDER.index)
    return "".join(str(used.index(category)) for category in categories)


def keys_named_in(sources: Iterable[str]) -> set[str]:
    """Return the keys that this code or markup may ask for."""
    named = {name for source in sources for name in _KEY.findall(source)}
    starts = tuple(name for name in named if name.endswith((".", "_")) and "." in name[1:])
    return {key for key in entries(FALLBACK) if key in named or key.startswith(starts)}


def compile_language(language: str, first_keys: set[str]) -> Compiled:
    """Return a language in two parts, the first of which has `first_keys`."""
    locale, words = _locale(language), entries(language)
    marks = locale.number_symbols["latn"]
    header = _CONTRACTIONS.search(read_source(_path(language)))
    first = {
        "language": language,
        "words": {key: text for key, text in words.items() if key in first_keys},
        "unnamed": [entries(each)["name.here"] for each in languages()],
        "plural_forms": plural_forms(language),
        "contractions": _CONTRACTION.findall(header[1] if header else ""),
        "first_weekday": Locale.parse(f"{locale.language}_{_region_of(locale)}").first_week_day,
        "patterns": {
            **locale.list_patterns["standard"],
            "decimal": marks["decimal"],
            "group": marks["group"],
            "percent": re.sub(r"[#,0]+", "{}", locale.percent_formats[None].pattern),
        },
    }
    rest = {key: text for key, text in words.items() if key not in first_keys}
    return Compiled(_json(first), _json(rest))


def _region_of(locale: Locale) -> str:
    """Weeks go by region: the locale's own, or else the likeliest for its language."""
    return locale.territory or str(parse_locale(get_global("likely_subtags")[locale.language])[1])


def _spread(one: str, other: str, forms: int) -> list[str]:
    return [one] + [other] * (forms - 1) if forms > 1 else [other]


def _path(language: str) -> str:
    return f"yahtzee/i18n/{language}.po"


def _locale(language: str) -> Locale:
    return catalogue(language).locale or Locale.parse(language)


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
