"""The words of the first screen, which must show before Python can translate it."""

from html.parser import HTMLParser

from yahtzee.i18n import Words

_LANGUAGES = ("en", "fr")
_KEY_ATTRIBUTES = ("data-t", "data-t-label", "data-t-placeholder")


def shell_words(html: str) -> dict[str, dict[str, str]]:
    """Return, for each language, the text of every key that `html` names outside a template."""
    finder = _KeyFinder()
    finder.feed(html)
    keys = sorted(finder.keys)
    return {language: {key: Words(language)(key) for key in keys} for language in _LANGUAGES}


class _KeyFinder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.keys: set[str] = set()
        self._open_templates = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "template":
            self._open_templates += 1
        elif not self._open_templates:
            self.keys.update(key for name, key in attrs if key and name in _KEY_ATTRIBUTES)

    def handle_endtag(self, tag: str) -> None:
        if tag == "template":
            self._open_templates -= 1
