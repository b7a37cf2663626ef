"""The record: a game as text. `docs/record.md` describes the format."""

from yahtzee.record.lines import LARGEST_RECORD
from yahtzee.record.reader import loads
from yahtzee.record.writer import dumps

__all__ = ["LARGEST_RECORD", "dumps", "loads"]
