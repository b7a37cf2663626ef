"""Builders for tests: short records, random legal games, and checks of refusals."""

from yahtzee import loads
from yahtzee.errors import Refusal
from yahtzee.rules import ALL_RULES, BOOKLET, dice, match, start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.pad import Pad, write_move
from yahtzee.rules.pad_edits import extra_yahtzees, values
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.seed import seeded_roll

NAMES = (
    "Ana",
    "Léo",
    "Zoë 🎲",
    "ليلى",
    "李雷",
    "<img src=x onerror=alert(1)>",
    "=1+1",
    "a: b",
    "> quoted",
    "Player: Bob",
    "12345 chance",
    "```",
    "#Yz1",
    "{move}",
    "👩\u200d👩\u200d👧",
    "é" * 40,
    "🎲" * 40,
)


class Chance:
    """A seeded source of choices that is the same on every interpreter, unlike `random`."""

    def __init__(self, seed):
        self._state = seed % 2147483646 + 1
        # Small neighbouring seeds would otherwise start alike.
        for _ in range(3):
            self.below(2)

    def below(self, limit):
        self._state = self._state * 48271 % 2147483647
        return self._state // 7 % limit

    def pick(self, values):
        return values[self.below(len(values))]

    def face(self):
        return 1 + self.below(6)


def read_data(name):
    """The text of a file in tests/data."""
    root = __file__.replace("\\", "/").rpartition("portable/")[0]
    with open(root + "data/" + name, "rb") as file:
        return file.read().decode()


def record(*lines):
    """A record of format 1 with those lines."""
    return "Yahtzee 1\n" + "".join([line + "\n" for line in lines])


def solo(*turns, rules=BOOKLET):
    """Ana's game after those turns."""
    return loads(record("Dice: " + rules.dice, "Joker: " + rules.joker, "Player: Ana", *turns))


def play(game, *moves):
    """`game` after those moves."""
    for move in moves:
        game = game.play(move)
    return game


def refusal(function, *arguments):
    """The `Refusal` that the call raises. Fails if it raises none."""
    try:
        function(*arguments)
    except Refusal as error:
        return error
    raise AssertionError(f"not refused: {repr(arguments)[:200]}")


def new_game(players=2, rules=BOOKLET, **fields):
    """A game or a pad before its first move."""
    setup = Setup(tuple([Player(f"P{n + 1}") for n in range(players)]), rules, **fields)
    return Pad(setup) if setup.mode == "pad" else Game(setup)


def random_move(game, chance):
    """A legal move in an unfinished game. Five alike come often, so that jokers do."""
    if isinstance(game, Pad):
        return _random_entry(game, chance)
    if game.rolls and (not game.rolls_left or not chance.below(4)):
        return chance.pick([box for box in game.rules.ids if box in game.options()])
    aside = [bool(game.rolls) and (locked or not chance.below(2)) for locked in game.locked]
    if all(aside):
        aside = game.locked
    if game.setup.seed:
        return seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, aside)
    alike = 0 if chance.below(5) else chance.face()
    return dice.write_roll(aside, lambda _: alike or chance.face())


def play_on(game, chance, moves=None):
    """`game` after that many random moves, or else at its end."""
    while not game.over and moves != 0:
        game = game.play(random_move(game, chance))
        moves = moves and moves - 1
    return game


def play_match(game, chance, games=None):
    """The match of `game` once that many games are over, or else at its end."""
    game = play_on(game, chance)
    while not match.is_finished(game) and len(match.games_of(game)) != games:
        rolls = start.roll_for_start(len(game.sheets), chance.face)
        game = play_on(match.next_game(game, rolls), chance)
    return game


def random_game(chance, kind=None):
    """A "game", "match", "pad" or "challenge" with a random set-up, stopped at a random move."""
    kind = kind or chance.pick(("game", "match", "pad", "challenge"))
    count = 1 if kind == "challenge" else 1 + chance.below(4)
    names = [chance.pick(NAMES) for _ in range(count)]
    rolls = start.roll_for_start(count, chance.face) if chance.below(4) else ()
    setup = Setup(
        _random_players(names, chance, bots=kind != "pad"),
        chance.pick(ALL_RULES),
        id=chance.pick(("", "k3x9q0m2b7za", "a", "-_" * 32)),
        mode={"pad": "pad", "challenge": "table"}.get(kind) or chance.pick(("table", "link")),
        start=start.rotate(rolls, start.starter(rolls, count)),
        seed=f"seed{chance.below(1000)}" if kind == "challenge" else "",
        retry=kind == "challenge" and not chance.below(2),
        match=Match(1 + chance.below(3)) if kind == "match" else None,
    )
    game = Pad(setup) if kind == "pad" else Game(setup)
    if kind == "match":
        game = play_match(game, chance, 1 + chance.below(3))
        if not match.is_finished(game):
            rolls = start.roll_for_start(count, chance.face)
            game = match.next_game(game, rolls, _random_players(names, chance, bots=True))
    return play_on(game, chance, chance.below(count * (30 if kind == "pad" else 70)))


def _random_players(names, chance, bots):
    players = []
    for name in names:
        level = chance.pick(LEVELS) if bots and not chance.below(3) else ""
        since = chance.pick((1, 1, 2, 13)) if level else 1
        players.append(Player(name, level, since, helped=not chance.below(4)))
    return tuple(players)


def _random_entry(pad, chance):
    while True:
        player, box = chance.below(len(pad.sheets)), chance.pick(pad.rules.ids)
        is_open = pad.sheets[player].is_open(box)
        if not is_open and chance.below(5):
            continue
        entries = [(box, points, 0) for points in values(pad, player, box)]
        extras = [(box, points, face) for face, points in extra_yahtzees(pad, player, box)]
        entry = chance.pick(extras if extras and not chance.below(3) else entries)
        verb = "" if is_open else chance.pick(("correct", "correct", "erase"))
        move = write_move(verb, player, entry)
        if is_open or not _breaks_entry(pad, move):
            return move


def _breaks_entry(pad, move):
    try:
        pad.play(move)
    except Refusal as error:
        assert error.code == "breaks_entry", (move, error.code)
        return True
    return False
