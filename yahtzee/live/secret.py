"""A live game's secret. It travels only in the invitation, and all else is derived from it."""

from yahtzee.draws import draw_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host

SECRET_LENGTH = 24


def draw_secret(host: "Host") -> str:
    """24 letters and digits, which is 124 bits."""
    return draw_id(host) + draw_id(host)
