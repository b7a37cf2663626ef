"""What one look at a tab gives. `eyes.js` does the looking."""

from dataclasses import dataclass
from typing import NamedTuple

# Parts of the page that come and go within a screen.
PARTS = {
    "advice": '[data-testid="advice"]',
    "alert": ".alert",
    "invitation": '[data-testid="invitation"]',
    "notice": '[data-testid="notice"]',
    "panel": '[data-testid="panel"]',
    "puzzle": '#base [data-testid="progress"]',
    "QR code": '[data-testid="qr"]',
    "review's report": '[data-testid="review"]',
    "rival": '[data-testid="rival"]',
    "statistics' chart": '[data-testid="statistics"] .chart',
}


class Control(NamedTuple):
    """Something visible that can be tapped or typed in."""

    action: str
    arg: str
    tag: str
    enabled: bool


class ShownTable(NamedTuple):
    """The game on screen, and the key under which its tab says that it is stored."""

    key: str
    totals: list[int]
    faces: list[int]


@dataclass
class Sight:
    """`asked`, `changes` (to the storage) and `downloads` cover the time since the last look."""

    is_new: bool
    ready: bool
    busy: bool
    broken: bool
    screen: str
    progress: float
    parts: list[str]
    focus_lost: bool
    controls: list[Control]
    table: ShownTable | None
    has_table: bool
    unsaved: bool
    claims: list[str]
    link: str
    asked: list[tuple[str, str]]
    changes: dict[str, str | None]
    downloads: list[str]

    def __post_init__(self):
        self.controls = [Control(*control) for control in self.controls]
        self.table = self.table and ShownTable(**self.table)
        self.asked = [tuple(request) for request in self.asked]
