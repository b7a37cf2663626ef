"""Sorting that takes no longer for being already done."""

from yahtzee.library.order import in_order


class Counted:
    comparisons = 0

    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        return self.value == other.value

    def __hash__(self):
        return self.value

    def __lt__(self, other):
        Counted.comparisons += 1
        return self.value < other.value

    def __gt__(self, other):
        return other < self


def test_it_is_stable():
    assert in_order(["b1", "a2", "b0", "a1"], lambda text: text[0]) == ["a2", "a1", "b1", "b0"]


def test_input_in_order_or_in_reverse_takes_few_comparisons():
    for values in (range(1000), range(999, -1, -1)):
        Counted.comparisons = 0
        assert in_order(values, Counted) == list(range(1000))
        assert Counted.comparisons < 30_000
