"""The `Key: value` lines of a record, and the game that they set up."""

from yahtzee.errors import RecordError, Refusal
from yahtzee.rules import BOOKLET, Rules, dice, match, spelling, start
from yahtzee.rules.game import MODES, Game, Match, Setup
from yahtzee.rules.names import check_name, is_number
from yahtzee.rules.player import LEVELS, MOST_IN_HAND, MOST_PLAYERS, Player
from yahtzee.rules.seed import is_daily

LONGEST_ID = 64

_CHOICES = {"mode": MODES, "retry": ("yes",)}
_RECORD_KEYS = ("id", "mode", "seed", "retry", "match", "player", "handicap") + spelling.KEYS
_SINCE_2 = ("sheet", "house", "handicap") + spelling.HOUSE_KEYS
_GAME_KEYS = ("start", "bot", "help")
_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_"


class Header:
    """The keys read before one game's turns. `previous` is the game before it in a match."""

    def __init__(self, version: int, previous: Game | None = None) -> None:
        self.version = version
        self._previous = previous
        seated = match.seated(previous) if previous else ()
        self._names = [player.name for player in seated]
        # By the number of a seat: its points in hand, its rolls, and their line.
        self._handicaps = {at: (p.in_hand, p.rolls, 0) for at, p in enumerate(seated, 1)}
        self._spelling = spelling.Spelling()
        self._values: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._bots: dict[int, tuple[str, int, int]] = {}

    def add(self, line: int, written_key: str, value: str) -> None:
        """Take one line. Raises `Refusal`."""
        key = written_key.lower()
        if not is_key(key) or (key in _SINCE_2 and self.version < 2):
            raise Refusal("unknown_key", key=written_key)
        if self._previous and key in _RECORD_KEYS:
            raise Refusal("misplaced_key", key=written_key)
        if key in self._values:
            raise Refusal("repeated_key", key=written_key)
        if key == "player":
            check_name(value)
            if len(self._names) == MOST_PLAYERS:
                raise Refusal("too_many_players", limit=MOST_PLAYERS)
            self._names.append(value)
        elif key == "bot":
            self._add_bot(line, value.lower())
        elif key == "handicap":
            self._add_handicap(line, value.lower())
        elif key in spelling.KEYS:
            self._spelling.add(written_key, value)
        elif _is_valid(key, value.lower()):
            self._values[key] = value.lower()
        else:
            raise Refusal("bad_value", key=written_key, value=value)
        self._lines[key] = line

    def game(self) -> Game:
        """The game that these keys set up, before its first move. Raises `Refusal`."""
        if not self._names:
            raise Refusal("no_players")
        values = self._values
        rules = self._previous.rules if self._previous else self._rules()
        players = self._players(rules)
        rolls = tuple(values.get("start", "").split())
        try:
            first = start.starter(rolls, len(players))
        except Refusal as cause:
            raise RecordError.at(self._lines["start"], cause) from None
        if self._previous:
            return match.next_game(self._previous, rolls, players)
        if first:
            raise RecordError.at(self._lines["start"], Refusal("bad_start"))
        setup = Setup(
            players,
            rules,
            id=values.get("id", ""),
            mode=values.get("mode", MODES[0]),
            start=rolls,
            seed=values.get("seed", ""),
            retry="retry" in values,
            match=Match(int(values["match"])) if "match" in values else None,
        )
        key = self._conflict(setup)
        if key:
            raise RecordError.at(self._lines[key.lower()], Refusal("conflict", key=key))
        return first_position(setup)

    def _add_bot(self, line: int, value: str) -> None:
        words = value.split()
        if len(words) == 2:
            words += ["from", "1"]
        if not (
            len(words) == 4
            and _is_number(words[0], MOST_PLAYERS)
            and words[1] in LEVELS
            and words[2] == "from"
            and _is_number(words[3], spelling.MOST_BOXES)
        ):
            raise Refusal("bad_value", key="Bot", value=value)
        if int(words[0]) in self._bots:
            raise Refusal("repeated_key", key="Bot: " + words[0])
        self._bots[int(words[0])] = (words[1], int(words[3]), line)

    def _add_handicap(self, line: int, value: str) -> None:
        words = value.split(" ")
        rolls = dice.ROLLS + (words[-1] == "roll")
        points = words[1 : len(words) - (rolls > dice.ROLLS)]
        is_sound = all(each[:1] == "+" and _is_number(each[1:], MOST_IN_HAND) for each in points)
        if not (_is_number(words[0], MOST_PLAYERS) and words[1:] and is_sound) or points[1:]:
            raise Refusal("bad_value", key="Handicap", value=value)
        if int(words[0]) in self._handicaps:
            raise Refusal("repeated_key", key="Handicap: " + words[0])
        self._handicaps[int(words[0])] = (int(points[0][1:]) if points else 0, rolls, line)

    def _rules(self) -> Rules:
        try:
            return self._spelling.rules()
        except Refusal as cause:
            key = str(cause.details.get("key", "house")).lower()
            raise RecordError.at(self._lines[key], cause) from None

    def _players(self, rules: Rules) -> tuple[Player, ...]:
        helped = {int(word) for word in self._values.get("help", "").split()}
        named = [(number, "Bot", bot[2]) for number, bot in self._bots.items()]
        named += [(number, "Help", self._lines["help"]) for number in helped]
        named += [(number, "Handicap", each[2]) for number, each in self._handicaps.items()]
        for number, key, line in sorted(named):
            if number > len(self._names):
                raise RecordError.at(line, Refusal("bad_value", key=key, value=str(number)))
        players = []
        for number, name in enumerate(self._names, 1):
            level, since, line = self._bots.get(number, ("", 1, 0))
            if since > rules.rounds:
                value = f"{number} {level} from {since}"
                raise RecordError.at(line, Refusal("bad_value", key="Bot", value=value))
            in_hand, rolls, _ = self._handicaps.get(number, (0, dice.ROLLS, 0))
            players.append(Player(name, level, since, number in helped, in_hand, rolls))
        return tuple(players)

    def _conflict(self, setup: Setup) -> str:
        """The key that does not go with the others, if there is one."""
        if setup.seed and (
            len(setup.players) > 1
            or setup.match
            or self._handicaps
            or setup.mode != "table"
            or (is_daily(setup.seed) and setup.rules != BOOKLET)
        ):
            return "Seed"
        if setup.retry and not setup.seed:
            return "Retry"
        if setup.mode == "pad" and (setup.match or self._bots):
            return "Mode"
        return ""


def first_position(setup: Setup) -> Game:
    """A game or a score pad, before its first move. The page's first download has no pad."""
    if setup.mode != "pad":
        return Game(setup)
    from yahtzee.rules.pad import Pad

    return Pad(setup)


def is_key(key: str) -> bool:
    """Whether `key`, in any letter case, is one that a header may hold."""
    return key.lower() in _RECORD_KEYS + _GAME_KEYS


def _is_valid(key: str, value: str) -> bool:
    if key in _CHOICES:
        return value in _CHOICES[key]
    if key == "match":
        return _is_number(value, match.HIGHEST_TARGET)
    if key == "help":
        return bool(value) and all(_is_number(word, MOST_PLAYERS) for word in value.split(" "))
    if key == "start":
        return bool(value) and not value.strip("123456- ")
    return 0 < len(value) <= LONGEST_ID and not value.strip(_ID_CHARACTERS)


def _is_number(word: str, highest: int) -> bool:
    return is_number(word, 3) and 1 <= int(word) <= highest
