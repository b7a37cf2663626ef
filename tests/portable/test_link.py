"""A link carries a whole record in letters and digits, and never opens as another game."""

from tests.portable.support import (
    NAMES,
    Chance,
    new_game,
    play,
    play_match,
    play_on,
    random_game,
    record,
    refusal,
    solo,
)
from yahtzee import dumps, link, loads
from yahtzee.link import envelope
from yahtzee.link.packing import ALPHABET, Packer, Unpacker
from yahtzee.rules import AMERICAN
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.match import HIGHEST_TARGET
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import BOXES

ADDRESS = "https://example.org/yahtzee/#"
SHORT = link.encode(solo("31325 -5-36 -5--5 full_house", "66121 --646"))

LONG = link.encode(play_on(new_game(9), Chance(5)))


def assert_survives(game):
    fragment = link.encode(game)
    assert not fragment.replace("-", "").strip(ALPHABET)
    assert max([len(run) for run in fragment.split("-")]) <= 300
    opened = link.decode(fragment)
    assert dumps(opened) == dumps(game)
    assert type(opened) is type(game)
    assert opened.totals == game.totals


def code_of(fragment):
    return refusal(link.decode, fragment).code


def test_choices_come_back_in_order():
    choices = [(5, 6), (0, 1), (0x10FFFF, 0x110000), (1, 2), (12, 13), (0x1F3B2, 0x110000)] * 3
    packer = Packer()
    for choice, options in choices:
        packer.put(choice, options)
    unpacker = Unpacker(packer.text())
    assert [(unpacker.take(options), options) for _, options in choices] == choices
    unpacker.finish()


def test_every_kind_of_game_survives_at_any_move():
    chance = Chance(1)
    for kind in ("game", "match", "pad", "challenge") * 6:
        assert_survives(random_game(chance, kind))


def test_a_game_survives_before_its_first_move():
    assert_survives(new_game())
    assert_survives(new_game(mode="pad"))
    assert_survives(new_game(match=Match(HIGHEST_TARGET)))


def test_any_name_survives():
    assert_survives(loads(record(*["Player: " + name for name in NAMES])))


def test_a_hundred_players_survive():
    assert_survives(play_on(new_game(100), Chance(2), 500))


def test_a_whole_match_survives():
    assert_survives(play_match(new_game(2, match=Match(5)), Chance(3)))


def test_the_longest_game_of_two_takes_at_most_350_characters():
    players = (Player("Léonie 🎲", helped=True), Player("Jean-Jérôme", "expert", 7))
    start = ("66", "55", "44", "33", "21")
    game = Game(Setup(players, AMERICAN, id="k3x9q0m2b7za", mode="link", start=start))
    for box in BOXES:
        game = play(game, *("12346", "65431", "23456", box) * 2)
    assert game.over
    assert len(link.encode(game)) <= 350


def test_a_challenge_holds_its_keeps_and_not_its_dice():
    seeded = play_on(new_game(1, seed="a"), Chance(4))
    plain = seeded.with_setup(seeded.setup.replace(seed=""))
    assert len(link.encode(seeded)) < len(link.encode(plain)) - 25


def test_an_unrelated_fragment_is_not_a_link():
    for fragment in ("", "top", "Yesterday", "rules", "é", ":~:text=a%20long%20quotation"):
        assert code_of(fragment) == "not_a_link", fragment


def test_a_link_cut_anywhere_is_damaged():
    for length in range(1, len(SHORT)):
        assert code_of(SHORT[:length]) == "damaged_link", length
        assert code_of(SHORT[:length] + SHORT[length + 1 :]) == "damaged_link", length
    assert code_of(SHORT[1:]) == "damaged_link"
    assert code_of(SHORT[9:]) == "damaged_link"


def test_a_link_with_any_character_changed_or_added_is_damaged():
    for place, original in enumerate(SHORT):
        for other in "02AYaz-%é ":
            assert code_of(SHORT[:place] + other + SHORT[place:]) == "damaged_link"
            if other != original:
                assert code_of(SHORT[:place] + other + SHORT[place + 1 :]) == "damaged_link"
    assert code_of(SHORT + "0") == "damaged_link"
    assert code_of(SHORT.lower()) == "damaged_link"


def test_a_newer_link_asks_for_an_update():
    error = refusal(link.decode, envelope.seal("anything", version=3))
    assert (error.code, error.details) == ("newer_version", {"version": "3"})


def test_a_link_past_the_limit_is_too_big():
    assert code_of(SHORT + "0" * link.LONGEST_LINK) == "too_big"


def test_a_right_checksum_does_not_excuse_a_wrong_body():
    body, _ = envelope.unseal(SHORT)
    for wrong in ("", "00000", body[:-5], body[:-1], body + "0", body + "00000"):
        assert code_of(envelope.seal(wrong, 1)) == "damaged_link", wrong


def test_a_right_checksum_does_not_excuse_an_illegal_move():
    unlocked = solo("66123 --456 1-111", rules=AMERICAN)
    assert code_of(link.encode(unlocked.with_setup(solo().setup))) == "damaged_link"


def test_a_right_checksum_does_not_excuse_a_set_up_that_no_record_has():
    for game in (
        new_game(2, seed="abc"),
        new_game(1, retry=True),
        new_game(2, start=("16",)),
        new_game(2, start=("66",)),
        new_game(2, mode="pad", match=Match(5)),
        Game(Setup((Player("Ana\nPlayer: Bob"),))),
    ):
        assert code_of(link.encode(game)) == "damaged_link", dumps(game)


def test_the_fragment_is_found_in_whatever_is_pasted():
    address = ADDRESS + SHORT
    for text in (
        SHORT,
        "#" + SHORT,
        address,
        f"  {address}\r\n",
        f"Your turn in game #2, Yzabel! {address} See you #soon",
        f"À toi 🎲\xa0: «\xa0{address}\xa0»",
        f"<{address}>",
        f"({address}).",
        f"[my game]({address})",
        f"{address}, then {ADDRESS}{link.encode(solo())}",
        f"here: {SHORT} thanks",
        f"https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23{SHORT}&data=1",
    ):
        assert link.fragment_in(text) == SHORT, text


def test_the_fragment_is_found_wherever_mail_breaks_the_line():
    address = ADDRESS + SHORT
    for place in range(len(address)):
        for gap in ("\n", "\r\n> > ", "=\r\n", " ", "\u200b"):
            text = f"Hello\n{address[:place]}{gap}{address[place:]}\nBye"
            assert link.fragment_in(text) == SHORT, text


def test_text_without_a_fragment_gives_none():
    for text in ("", "Hello Yzabel", "https://example.org/", ADDRESS, "🎲 #"):
        assert link.fragment_in(text) == "", text


def test_a_pasted_address_with_another_fragment_is_not_a_link():
    assert code_of(link.fragment_in(f"See {ADDRESS}top, then play.")) == "not_a_link"


def test_a_pasted_link_that_was_cut_or_changed_is_damaged():
    for place in range(1, len(SHORT)):
        assert code_of(link.fragment_in(ADDRESS + SHORT[:place])) == "damaged_link"
    for place in range(len(SHORT)):
        for other in "X-":
            changed = SHORT[:place] + other + SHORT[place + 1 :]
            if changed != SHORT:
                assert code_of(link.fragment_in(ADDRESS + changed)) == "damaged_link", changed


def test_only_a_link_of_more_than_300_characters_has_hyphens():
    for size in range(280, 1010):
        fragment = envelope.seal("a" * (size - 14), 1)
        assert ("-" in fragment) == (size > 300), size
        assert max([len(run) for run in fragment.split("-")]) <= 300, size
        assert envelope.unseal(fragment) == ("a" * (size - 14), 1)
        assert link.fragment_in(f"{ADDRESS}{fragment} - see you") == fragment, size


def test_a_long_link_opens_with_or_without_any_of_its_hyphens():
    assert LONG.count("-") > 1
    for fragment in (LONG.replace("-", ""), LONG.replace("-", "", 1), LONG):
        assert link.encode(link.decode(fragment)) == LONG
        assert link.encode(link.decode(link.fragment_in(f"{ADDRESS}{fragment}-bye"))) == LONG


def test_a_long_link_is_found_wherever_mail_breaks_it():
    for place in list(range(245, 256)) + list(range(0, len(LONG), 37)):
        for gap in ("\n", "\r\n> ", "=\r\n", "\u200b"):
            assert link.fragment_in(f"{ADDRESS}{LONG[:place]}{gap}{LONG[place:]}\nBye") == LONG


def test_a_long_link_that_was_cut_or_changed_is_damaged():
    for place in list(range(248, 254)) + list(range(1, len(LONG), 29)):
        for text in (LONG[:place], LONG[:place] + "_" + LONG[place + 1 :]):
            assert code_of(text) == "damaged_link", place
            assert code_of(link.fragment_in(ADDRESS + text)) == "damaged_link", place
