"""Fair draws from the device's random bytes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.play.host import Host

_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
_ID_LENGTH = 12


def draw_face(host: "Host") -> int:
    """One die."""
    return 1 + _below(host, 6)


def draw_id(host: "Host") -> str:
    """A game's id, or a challenge's seed."""
    return "".join([_ID_CHARACTERS[_below(host, len(_ID_CHARACTERS))] for _ in range(_ID_LENGTH)])


def _below(host: "Host", bound: int) -> int:
    # The bytes past the last whole multiple of `bound` would favour the low results.
    while True:
        byte = host.random_byte()
        if byte < 256 - 256 % bound:
            return byte % bound
