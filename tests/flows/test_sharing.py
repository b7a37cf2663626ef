"""Links."""

import re

from tests.records import played


def test_a_finished_game_for_two_takes_at_most_350_letters_and_digits(person):
    fragment = person().give(played("Ana", "Léo")).link().partition("#")[2]
    assert re.fullmatch("[A-Za-z0-9]{100,350}", fragment)
