"""The compiled catalogues: each language's first part and its rest.

Only CPython can compile them. For the other interpreters, `run.mjs` puts what this prints in its
place.
"""

from yahtzee.tools.site.packs import first_keys
from yahtzee.tools.site.words import compile_language, entries, languages

_KEYS = first_keys()
CATALOGUES = {language: tuple(compile_language(language, _KEYS)) for language in languages()}
NAMES = [(language, entries(language)["language.name"]) for language in languages()]

if __name__ == "__main__":
    print(f"CATALOGUES = {CATALOGUES!r}\nNAMES = {NAMES!r}")  # noqa: T201
