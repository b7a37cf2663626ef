"""Finds the markup and the styles: those that index.html names, and those that come later."""

import re

from yahtzee.tools.site.sources import find_sources, read_source

STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>')

# What is shared comes first, so that a screen's styles can override it.
_FOLDERS = ("static/styles", "yahtzee/ui", "yahtzee/screens/*")
_INCLUDE = re.compile(r"<!-- include: (\S+) -->")


class Markup:
    """`first` is index.html with its includes, and `later` every other screen."""

    def __init__(self) -> None:
        self._named: set[str] = set()
        self.first = self._include(read_source("index.html"))
        self._named.update(STYLESHEET.findall(self.first))
        self.later = "".join(map(read_source, self._unnamed("html")))
        self.later_styles = self._unnamed("css")

    def _include(self, html: str) -> str:
        def included(match: re.Match[str]) -> str:
            paths = find_sources(match[1]) if "*" in match[1] else [match[1]]
            self._named.update(paths)
            return self._include("".join(map(read_source, paths)))

        return _INCLUDE.sub(included, html)

    def _unnamed(self, suffix: str) -> list[str]:
        found = [path for folder in _FOLDERS for path in find_sources(f"{folder}/*.{suffix}")]
        return [path for path in found if path not in self._named]
