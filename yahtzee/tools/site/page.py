"""Assembles index.html from the screens, styles and scripts that it names."""

import json
import re

from yahtzee.tools.errors import ToolError
from yahtzee.tools.site.assets import integrity
from yahtzee.tools.site.compilers import join_scripts, join_styles, minify_html
from yahtzee.tools.site.markup import STYLESHEET, Markup
from yahtzee.tools.site.relays import allowed_sockets

# Neighbours become one element: after each, the browser may stop parsing to draw a frame.
_SCRIPTS = re.compile(r'(?:<script src="[^"]+"></script>\s*)+')
_STYLESHEETS = re.compile(rf"(?:{STYLESHEET.pattern}\s*)+")
_PATH = re.compile(r'(?:src|href)="([^"]+)"')
_NAME = re.compile(r"<(?:bdi|button)(?= [^>]*\btext:name\b)")
_SLOT = re.compile(r"<!-- build: (\w+) -->")


class Page:
    """index.html with its sources inlined, and the screens and styles that it leaves for later."""

    def __init__(self) -> None:
        markup = Markup()
        self._inline: dict[str, list[str]] = {"script": [], "style": []}
        # Slots become elements, to survive the removal of comments.
        html = minify_html(_SLOT.sub(r"<slot-\1>", _keep_names(markup.first)))
        html = _STYLESHEETS.sub(lambda match: self._inline_element("style", match[0]), html)
        self._html = _SCRIPTS.sub(lambda match: self._inline_element("script", match[0]), html)
        self.later_html = minify_html(_keep_names(markup.later))
        self.later_css = join_styles(markup.later_styles)

    def render(self, *, head: str, links: str, preview: str, python: str) -> str:
        """Return the page, with this markup in its slots."""
        slots = {
            "head": f'<meta http-equiv="Content-Security-Policy" content="{self._policy()}">{head}',
            "links": links,
            "preview": preview,
            "python": python,
        }
        html = self._html
        for name, markup in slots.items():
            if html.count(f"<slot-{name}>") != 1:
                raise ToolError(f"index.html needs exactly one <!-- build: {name} -->")
            html = html.replace(f"<slot-{name}>", markup)
        return html

    def _inline_element(self, tag: str, links: str) -> str:
        code = (join_scripts if tag == "script" else join_styles)(_PATH.findall(links))
        self._inline[tag].append(code)
        return f"<{tag}>{code}</{tag}>"

    def _policy(self) -> str:
        directives = [
            "default-src 'self'",
            # PyScript does not start without 'unsafe-eval' and blob:.
            "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval' blob: "
            + _hashes(self._inline["script"]),
            "style-src " + _hashes([*self._inline["style"], self.later_css]),
            " ".join(["connect-src 'self'", *allowed_sockets()]),
            "img-src 'self' data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
        return "; ".join(directives)


def json_script(element_id: str, data: object) -> str:
    """Return an element that carries `data` for the page's scripts."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{element_id}">{text}</script>'


def _keep_names(html: str) -> str:
    """Mark the elements that hold a player's name, which a browser's translator must leave."""
    return _NAME.sub(r'\g<0> translate="no"', html)


def _hashes(sources: list[str]) -> str:
    return " ".join(f"'{integrity(source.encode())}'" for source in sources)
