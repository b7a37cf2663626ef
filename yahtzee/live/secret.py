"""A live game's secret. It travels only in the invitation, and all else is derived from it."""

import hashlib

from yahtzee.play.draws import draw_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.host import Host

SECRET_LENGTH = 24
_DERIVED_BYTES = 6


def draw_secret(host: "Host") -> str:
    """24 letters and digits, which is 124 bits."""
    return draw_id(host) + draw_id(host)


def derive(secret: str, purpose: str) -> str:
    """An id that tells nothing of the secret, nor of the id for any other purpose."""
    digest = hashlib.sha256(f"{secret} {purpose}".encode()).digest()
    return "".join([f"{byte:02x}" for byte in digest[:_DERIVED_BYTES]])
