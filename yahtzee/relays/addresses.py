"""Which addresses may name a relay."""

from yahtzee.rules.names import is_number

MOST_RELAYS = 8
SECURE = "wss://"

_PLAIN = "ws://"
_LOOPBACK = ("127.0.0.1", "localhost")
_HOST_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789.-"
_PATH_CHARACTERS = _HOST_CHARACTERS + "ABCDEFGHIJKLMNOPQRSTUVWXYZ_/"
_LONGEST = 100


def is_relay(address: str) -> bool:
    """Whether it is `wss://HOST[:PORT][/PATH]`, or the same with `ws://` on this computer."""
    scheme, mark, rest = address.partition("://")
    place, _, path = rest.partition("/")
    host, colon, port = place.partition(":")
    return (
        len(address) <= _LONGEST
        and (scheme + mark == SECURE or (scheme + mark == _PLAIN and host in _LOOPBACK))
        and bool(host)
        and not host.strip(_HOST_CHARACTERS)
        and not path.strip(_PATH_CHARACTERS)
        and (not colon or is_number(port, 5))
    )


def are_relays(addresses: "list[str]") -> bool:
    """Whether a game may use that list."""
    return len(addresses) <= MOST_RELAYS and all(is_relay(each) for each in addresses)


def distinct(addresses: "list[str]") -> "list[str]":
    """Each relay once, however it is spelt: in lower case, with no usual port or final slash."""
    found: list[str] = []
    for address in addresses:
        scheme, mark, rest = address.partition("://")
        place, slash, path = rest.partition("/")
        host, _, port = place.partition(":")
        start = (scheme + mark).lower()
        place = host if port == ("443" if start == SECURE else "80") else place
        spelt = start + place.lower() + (slash + path).rstrip("/")
        if spelt not in found:
            found.append(spelt)
    return found


def short(address: str) -> str:
    """The address without its usual start."""
    return address[len(SECURE) :] if address.startswith(SECURE) else address


def whole(address: str) -> str:
    """The opposite of `short`."""
    return address if "://" in address else SECURE + address
