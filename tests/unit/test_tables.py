"""The committed tables and par figures are what the rules give. If not, run `make tables`."""

import gzip
from pathlib import Path

import numpy as np
import pytest

from tests.portable.positions import bot_game
from tests.portable.support import Chance, new_game, random_move
from yahtzee.rules import BOOKLET, PRINTED, Rules
from yahtzee.rules.sheet import Sheet
from yahtzee.strategy import outlook, table
from yahtzee.strategy.par import par
from yahtzee.tools.solver import backward, chase, files, forward
from yahtzee.tools.solver.batch import Space

every_rule_set = pytest.mark.parametrize("rules", PRINTED, ids=repr)
QUICKEST_TO_SOLVE = Rules("unlocked", "forced")


@pytest.fixture(scope="module")
def solved():
    space = Space(QUICKEST_TO_SOLVE)
    return space, backward.solve(space)


def inflated(rules):
    return gzip.decompress(Path(table.path(rules)).read_bytes())


def sheets_in_play(rules, games):
    """The sheets of some wild games, and of some steady ones that keep the upper bonus in reach."""
    for seed in range(games):
        chance, game = Chance(seed), new_game(1, rules)
        while not game.over:
            if not game.faces:
                yield game.sheet
            game = game.play(random_move(game, chance))
        sheet = Sheet(rules)
        for turn in bot_game(new_game(1, rules), "family", chance).turns[:-1]:
            sheet = sheet.fill(turn.box, turn.faces)
            yield sheet


@every_rule_set
def test_each_value_is_what_one_more_turn_gives(rules):
    for sheet in sheets_in_play(rules, games=8):
        ahead = outlook.of(sheet).turn.worth_at_start() / outlook.POINT
        # Both sides are rounded to the table's step.
        wanted = pytest.approx(sheet.total + ahead, abs=1 / table.STEPS_PER_POINT)
        assert outlook.expected_total(sheet) == wanted, sheet.points


@every_rule_set
def test_a_table_is_a_small_download(rules):
    assert Path(table.path(rules)).stat().st_size <= (900_000 if rules.rounds > 13 else 400_000)


@every_rule_set
def test_the_odds_of_a_chase_are_current(rules):
    odds = chase.chase_odds(rules)
    assert inflated(rules).endswith(b"".join(n.to_bytes(table.ODDS_BYTES) for n in odds))


@pytest.mark.slow
def test_solving_again_gives_the_same_table(solved):
    space, values = solved
    assert values[space.states.number(0, 0, False)] == pytest.approx(254.587729, abs=1e-6)
    data = files.inflated_table(QUICKEST_TO_SOLVE, values)
    assert gzip.decompress(files.compress(data)) == inflated(QUICKEST_TO_SOLVE)


@pytest.mark.slow
def test_averaging_again_gives_the_same_par(solved):
    source = {}
    exec(files.par_module({QUICKEST_TO_SOLVE: forward.means(*solved)}), source)
    (figures,) = source["FIGURES"].values()
    usual = par(QUICKEST_TO_SOLVE)
    assert figures[:4] == (
        usual.total,
        usual.upper_bonus_rate,
        usual.yahtzee_rate,
        usual.yahtzee_bonus,
    )
    assert figures[4:] == usual.boxes


def test_the_solver_plays_a_locked_turn_as_the_table_does():
    space, solved = Space(BOOKLET), table.load(BOOKLET)
    values = np.zeros(space.states.count)
    for boxes_filled in (12, 11, 10):
        for batch in space.batches(boxes_filled):
            values[batch.numbers] = backward.turn_values(batch, values, locked=True)
    for filled, fifty, upper in zip(space.filled, space.fifty, space.upper):
        if filled.bit_count() >= 10:
            state = int(filled), int(upper), bool(fifty)
            shipped = solved.value(*state) / table.STEPS_PER_POINT
            assert abs(shipped - values[space.states.number(*state)]) < 0.01


@pytest.mark.parametrize("damage", [lambda data: data[:1000], lambda data: data[20:], None])
def test_a_damaged_or_missing_file_is_a_table_error(damage, tmp_path, monkeypatch):
    file = tmp_path / "table.bin"
    if damage:
        file.write_bytes(damage(Path(table.path(BOOKLET)).read_bytes()))
    monkeypatch.setattr(table, "path", lambda _: str(file))
    monkeypatch.setattr(table, "_loaded", {})

    with pytest.raises(table.TableError):
        table.load(BOOKLET)
    assert not table.is_loaded(BOOKLET)
