"""The files of puzzles hold what the docs promise."""

import pytest

from yahtzee.library.practice import DAILY
from yahtzee.practice import bank
from yahtzee.practice.puzzle import position_of
from yahtzee.rules import ALL_RULES, BOOKLET
from yahtzee.strategy import advise, bots, table
from yahtzee.strategy.themes import THEMES
from yahtzee.tools.solver.puzzles import as_puzzle


def bank_of(rules):
    return bank.Bank(rules, table.InflatedFile(table.FOLDER + bank.file_name(rules)))


def check_days(rules, days):
    puzzles = bank_of(rules)
    for day in days:
        for level in range(DAILY):
            position = position_of(puzzles.daily(day, level))
            best, second = advise(position)[:2]
            picks = [bots.choose(position, bot) for bot in ("easy", "family")]
            easy, family = ((pick.box, pick.keep) != (best.box, best.keep) for pick in picks)
            assert position.rules == rules
            assert best.expected - second.expected >= 1
            assert family if level >= 3 else easy and not family
            assert as_puzzle(position).level == level


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_best_choice_leads_by_a_point_and_a_natural_one_is_wrong(rules):
    check_days(rules, range(0, bank.DAYS, 12))


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_so_it_is_on_every_day(rules):
    check_days(rules, range(bank.DAYS))


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_puzzles_are_about_it_and_grow_harder(theme):
    codes = [bank_of(BOOKLET).drill(theme, number) for number in range(bank.DRILLS)]
    found = [as_puzzle(position_of(code)) for code in codes]
    assert {puzzle.theme for puzzle in found} == {theme}
    assert [puzzle.level for puzzle in found] == sorted(puzzle.level for puzzle in found)


def test_no_puzzle_is_there_twice():
    puzzles = bank_of(BOOKLET)
    codes = [puzzles.daily(day, level) for day in range(bank.DAYS) for level in range(DAILY)]
    codes += [puzzles.drill(theme, number) for theme in THEMES for number in range(bank.DRILLS)]
    assert len(set(codes)) == len(codes)


def test_another_file_is_refused():
    with pytest.raises(table.TableError):
        bank.Bank(BOOKLET, bank.header(BOOKLET))
