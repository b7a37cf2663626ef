"""The page's dice come from bytes without bias."""

from collections import Counter
from types import SimpleNamespace

from yahtzee.draws import draw_face, draw_id


def host_with(values):
    return SimpleNamespace(random_byte=iter(values).__next__)


def test_each_face_comes_from_as_many_bytes():
    host = host_with(range(255, -1, -1))
    assert Counter(draw_face(host) for _ in range(252)) == dict.fromkeys(range(1, 7), 42)


def test_an_id_is_twelve_letters_or_digits():
    assert draw_id(host_with([255, 0, 35, *range(36, 46)])) == "a9abcdefghij"
