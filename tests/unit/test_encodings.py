"""On CPython, `loads` takes bytes as Windows writes them."""

import pytest

from tests.portable.test_record_forms import ASTRAL, CLEAN, assert_opens_clean
from yahtzee import loads


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("stray", [b"", b"\n"])
def test_utf_16_in_either_order_with_or_without_a_byte_order_mark(encoding, mark, stray):
    assert_opens_clean((mark + ASTRAL.replace("\n", "\r\n")).encode(encoding) + stray, ASTRAL)


@pytest.mark.parametrize("half", [b"\xd8\x3c", b"\xdf\xb2"])
def test_half_a_character_in_utf_16_shows_as_lost(half):
    data = ASTRAL.encode("utf-16-be").replace(half, b"")
    assert_opens_clean(data, ASTRAL.replace("🎲", "\ufffd"))


def test_windows_1252():
    assert_opens_clean(CLEAN.encode("cp1252"))


@pytest.mark.parametrize("malformed", [b"\xc1\xa1", b"\xed\xa1\xa1", b"\xf7\xbf\xbf\xbf"])
def test_malformed_utf_8_is_read_as_windows_1252(malformed):
    name = loads(b"Yahtzee 1\nPlayer: " + malformed).setup.players[0].name
    assert [ord(character) for character in name] == list(malformed)
