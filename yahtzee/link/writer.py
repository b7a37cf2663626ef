"""From a game to its link. `reader` takes the same choices in the same order."""

from yahtzee.link import options
from yahtzee.link.envelope import seal
from yahtzee.link.packing import Packer
from yahtzee.rules import dice, match, start
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.scoring import BOXES, INDEX, ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def encode(game: Game) -> str:
    """The text after the `#` in a link to `game`, with the earlier games of its match."""
    writer = _Writer()
    games = match.games_of(game)
    writer.setup(game.setup.replace(players=games[0].setup.players))
    for played in games:
        writer.seats(played)
        if played.setup.mode == "pad":
            writer.entries(played)
        else:
            writer.turns(played)
        writer.flag(played is not game)
    return seal(writer.text())


class _Writer(Packer):
    def flag(self, value: bool) -> None:
        self.put(int(value), 2)

    def one_of(self, value: str, values: "Sequence[str]") -> None:
        self.put(values.index(value), len(values))

    def token(self, token: str) -> None:
        self.put(len(token), options.TOKEN_LENGTHS)
        for character in token:
            self.one_of(character, options.TOKEN_CHARACTERS)

    def name(self, name: str) -> None:
        self.put(len(name), options.NAME_LENGTHS)
        for code in map(ord, name):
            size = min([size for size in options.CODE_RANGES if code < size])
            self.put(options.CODE_RANGES.index(size), len(options.CODE_RANGES))
            self.put(code, size)

    def setup(self, setup: Setup) -> None:
        self.one_of(setup.rules.dice, options.DICE_SWITCH)
        self.one_of(setup.rules.joker, options.JOKER_SWITCH)
        self.one_of(setup.mode, options.MODES)
        self.token(setup.id)
        self.token(setup.seed)
        self.flag(setup.retry)
        self.put(setup.match.target if setup.match else 0, options.TARGETS)
        self.put(len(setup.players), options.PLAYER_COUNTS)
        for player in setup.players:
            self.name(player.name)

    def seats(self, game: Game) -> None:
        for player in match.seated(game):
            self.one_of(player.bot, options.LEVELS)
            if player.bot:
                self.put(player.bot_from - 1, ROUNDS)
            self.flag(player.helped)
        for roll in start.rotate(game.setup.start, game.setup.index_of(0)):
            self.flag(True)
            for mark in roll:
                self.one_of(mark, options.START_MARKS)
        self.flag(False)

    def turns(self, game: Game) -> None:
        seeded = bool(game.setup.seed)
        for turn in game.turns:
            self.rolls(turn.rolls, seeded)
            self.put(INDEX[turn.box], len(BOXES))
        self.rolls((), seeded)
        self.rolls(game.rolls, seeded)

    def rolls(self, rolls: tuple[str, ...], seeded: bool) -> None:
        self.put(len(rolls), dice.ROLLS + 1)
        for made, roll in enumerate(rolls):
            if made:
                for mark in roll:
                    self.flag(mark == dice.ASIDE)
            if not seeded:
                for mark in roll.replace(dice.ASIDE, ""):
                    self.put(int(mark) - 1, len(dice.FACES))

    def entries(self, pad: Game) -> None:
        from yahtzee.rules.pad import read_move

        players = len(pad.sheets)
        for move in pad.moves:
            verb, player, (box, points, face) = read_move(move, players)
            self.flag(True)
            self.one_of(verb, options.VERBS)
            self.put(player, players)
            self.put(INDEX[box], len(BOXES))
            if verb != "erase":
                self.put(points, options.PAD_POINTS)
                self.put(face, len(dice.FACES) + 1)
        self.flag(False)
