"""The parsers of puzzles, of a person's practice and of the cached analysis. See `parsers`."""

from tests.fuzz.forms import named
from tests.learning import beginners_game
from tests.portable.memory import Device
from yahtzee.library.digest import digest_of
from yahtzee.library.practice import FOUND, Progress
from yahtzee.practice import links
from yahtzee.practice.puzzle import code_of, moment, position_of
from yahtzee.stats.analysis import Analysis, recall
from yahtzee.strategy import advise

_DEVICE = Device()
_SAVES = []


def read_puzzle_code(code):
    """With a right checksum, as damage alone never gets past the envelope."""
    position = position_of(links.decode(links.encode(code)))
    assert code_of(position) == code
    assert advise(position)


def read_practice(text):
    written = Progress("practice", text).text()
    assert Progress("practice", written).text() == written


def read_analysis(text):
    """A damaged cache is no cache, and whatever is taken from one can be shown."""
    save = _analysed()
    _DEVICE.memory.items["yahtzee:analysis:" + save.key] = text
    reports = list(Analysis(_DEVICE.store, save).reports.values())
    for report in reports:
        assert all(slip.roll <= len(save.game.turns[slip.round - 1].rolls) for slip in report.slips)
    # `recall` does not open the save, so its slips need only lead to a position.
    for report in filter(
        None, reports + [recall(_DEVICE.store, digest_of(_DEVICE.games, save.key).results[0])]
    ):
        assert 0 <= report.percent <= 100
        assert all(moment(save.game, 0, slip.round, slip.roll)[0].rolls for slip in report.slips)


def sample_puzzle_code(game):
    position = game.restart()
    if game.setup.mode == "pad" or not game.moves:
        position, moves = beginners_game(1, "Ana").restart(), ["12346"]
    else:
        moves = game.moves[: len(game.moves) // 2 + 1]
    for move in moves:
        position = position.play(move)
    return code_of(position if position.rolls else position.undo())


def sample_puzzle_link(game):
    return links.encode(sample_puzzle_code(game))


def sample_practice(game):
    progress = Progress()
    progress.mark(22_378, 1, FOUND)
    progress.answer(sample_puzzle_code(game), 22_378, False)
    progress.drawn["zero"], progress.taken = 3, {"0a1b2c3d": 22_378}
    return progress.text()


def sample_analysis(_):
    save = _analysed()
    _DEVICE.memory.items.pop("yahtzee:analysis:" + save.key, None)
    list(Analysis(_DEVICE.store, save).steps([0]))
    return _DEVICE.store.get("analysis:" + save.key)


def _analysed():
    _SAVES[:] = _SAVES or [_DEVICE.keep(named(beginners_game(1, "Ana")))]
    return _SAVES[0]


PARSERS = (
    (read_puzzle_code, sample_puzzle_code),
    (links.decode, sample_puzzle_link),
    (read_practice, sample_practice),
    (read_analysis, sample_analysis),
)
