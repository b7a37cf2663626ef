"""The examples and figures of docs/record.md and docs/links.md are true."""

import re
from pathlib import Path

import pytest

from tests.portable.support import play
from yahtzee import Game, dumps, link, loads
from yahtzee.rules.dice import NONE_ASIDE
from yahtzee.rules.game import Match, Setup
from yahtzee.rules.match import next_game
from yahtzee.rules.pad import Pad
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import BOXES
from yahtzee.rules.seed import seeded_roll

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    fenced = re.findall(r"^```(\w*)\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    found = [block for label, block in fenced if label == language]
    assert found
    return found


def setup_for(players, **fields):
    start = ("6" + "1" * (players - 1),) if players > 1 else ()
    return Setup((Player("Ana"),) * players, id="k3x9q0m2b7za", start=start, **fields)


def at_its_longest(game):
    seed = game.setup.seed
    while not game.over:
        rolls = [
            seeded_roll(seed, game.round, n, NONE_ASIDE) if seed else "12346" for n in (1, 2, 3)
        ]
        game = play(game, *rolls, BOXES[game.round - 1])
    return game


def measured_games():
    match = at_its_longest(Game(setup_for(2, match=Match(5))))
    for _ in range(8):
        match = at_its_longest(next_game(match, ("61",)))
    entries = [f"{seat} {box} {9 if box == 'chance' else 0}" for seat in (1, 2) for box in BOXES]
    return {
        "two players, before the first roll": Game(setup_for(2)),
        "one player": at_its_longest(Game(setup_for(1))),
        "two players": at_its_longest(Game(setup_for(2))),
        "six players": at_its_longest(Game(setup_for(6))),
        "100 players": at_its_longest(Game(setup_for(100))),
        "a match of nine games, two players": match,
        "a day's challenge": at_its_longest(Game(setup_for(1, seed="2031-04-09"))),
        "a full score pad, two players": play(Pad(setup_for(2, mode="pad")), *entries),
    }


def table_of_lengths():
    return "\n".join(
        f"| {name} | {len(dumps(game).encode()):,} | {len(link.encode(game)):,} |"
        for name, game in measured_games().items()
    )


@pytest.mark.parametrize(
    "text",
    blocks("record.md", "text") + blocks("sheets.md", "text"),
    ids=lambda text: text.split("\n")[1],
)
def test_a_record_in_the_docs_opens(text):
    assert dumps(loads(text)).endswith(text.partition("\n\n")[2])


def test_the_python_in_the_docs_runs():
    for code in blocks("record.md", "python"):
        exec(code, {})


def test_the_link_in_the_docs_is_that_of_the_first_record():
    assert blocks("links.md", "")[0].strip() == link.encode(loads(blocks("record.md", "text")[0]))


def test_the_lengths_in_the_docs_are_those_of_real_links():
    assert table_of_lengths() in (DOCS / "links.md").read_text(encoding="utf-8")
