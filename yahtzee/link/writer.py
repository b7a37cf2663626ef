"""From a game to its link. `reader` takes the same choices in the same order."""

from yahtzee.link import options
from yahtzee.link.envelope import seal
from yahtzee.link.packing import Packer
from yahtzee.rules import Rules, dice, match, start
from yahtzee.rules.game import Game, Setup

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
    return seal(writer.text(), game.setup.version)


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

    def rules(self, rules: Rules, version: int) -> None:
        self.one_of(rules.dice, options.DICE_SWITCH)
        self.one_of(rules.joker, options.JOKERS if version > 1 else options.JOKER_SWITCH)
        if version > 1:
            self.one_of(rules.sheet, options.SHEETS)
            self.flag(bool(rules.house))
        if rules.house:
            self.name(rules.house)
            for number in (rules.bonus, rules.target, rules.extra, len(rules.lower)):
                self.put(number, options.NUMBERS)
            self.flag(rules.beyond)
            self.one_of(rules.order, options.ORDERS)
            for box in rules.lower:
                self.one_of(box.id, options.LOWER_BOXES)
                self.put(box.number, options.NUMBERS)
                self.one_of(box.adds, options.ADDS)
                self.flag(bool(box.run))

    def setup(self, setup: Setup) -> None:
        version = setup.version
        self.rules(setup.rules, version)
        self.one_of(setup.mode, options.MODES)
        self.token(setup.id)
        self.token(setup.seed)
        self.flag(setup.retry)
        self.put(setup.match.target if setup.match else 0, options.TARGETS)
        self.put(len(setup.players), options.PLAYER_COUNTS)
        for player in setup.players:
            self.name(player.name)
            if version > 1:
                self.put(player.in_hand, options.IN_HAND)
                self.flag(player.rolls > dice.ROLLS)

    def seats(self, game: Game) -> None:
        for player in match.seated(game):
            self.one_of(player.bot, options.LEVELS)
            if player.bot:
                self.put(player.bot_from - 1, game.rules.rounds)
            self.flag(player.helped)
        for roll in start.rotate(game.setup.start, game.setup.index_of(0)):
            self.flag(True)
            for mark in roll:
                self.one_of(mark, options.START_MARKS)
        self.flag(False)

    def turns(self, game: Game) -> None:
        seeded, players = bool(game.setup.seed), game.setup.players
        for turn in game.turns:
            self.rolls(turn.rolls, players[turn.player].rolls, seeded)
            self.one_of(turn.box, game.rules.ids)
        for rolls in ((), game.rolls):
            self.rolls(rolls, players[game.player].rolls, seeded)

    def rolls(self, rolls: tuple[str, ...], most: int, seeded: bool) -> None:
        self.put(len(rolls), most + 1)
        for made, roll in enumerate(rolls):
            if made:
                for mark in roll:
                    self.flag(mark == dice.ASIDE)
            if not seeded:
                for mark in roll.replace(dice.ASIDE, ""):
                    self.put(int(mark) - 1, len(dice.FACES))

    def entries(self, pad: Game) -> None:
        from yahtzee.rules.pad import read_move

        players, most = len(pad.sheets), options.PAD_POINTS[pad.setup.version]
        for move in pad.moves:
            verb, player, (box, points, face) = read_move(move, players)
            self.flag(True)
            self.one_of(verb, options.VERBS)
            self.put(player, players)
            self.one_of(box, pad.rules.ids)
            if verb != "erase":
                self.put(points, most)
                self.put(face, len(dice.FACES) + 1)
        self.flag(False)
