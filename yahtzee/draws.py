"""Fair draws from the device's random bytes, and ids that follow from others."""

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host

_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_ID_LENGTH = 12


def draw_face(host: "Host") -> int:
    """One die."""
    return 1 + _below(host, 6)


def draw_id(host: "Host") -> str:
    """The id of a game, a person or a device, or a challenge's seed."""
    return "".join([_ID_CHARACTERS[_below(host, len(_ID_CHARACTERS))] for _ in range(_ID_LENGTH)])


def derive(secret: str, purpose: str) -> str:
    """An id that tells nothing of the secret, nor of the id for any other purpose."""
    digest = hashlib.sha256(f"{secret} {purpose}".encode()).digest()
    return "".join([f"{byte:02x}" for byte in digest[: _ID_LENGTH // 2]])


def _below(host: "Host", bound: int) -> int:
    # The bytes past the last whole multiple of `bound` would favour the low results.
    while True:
        byte = host.random_byte()
        if byte < 256 - 256 % bound:
            return byte % bound
