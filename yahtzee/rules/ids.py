"""What the page notes in a game's id: who started a game by link, and its edition.

In `k3f9-h2--1`, seat 2 sent the invitation, and the players have been changed once.
"""

_LONGEST_ID = 64
_EDITION, _HOST = "--", "-h"


def base_id(id_: str) -> str:
    """The part that every edition of a game shares."""
    return _split(id_, _EDITION)[0]


def edition(id_: str) -> int:
    """How many times the players were changed."""
    return _split(id_, _EDITION)[1]


def next_edition(id_: str) -> str:
    """The id after one more change; the same one if that would be too long."""
    longer = f"{base_id(id_)}{_EDITION}{edition(id_) + 1}"
    return longer if len(longer) <= _LONGEST_ID else id_


def hosted_by(id_: str, seat: int) -> str:
    """A new id that names the seat of whoever starts the game."""
    return f"{id_}{_HOST}{seat + 1}"


def host_of(id_: str) -> int | None:
    """That seat, if it is noted and the players have not changed since."""
    number = _split(id_, _HOST)[1]
    return number - 1 if number else None


def _split(id_: str, mark: str) -> tuple[str, int]:
    start, _, number = id_.rpartition(mark)
    return (start, int(number)) if start and number.isdigit() and len(number) < 5 else (id_, 0)
