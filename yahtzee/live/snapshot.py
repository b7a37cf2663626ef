"""All that the devices of a live game share, and how two copies of it become one.

`merged` gives the same result whatever the order in which copies meet, and however often. Devices
that have heard the same copies therefore agree, and a lost message costs only time.
"""

from yahtzee import link
from yahtzee.draws import derive
from yahtzee.errors import Refusal
from yahtzee.library.seat import AWAY
from yahtzee.live.chairs import Chair, chairs_of, read_chair, read_count
from yahtzee.play.rematch import roll_apart
from yahtzee.play.turns import next_person
from yahtzee.play.ways import way_of
from yahtzee.rules import match, start
from yahtzee.rules.game import Game, Match
from yahtzee.rules.ids import base_id
from yahtzee.rules.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Some relays take only short notes, so the ends of older deals are dropped past this length.
_LONGEST_BEFORE = 1_200


class Snapshot:
    """An immutable snapshot. Each rematch is a new `deal`, whose first seat is chair `shift`.

    In deal 0 people are still gathering: chairs are added, and nobody plays. During a rematch's
    first round, and while a bot or a friend stands in, `before` has the links to the deals before,
    with `+` between them, for whoever missed an end.
    """

    def __init__(
        self, game: Game, chairs: tuple[Chair, ...], deal: int = 1, shift: int = 0, before: str = ""
    ) -> None:
        self.game = game
        self.chairs = chairs
        self.deal = deal
        self.shift = shift
        holders = [chair.holder for chair in chairs if chair.holder]
        is_missed = len(set(holders)) < len(holders) or any(
            c.bot and c.deal == deal for c in chairs
        )
        self.before = before if is_missed or progress(game) < (1, len(chairs), 0) else ""
        self._link = ""

    @property
    def link(self) -> str:
        """The game, in the link's encoding."""
        self._link = self._link or link.encode(self.game)
        return self._link

    def chair_of(self, player: int) -> int:
        """The chair of the player at that place in the playing order."""
        return (self.game.setup.seat_of(player) + self.shift) % len(self.chairs)

    def player_of(self, chair: int) -> int:
        """The opposite of `chair_of`."""
        return self.game.setup.index_of((chair - self.shift) % len(self.chairs))

    def held_by(self, device: str) -> list[int]:
        """The chairs of that device."""
        return [at for at, chair in enumerate(self.chairs) if chair.holder == device]

    def is_by_link(self, device: str) -> bool:
        """Whether that device has chosen to ask no relay."""
        return any(self.chairs[at].is_by_link for at in self.held_by(device))

    def needs_link(self, device: str) -> bool:
        """Whether someone who needs this position from `device` will not hear it from a relay."""
        game = self.game
        chairs = self.chairs if game.over else (self.chairs[self.chair_of(next_person(game))],)
        return any(chair.is_by_link and chair.holder != device for chair in chairs)

    def with_game(self, game: Game) -> "Snapshot":
        """The same table, at another position."""
        return Snapshot(game, self.chairs, self.deal, self.shift, self.before)

    def with_chair(self, index: int, **changes: object) -> "Snapshot":
        """The same position, with those fields of one chair changed."""
        chairs = list(self.chairs)
        chairs[index] = chairs[index].changed(**changes)
        return self._seating(tuple(chairs), self.game, self.before)

    def with_newcomer(self, name: str, device: str = "", bot: str = "") -> "Snapshot":
        """One more at a gathering: in a chair that was left, or else in a new one."""
        for at, chair in enumerate(self.chairs):
            if not (chair.device or chair.bot):
                return self.with_chair(at, name=name, device=device, bot=bot)
        return self._seating(self.chairs + (Chair(name, 1, device, bot),), self.game, "")

    def without_bot(self, index: int) -> "Snapshot":
        """That chair is its person's again. If the bot has filled a box, they have had help."""
        at, game = self.player_of(index), self.game
        if game.sheets[at].filled >= game.setup.players[at].bot_from:
            game = game.with_player(at, helped=True)
        return self.with_game(game).with_chair(index, bot="", deal=0, since=0)

    def with_bot(self, index: int, level: str) -> "Snapshot":
        """A bot plays that chair's remaining turns, until the next rematch."""
        filled = self.game.sheets[self.player_of(index)].filled
        since = (len(match.games_of(self.game)) - 1) * self.game.rules.rounds + filled
        return self.with_chair(index, bot=level, deal=self.deal, since=since)

    def rematch(self, secret: str) -> "Snapshot":
        """The next deal. It follows from `secret`, so two devices that ask get the same one."""
        deal, setup = self.deal + 1, self.game.setup
        table = self.chairs if self.deal else _gathered(self.chairs)
        rolls = roll_apart(len(table), secret, deal)
        first = start.starter(rolls, len(table))
        were = [setup.players[self.player_of(self.chairs.index(chair))] for chair in table]
        rounds = setup.rules.rounds
        players = [chair.player(was.anew(), rounds, deal, 0) for chair, was in zip(table, were)]
        setup = setup.replace(
            players=tuple(players[first:] + players[:first]),
            id=derive(secret, f"deal {deal}"),
            start=start.rotate(rolls, first),
            match=Match(setup.match.target) if setup.match else None,
        )
        ends = [self.link] if self.deal else []
        for end in self.before.split("+"):
            ends += [end] if end and len("".join(ends) + end) < _LONGEST_BEFORE else []
        return Snapshot(Game(setup), table, deal, first, "+".join(ends))

    def fits(self, other: "Snapshot") -> bool:
        """Whether the two are of one table."""
        is_one_game = other.deal != self.deal or _identity(other) == _identity(self)
        return is_one_game and (
            len(other.chairs) == len(self.chairs) or 0 in (self.deal, other.deal)
        )

    def merged(self, other: "Snapshot") -> "Snapshot":
        """The game that went furthest, the latest of each chair, and the help marked in either.

        A snapshot of another table changes nothing.
        """
        if not self.fits(other):
            return self
        chairs = tuple([a.later_of(b) for a, b in zip(self.chairs, other.chairs)])
        if not (self.deal or other.deal):
            added = self.chairs[len(chairs) :] + other.chairs[len(chairs) :]
            return self._seating(chairs + added, self.game, "")
        if other.deal != self.deal:
            lead = other if other.deal > self.deal else self
            chairs = chairs if self.deal and other.deal else lead.chairs
            return lead._seating(chairs, lead.game, lead.before)  # noqa: SLF001
        lead, rest = (other, self) if _is_ahead(other.game, self.game) else (self, other)
        return lead._seating(chairs, rest.game, max(self.before, other.before))  # noqa: SLF001

    def is_same(self, other: "Snapshot") -> bool:
        """Whether the two say the same thing."""
        if self is other:
            return True
        return self.lines() == other.lines() and (
            self.game is other.game
            or (progress(self.game) == progress(other.game) and self.link == other.link)
        )

    def lines(self) -> list[str]:
        """All but the game, as a save and a note hold it."""
        deal = f"{self.deal} {self.shift} {self.before}".strip()
        return [deal] + [chair.text() for chair in self.chairs]

    def _seating(self, chairs: tuple[Chair, ...], twin: Game, before: str) -> "Snapshot":
        """This position, with the players of `chairs`, and the help that `twin` marks too."""
        if len(chairs) != len(self.chairs):
            gathered = tuple([Player(chair.name, chair.bot) for chair in chairs])
            return Snapshot(Game(self.game.setup.replace(players=gathered)), chairs, 0)
        played, twins = match.games_of(self.game), match.games_of(twin)
        games: tuple[Game, ...] = ()
        is_changed = False
        for number, game in enumerate(played):
            setup, marked = game.setup, match.seated(twins[number] if number < len(twins) else game)
            players = []
            for at, old in enumerate(setup.players):
                seat = setup.seat_of(at)
                chair = chairs[(seat + self.shift) % len(chairs)]
                was = old.replace(helped=old.helped or marked[seat].helped)
                new = chair.player(was, setup.rules.rounds, self.deal, number)
                if game is not self.game:
                    # What a bot did in an earlier game stands, whoever has the chair now.
                    past = _earliest_bot(old, marked[seat] if number < len(twins) - 1 else old)
                    new = new.replace(bot=past.bot, bot_from=past.bot_from)
                players.append(new)
                is_changed = is_changed or players[-1].__dict__ != old.__dict__
            if is_changed:
                place = Match(setup.match.target, games, setup.match.first) if setup.match else None
                setup = setup.replace(players=tuple(players), match=place)
            games += (game.with_setup(setup) if is_changed else game,)
        if not is_changed and (chairs, before) == (self.chairs, self.before):
            return self
        return Snapshot(games[-1], chairs, self.deal, self.shift, before)


def first_snapshot(game: Game) -> Snapshot:
    """`game` as it goes live. It becomes a game by link too, which it can then fall back on."""
    by_link = match.with_setups(game, lambda _, setup: setup.replace(mode="link"))
    return Snapshot(by_link, chairs_of(game))


def read_snapshot(lines: "Sequence[str]", game: Game) -> Snapshot:
    """The opposite of `Snapshot.lines`. Raises `Refusal`."""
    if len(lines) != 1 + len(game.sheets) or AWAY not in way_of(game).kinds:
        raise Refusal("damaged_save")
    deal, shift, before = (lines[0].split(" ") + ["", ""])[:3]
    if read_count(shift) >= len(game.sheets) or not game.setup.id:
        raise Refusal("damaged_save")
    if not read_count(deal) and (int(shift) or game.setup.start or progress(game) != (1, 0, 0)):
        raise Refusal("damaged_save")
    chairs = tuple([read_chair(line) for line in lines[1:]])
    return Snapshot(game, chairs, int(deal), int(shift), before)


def progress(game: Game) -> tuple[int, int, int]:
    """How far a game or match has got: its games, then its turns, then its rolls."""
    return len(match.games_of(game)), len(game.turns), len(game.rolls)


def _gathered(chairs: tuple[Chair, ...]) -> tuple[Chair, ...]:
    """Those who are there at the start. A free chair is kept only for a host who is still alone."""
    there = tuple([chair for chair in chairs if chair.device or chair.bot])
    return there if len([chair for chair in there if chair.device]) > 1 else chairs


def _earliest_bot(one: "Player", other: "Player") -> "Player":
    return min((one, other), key=lambda each: (not each.bot, each.bot_from, each.bot))


def _identity(snapshot: Snapshot) -> tuple[object, ...]:
    setup = snapshot.game.setup
    return base_id(setup.id), setup.rules, setup.match.target if setup.match else 0, snapshot.shift


def _is_ahead(game: Game, other: Game) -> bool:
    if game is other or progress(game) != progress(other):
        return progress(game) > progress(other)
    return _spelt(game) > _spelt(other)


def _spelt(game: Game) -> str:
    """Decides between two games that went equally far."""
    parts = [" ".join(each.setup.start + each.moves) for each in match.games_of(game)]
    return " ".join(parts + [game.setup.id, str(way_of(game).is_remote)])
