"""Assembles index.html from the screens, styles and scripts that it names."""

import json
import re

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.assets import integrity
from yahtzee.tools.site.compilers import minify_css, minify_html, minify_js
from yahtzee.tools.site.sources import find_sources, read_source
from yahtzee.tools.site.words import shell_words

# What is shared comes first, so that a screen's styles can override it.
_FOLDERS = ("static/styles", "yahtzee/ui", "yahtzee/screens/*")
_INCLUDE = re.compile(r"<!-- include: (\S+) -->")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>')
_SCRIPT = re.compile(r'<script src="([^"]+)"></script>')
_SLOT = re.compile(r"<!-- build: (\w+) -->")


class Page:
    """index.html with its sources inlined, and the screens and styles that it leaves for later."""

    def __init__(self) -> None:
        self._named: set[str] = set()
        self._inline: dict[str, list[str]] = {"script": [], "style": []}
        # Slots become elements, to survive the removal of comments.
        html = _SLOT.sub(r"<slot-\1>", self._include(read_source("index.html")))
        html = minify_html(html)
        self._words = shell_words(html)
        html = _STYLESHEET.sub(lambda match: self._inline_element("style", match[1]), html)
        self._html = _SCRIPT.sub(lambda match: self._inline_element("script", match[1]), html)

        self.later_html = minify_html("".join(map(read_source, self._unnamed("html"))))
        self.later_css = "".join(
            minify_css(read_source(path), path) for path in self._unnamed("css")
        )

    def render(self, *, head: str, python: str) -> str:
        """Return the page, with this markup in its `head` and `python` slots."""
        slots = {
            "head": f'<meta http-equiv="Content-Security-Policy" content="{self._policy()}">{head}',
            "words": json_script("shell-words", self._words),
            "python": python,
        }
        html = self._html
        for name, markup in slots.items():
            if html.count(f"<slot-{name}>") != 1:
                raise ToolError(f"index.html needs exactly one <!-- build: {name} -->")
            html = html.replace(f"<slot-{name}>", markup)
        return html

    def _read(self, path: str) -> str:
        self._named.add(path)
        return read_source(path)

    def _include(self, html: str) -> str:
        return _INCLUDE.sub(lambda match: self._include(self._read(match[1])), html)

    def _inline_element(self, tag: str, path: str) -> str:
        minify = minify_js if tag == "script" else minify_css
        code = minify(self._read(path), path)
        self._inline[tag].append(code)
        return f"<{tag}>{code}</{tag}>"

    def _unnamed(self, suffix: str) -> list[str]:
        found = [path for folder in _FOLDERS for path in find_sources(f"{folder}/*.{suffix}")]
        return [path for path in found if path not in self._named]

    def _policy(self) -> str:
        directives = [
            "default-src 'self'",
            # PyScript does not start without 'unsafe-eval' and blob:.
            "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval' blob: "
            + _hashes(self._inline["script"]),
            "style-src " + _hashes([*self._inline["style"], self.later_css]),
            "img-src 'self' data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
        return "; ".join(directives)


def all_markup() -> str:
    """Return index.html and every screen as one document, for checks."""
    page = Page.__new__(Page)
    page._named = set()  # noqa: SLF001
    index = page._include(read_source("index.html"))
    later = "".join(map(read_source, page._unnamed("html")))
    return minify_html(index.replace("</body>", later + "</body>"))


def json_script(element_id: str, data: object) -> str:
    """Return an element that carries `data` for the page's scripts."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{element_id}">{text}</script>'


def _hashes(sources: list[str]) -> str:
    return " ".join(f"'{integrity(source.encode())}'" for source in sources)
