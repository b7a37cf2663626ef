"""The link: a game as letters and digits. `docs/links.md` describes the format."""

from yahtzee.link.envelope import LONGEST_LINK, fragment_in
from yahtzee.link.reader import decode
from yahtzee.link.writer import encode

__all__ = ["LONGEST_LINK", "decode", "encode", "fragment_in"]
