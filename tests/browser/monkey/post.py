"""What reaches the monkey from outside: games of every kind, as files and links, some damaged."""

from tests.portable.memory import Device
from yahtzee import dumps, link
from yahtzee.rules import DICE_SWITCH, JOKER_SWITCH, Rules, dice, match, start
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.pad import Pad, write_move
from yahtzee.rules.pad_edits import values
from yahtzee.rules.player import LEVELS, Player
from yahtzee.rules.seed import is_daily, seeded_roll

NAMES = ("Ana", "Ana", "Léo", "Zoë 🎲", "ليلى", "<b>&amp;", "=1+1", "W" * 40)
_KINDS = ("people", "bots", "link", "match", "pad", "challenge")
_DAMAGED = 0.1


class Post:
    """`kept` holds what the page has handed out: its links and its files.

    `stored` gives the games of the device that is being used, by key.
    """

    def __init__(self, chance, stored):
        self.kept = []
        self._chance = chance
        self._stored = stored

    def file(self):
        """The text of a file, or of a pasted message."""
        if self.kept and self._chance.random() < 0.2:
            return self._after_the_journey(self._chance.choice(self.kept))
        if self._chance.random() < 0.2:
            return self._after_the_journey(self._backup())
        return self._after_the_journey(dumps(self._game()))

    def fragment(self):
        """What follows the `#` of a link."""
        return self._after_the_journey(link.encode(self._game()))

    def _after_the_journey(self, text):
        if self._chance.random() >= _DAMAGED:
            return text
        return text[: self._chance.randrange(1, len(text))]

    def _backup(self):
        """The backup of another device, where some of the same games were played."""
        device = Device(self._chance.getrandbits(16), date="2031-04-01T12:00:00.000Z")
        for _ in range(self._chance.choice((1, 4, 18))):
            device.keep(self._game())
        return device.backup()

    def _game(self):
        """A new game, often near its end; or a stored one at a later, earlier or parallel stage."""
        chance, stored = self._chance, self._stored()
        if not stored or chance.random() < 0.5:
            return self._play(self._new_game(), leaving=chance.choice((0, 0, 1, 1, 2, 6, 12)))
        games = list(stored.values())
        game = games[-1] if chance.random() < 0.7 else chance.choice(games)
        if chance.random() < 0.3:
            moves = game.moves[: chance.randint(0, len(game.moves))]
            game = game.restart()
            for move in moves:
                game = game.play(move)
        left = _open_boxes(game)
        return self._play(game, leaving=max(0, chance.choice((left, left - 1, left - 3, 1, 0, 0))))

    def _new_game(self):
        chance = self._chance
        kind = chance.choice(_KINDS)
        count = 1 if kind == "challenge" else chance.choice((2, 2, 2, 3, 7))
        players = [Player(chance.choice(NAMES)) for _ in range(count)]
        if kind == "bots":
            players[1:] = [Player("Bot", chance.choice(LEVELS)) for _ in players[1:]]
        rules = Rules(chance.choice(DICE_SWITCH), chance.choice(JOKER_SWITCH))
        setup = Setup(tuple(players), rules, id=f"post{chance.getrandbits(32):x}")
        if kind == "challenge":
            seed = chance.choice(("2031-04-09", "dare", "another"))
            return Game(setup.replace(seed=seed, rules=Rules() if is_daily(seed) else rules))
        if kind == "match":
            game = Game(setup.replace(match=Match(2)))
            return self._next_in_match(game) if chance.random() < 0.5 else game
        if kind == "pad":
            return Pad(setup.replace(mode="pad"))
        return Game(setup.replace(mode="link" if kind == "link" else "table"))

    def _next_in_match(self, game):
        rolls = start.roll_for_start(len(game.sheets), self._face)
        return match.next_game(self._play(game, leaving=0), rolls)

    def _play(self, game, leaving):
        while _open_boxes(game) > leaving:
            game = game.play(self._entry(game) if isinstance(game, Pad) else self._move(game))
        return game

    def _move(self, game):
        chance = self._chance
        if game.rolls and (not game.rolls_left or chance.random() < 0.6):
            return chance.choice(sorted(game.options()))
        if game.setup.seed:
            return seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, game.locked)
        # Five alike come often, to bring bonuses and jokers with them.
        alike = self._face() if chance.random() < 0.15 else 0
        return dice.write_roll(game.locked, lambda _: alike or self._face())

    def _entry(self, pad):
        box = self._chance.choice([box for box in pad.rules.ids if pad.sheet.is_open(box)])
        points = self._chance.choice(values(pad, pad.player, box))
        return write_move("", pad.player, (box, points, 0))

    def _face(self):
        return self._chance.choice(dice.FACES)


def _open_boxes(game):
    return sum(sheet.left for sheet in game.sheets)
