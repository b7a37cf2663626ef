"""A page that installs the files that the docs name needs no other."""

import gzip
from pathlib import Path

import pytest

from tests.portable.positions import bot_game
from tests.portable.support import Chance, new_game, play
from yahtzee.rules import BOOKLET
from yahtzee.rules.player import LEVELS
from yahtzee.strategy import bots, chances, downloads, forecast, outlook, race, table
from yahtzee.strategy.review import Review

FOLDER = Path(table.FOLDER)
BOTH = ["locked-free.bin", "chances-locked-free.bin"]


@pytest.fixture(autouse=True)
def _no_package_files(monkeypatch, tmp_path):
    monkeypatch.setattr(table, "FOLDER", f"{tmp_path}/")
    for module in (table, forecast):
        monkeypatch.setattr(module, "_loaded", {})
    for module in (outlook, race):
        monkeypatch.setattr(module, "_latest", [])


def fetch(names):
    for name in names:
        downloads.install(name, gzip.decompress((FOLDER / name).read_bytes()))


@pytest.mark.parametrize(
    ("players", "level", "names"),
    [(2, "easy", []), (2, "family", []), (1, "expert", BOTH[:1]), (2, "expert", BOTH)],
)
def test_a_bot_plays_with_its_files(players, level, names):
    game = new_game(players)
    fetch(names)
    assert bots.choose(play(game, "44444"), level).box == "yahtzee"


def test_chances_need_both_files():
    fetch(BOTH[:1])
    with pytest.raises(table.TableError):
        chances(new_game(2))
    fetch(BOTH[1:])
    assert chances(new_game(2)) == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize(("players", "names"), [([0], BOTH[:1]), ([1], BOTH), (None, BOTH)])
def test_only_the_review_of_an_expert_needs_the_forecasts(players, names):
    game = bot_game(new_game(2), "easy", Chance(1)).with_player(1, bot=LEVELS[-1])
    fetch(names)
    assert list(Review(game, players).steps())[-1] == 1


def test_a_file_that_is_cut_short_is_refused():
    data = gzip.decompress((FOLDER / BOTH[1]).read_bytes())
    with pytest.raises(table.TableError):
        forecast.install(BOOKLET, data[:-1])
    assert not forecast.is_loaded(BOOKLET)
