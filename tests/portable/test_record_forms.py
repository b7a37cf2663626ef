"""A record as people, Windows, mail programs and chat apps hand it back opens as the clean one."""

from tests.portable.support import record, refusal
from yahtzee import dumps, loads

CLEAN = record(
    "Id: abc",
    "Dice: unlocked",
    "Joker: free",
    "Player: Léo d’Œuf",
    "Player: Ana",
    "Bot: 2 easy from 3",
    "",
    "31325 -5-36 -5--5 full_house",
    "23456 ---66 1---- chance",
    "66121 --646",
)
ASTRAL = CLEAN.replace("Ana", "Zoë 🎲 ليلى")


def assert_opens_clean(text, clean=CLEAN):
    assert dumps(loads(text)) == clean, text


def test_any_line_ending():
    for ending in ("\r\n", "\r", "\r\r\n", "\n\n", " \t\n \n"):
        assert_opens_clean(CLEAN.replace("\n", ending))
    assert_opens_clean("\n\n" + CLEAN.rstrip("\n"))


def test_line_numbers_are_those_of_an_editor():
    for ending in ("\n", "\r\n", "\r"):
        assert refusal(loads, (CLEAN + "\nColour: red").replace("\n", ending)).line == 13


def test_any_kind_and_number_of_spaces():
    for space in ("\t", "   ", "\xa0", "\u202f", " \xa0", "\u3000"):
        assert_opens_clean(CLEAN.replace(" ", space))
        assert_opens_clean(CLEAN.replace(":", space + ":").replace("\n", "\n" + space))
    assert_opens_clean(CLEAN.replace(": ", ":"))


def test_any_letter_case_but_in_names():
    lines = [
        "PLAYER" + line[6:] if line.startswith("Player") else line.upper()
        for line in CLEAN.split("\n")
    ]
    assert_opens_clean("\n".join(lines))


def test_utf_8_with_or_without_a_byte_order_mark():
    for text in (ASTRAL, "\ufeff" + ASTRAL):
        assert_opens_clean(text, ASTRAL)
        assert_opens_clean(text.encode(), ASTRAL)
        assert_opens_clean(bytearray(text.encode()), ASTRAL)


def test_bytes_in_any_other_encoding_are_refused_with_how_to_save_them():
    windows_1250 = b"Yahtzee 1\nPlayer: \xa3ukasz\n"
    utf_16 = bytes([byte for letter in b"Yahtzee 1\nPlayer: Ana\n" for byte in (letter, 0)])
    for data in (windows_1250, utf_16, b"\xff\xfe" + utf_16, b"\0" + utf_16[:-1]):
        assert refusal(loads, data).code == "not_text", data
        assert "“Save as”, then the encoding “UTF-8”" in str(refusal(loads, data))


def test_quoted_in_a_reply():
    for quote in ("> ", ">> ", "> > "):
        assert_opens_clean(quote + CLEAN.replace("\n", "\n" + quote))


def test_marked_as_code_in_a_chat():
    body = CLEAN.rstrip("\n")
    for text in (f"```\n{body}\n```", f"```text\n{body}\n```", f"```{body}```", f"`{body}`"):
        assert_opens_clean(text)


def test_a_turn_is_never_skipped_for_the_marks_around_it():
    assert_opens_clean(CLEAN.replace("66121", "```66121"))


def test_invisible_marks_around_a_line():
    for mark in "\u200b\u200e\u200f\ufeff":
        lines = [
            mark + line + ("" if line.startswith("Player") else mark) for line in CLEAN.split("\n")
        ]
        assert_opens_clean("\n".join(lines))


def test_hyphens_that_a_word_processor_made_into_dashes():
    for hyphens, dash in (("--", "—"), ("--", "–"), ("-", "–"), ("-", "\u2011"), ("-", "\u2212")):
        assert_opens_clean(CLEAN.replace(hyphens, dash))
