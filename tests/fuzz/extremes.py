"""The costliest inputs within the limits: how each is read and made, and the code it must give."""

from yahtzee import link, loads
from yahtzee.link import LONGEST_LINK, envelope, options
from yahtzee.link.packing import Packer
from yahtzee.record import LARGEST_RECORD
from yahtzee.rules.scoring import BOXES

OPENS = "opens"
_ANA = "Yahtzee 1\nPlayer: Ana\n"
_PAD = _ANA + "Mode: pad\n"


def _filled(head, unit, size=LARGEST_RECORD):
    return head + unit * ((size - len(head.encode())) // len(unit.encode()))


def _longest_match():
    """Every game is a tie of all 100 players, so that the match never ends."""
    turns = "".join([f"12346 65431 23456 {box}\n" * 100 for box in BOXES])
    text = "Yahtzee 1\nMatch: 1\n" + "Player: Ana\n" * 100 + turns
    return text + "".join([f"Game: {number}\n{turns}" for number in range(2, 6)])


def _endless_tie_for_the_start():
    """A link's body, in the order of `link.writer`, whose record would be too big."""
    packer = Packer()
    for count in (2, 2, 3, options.TOKEN_LENGTHS, options.TOKEN_LENGTHS, 2, options.TARGETS):
        packer.put(0, count)
    name = [(1, options.NAME_LENGTHS), (0, 3), (ord("A"), 0x80)]
    seat = [(0, len(options.LEVELS)), (0, 2)]
    tie = [(1, 2)] + [(6, 7)] * 100
    for choice, count in [(100, options.PLAYER_COUNTS)] + name * 100 + seat * 100:
        packer.put(choice, count)
    for _ in range(LARGEST_RECORD // 100):
        for choice, count in tie:
            packer.put(choice, count)
    return envelope.seal(packer.text(), 1)


def _pasted(text):
    return link.decode(link.fragment_in(text))


EXTREMES = (
    (loads, _longest_match, OPENS),
    (loads, lambda: _filled(_ANA, "\n"), OPENS),
    (loads, lambda: _filled(_ANA, " "), OPENS),
    (loads, lambda: _filled(_ANA, "> \n"), OPENS),
    (loads, lambda: _filled(_ANA, "\u200b"), OPENS),
    (loads, lambda: _filled(_ANA, "a "), "unknown_move"),
    (loads, lambda: _filled(_ANA, "— "), "unknown_move"),
    (loads, lambda: _filled(_ANA + "Help:", " 1"), OPENS),
    (loads, lambda: _filled(_ANA + "Bot:", " 1"), "bad_value"),
    (loads, lambda: _filled(_ANA + "Start:", " 1"), "bad_start"),
    (loads, lambda: _filled(_ANA + "Player: ", "é"), "long_name"),
    (loads, lambda: _filled("Yahtzee ", "9"), "newer_version"),
    (loads, lambda: _filled(_PAD, "1 "), "unknown_entry"),
    (loads, lambda: _filled(_PAD, "1 ones 1\nerase 1 ones\n"), "too_many_corrections"),
    (loads, lambda: b"\x80" * LARGEST_RECORD, "not_text"),
    (loads, lambda: b"\x80" * (2 * LARGEST_RECORD), "too_big"),
    (loads, lambda: b"\xff\xfe" + b"\xac\x20" * LARGEST_RECORD, "too_big"),
    (link.decode, _endless_tie_for_the_start, "too_big"),
    (link.decode, lambda: envelope.seal("0" * (LONGEST_LINK - 620), 1), "damaged_link"),
    (_pasted, lambda: _filled("", "#Yz1 ", LONGEST_LINK), "damaged_link"),
    (_pasted, lambda: "#" + "🎲" * (LONGEST_LINK - 1), "not_a_link"),
)
