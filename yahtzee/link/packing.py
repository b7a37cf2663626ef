"""Choices, packed into words of five letters and digits.

A word is a number in base 62. Each choice takes from it as much room as it has options, so a die
costs 2.6 bits. A choice that no longer fits starts the next word.
"""

from yahtzee.errors import Refusal

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(ALPHABET)

# Five characters stay under 2**30, above which MicroPython allocates each number.
_WORD = 5
_WORD_ROOM: int = BASE**_WORD
_VALUE = {ord(character): value for value, character in enumerate(ALPHABET)}


def write_number(number: int, width: int) -> str:
    """`number` in base 62, lowest digit first."""
    digits = []
    for _ in range(width):
        digits.append(ALPHABET[number % BASE])
        number //= BASE
    return "".join(digits)


def read_number(digits: bytes) -> int:
    """The opposite of `write_number`. The digits must be of `ALPHABET`."""
    number = 0
    for digit in reversed(digits):
        number = number * BASE + _VALUE[digit]
    return number


class Packer:
    """Takes choices, and gives their text."""

    def __init__(self) -> None:
        self._words: list[int] = []
        self._room = 0
        self._scale = 1

    def put(self, choice: int, options: int) -> None:
        """Add `choice`, which is from 0 to `options` - 1."""
        if not 0 <= choice < options:
            raise ValueError(f"{choice} is not one of {options} options")
        if self._room < options:
            self._words.append(0)
            self._room = _WORD_ROOM
            self._scale = 1
        self._words[-1] += choice * self._scale
        self._room //= options
        self._scale *= options

    def text(self) -> str:
        """Every choice so far."""
        return "".join([write_number(word, _WORD) for word in self._words])


class Unpacker:
    """Gives back the choices in a `Packer`'s text, to a caller who knows the options of each."""

    def __init__(self, text: str) -> None:
        # MicroPython takes time in proportion to an index into a `str`, but not into `bytes`.
        self._data = text.encode()
        self._position = 0
        self._room = 0
        self._word = 0

    def take(self, options: int) -> int:
        """The next choice. Raises `Refusal` if there is none."""
        if self._room < options:
            end = self._position + _WORD
            if self._word or end > len(self._data):
                raise Refusal("damaged_link")
            self._word = read_number(self._data[self._position : end])
            self._position = end
            self._room = _WORD_ROOM
        choice = self._word % options
        self._word //= options
        self._room //= options
        return choice

    def finish(self) -> None:
        """Raise `Refusal` unless every choice has been taken."""
        if self._word or self._position < len(self._data):
            raise Refusal("damaged_link")
