"""Records and links of format 1 open for ever as they did. Never edit the samples: add to them."""

import json

from tests.portable.support import read_data
from yahtzee import dumps, link, loads

CONTENTS = json.loads(read_data("frozen/record-1.json"))


def sample(form, kind):
    return read_data(f"frozen/{form}-1-{kind}.txt").replace("\r\n", "\n")


def contents(game):
    return {
        "names": [player.name for player in game.setup.players],
        "totals": game.totals,
        "winners": game.winners,
        "player": game.player,
        "faces": list(game.faces),
        "wins": game.wins,
    }


def test_each_record_opens_and_is_written_back_as_it_was():
    for kind, expected in CONTENTS.items():
        game = loads(sample("record", kind))
        assert contents(game) == expected, kind
        assert dumps(game) == sample("record", kind), kind


def test_each_link_opens_as_its_record_and_is_written_back_as_it_was():
    for kind in CONTENTS:
        fragment = sample("link", kind).strip()
        assert dumps(link.decode(fragment)) == sample("record", kind), kind
        assert link.encode(loads(sample("record", kind))).replace("-", "") == fragment, kind
