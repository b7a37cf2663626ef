"""From a link to its game. `writer` puts the same choices in the same order."""

from yahtzee.errors import Refusal
from yahtzee.link import options
from yahtzee.link.envelope import unseal
from yahtzee.link.packing import Unpacker
from yahtzee.record import dumps, loads
from yahtzee.record.lines import check_size
from yahtzee.rules import SHEETS, Rules, dice, match
from yahtzee.rules.game import Game, Match, Setup
from yahtzee.rules.names import check_name
from yahtzee.rules.player import Player
from yahtzee.rules.scoring import Box
from yahtzee.rules.seed import seeded_roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def decode(fragment: str) -> Game:
    """The game in the text after a link's `#`; for a match, its latest game.

    Raises `Refusal` with the code `not_a_link`, `damaged_link`, `newer_version` or `too_big`.
    """
    body, version = unseal(fragment)
    reader = _Reader(body)
    try:
        game = reader.games(version)
        reader.finish()
    except Refusal as cause:
        if cause.code == "too_big":
            raise Refusal(cause.code, **cause.details) from None
        # The checksum holds, so the link was made up, and the rule that it breaks helps nobody.
        raise Refusal("damaged_link") from None
    check_size(len(dumps(game).encode()))
    return game


class _Reader(Unpacker):
    # The bytes that the moves so far take in a record: reading stops once they alone are too many.
    _size = 0

    def games(self, version: int) -> Game:
        setup = self.setup(version)
        if setup.version != version:
            raise Refusal("damaged_link")
        players, rolls = self.seats(setup.players, setup.rules)
        # The record's reader is the one judge of which set-ups exist.
        game = self.moves(loads(dumps(Game(setup.replace(players=players, start=rolls)))))
        while self.flag():
            players, rolls = self.seats(match.seated(game), game.rules)
            game = self.moves(match.next_game(game, rolls, players))
        return game

    def flag(self) -> bool:
        return self.take(2) == 1

    def one_of(self, values: "Sequence[str]") -> str:
        return values[self.take(len(values))]

    def token(self) -> str:
        length = self.take(options.TOKEN_LENGTHS)
        return "".join([self.one_of(options.TOKEN_CHARACTERS) for _ in range(length)])

    def name(self) -> str:
        name = ""
        for _ in range(self.take(options.NAME_LENGTHS)):
            size = options.CODE_RANGES[self.take(len(options.CODE_RANGES))]
            name += chr(self.take(size))
        check_name(name)
        return name

    def rules(self, version: int) -> Rules:
        switch = self.one_of(options.DICE_SWITCH)
        if version == 1:
            return Rules(switch, self.one_of(options.JOKER_SWITCH))
        joker, sheet = self.one_of(options.JOKERS), self.one_of(options.SHEETS)
        if not self.flag():
            return Rules(switch, joker, sheet=sheet, lower=SHEETS[sheet].lower)
        house = self.name()
        bonus, target, extra, count = [self.take(options.NUMBERS) for _ in range(4)]
        return Rules(
            switch,
            joker,
            sheet=sheet,
            house=house,
            bonus=bonus,
            target=target,
            extra=extra,
            beyond=self.flag(),
            order=self.one_of(options.ORDERS),
            lower=tuple([self.box() for _ in range(count)]),
        )

    def box(self) -> Box:
        id_, number = self.one_of(options.LOWER_BOXES), self.take(options.NUMBERS)
        return Box(id_, number, self.one_of(options.ADDS), self.flag())

    def player(self, version: int) -> Player:
        name = self.name()
        if version == 1:
            return Player(name)
        return Player(name, in_hand=self.take(options.IN_HAND), rolls=dice.ROLLS + self.flag())

    def setup(self, version: int) -> Setup:
        rules = self.rules(version)
        mode = self.one_of(options.MODES)
        id_ = self.token()
        seed = self.token()
        retry = self.flag()
        target = self.take(options.TARGETS)
        players = tuple([self.player(version) for _ in range(self.take(options.PLAYER_COUNTS))])
        if not players:
            raise Refusal("no_players")
        in_match = Match(target) if target else None
        return Setup(players, rules, id=id_, mode=mode, seed=seed, retry=retry, match=in_match)

    def seats(
        self, people: tuple[Player, ...], rules: Rules
    ) -> tuple[tuple[Player, ...], tuple[str, ...]]:
        """One game's players and its roll for the start, in the order of the seats."""
        players = []
        for person in people:
            level = self.one_of(options.LEVELS)
            since = 1 + self.take(rules.rounds) if level else 1
            players.append(person.replace(bot=level, bot_from=since, helped=self.flag()))
        rolls = []
        while self.flag():
            rolls.append("".join([self.one_of(options.START_MARKS) for _ in people]))
            self.count(rolls[-1])
        return tuple(players), tuple(rolls)

    def moves(self, game: Game) -> Game:
        return self.entries(game) if game.setup.mode == "pad" else self.turns(game)

    def turns(self, game: Game) -> Game:
        game = self.rolls(game)
        while game.rolls:
            game = self.rolls(game.play(self.count(self.one_of(game.rules.ids))))
        return self.rolls(game)

    def rolls(self, game: Game) -> Game:
        seed = game.setup.seed
        for made in range(self.take(game.setup.players[game.player].rolls + 1)):
            aside = [self.flag() for _ in range(dice.DICE)] if made else dice.NONE_ASIDE
            if seed:
                roll = seeded_roll(seed, game.round, made + 1, aside)
            else:
                roll = dice.write_roll(aside, self.face)
            game = game.play(self.count(roll))
        return game

    def face(self, _place: int) -> int:
        return 1 + self.take(len(dice.FACES))

    def entries(self, pad: Game) -> Game:
        from yahtzee.rules.pad import write_move

        most = options.PAD_POINTS[pad.setup.version]
        while self.flag():
            verb = self.one_of(options.VERBS)
            player = self.take(len(pad.sheets))
            entry = (self.one_of(pad.rules.ids), 0, 0)
            if verb != "erase":
                entry = (entry[0], self.take(most), self.take(len(dice.FACES) + 1))
            pad = pad.play(self.count(write_move(verb, player, entry)))
        return pad

    def count(self, word: str) -> str:
        """`word`, once it has been counted toward the size of the record."""
        self._size += len(word) + 1
        check_size(self._size)
        return word
