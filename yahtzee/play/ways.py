"""The ways to play. Whatever differs from one to another is asked of these objects."""

from yahtzee.draws import draw_face
from yahtzee.library.save import TO_SEND
from yahtzee.library.seat import AWAY, HERE, KINDS, UNKNOWN
from yahtzee.rules import dice, match
from yahtzee.rules.ids import base_id
from yahtzee.rules.seed import is_daily, seeded_roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.games import Games
    from yahtzee.library.save import Save
    from yahtzee.rules.game import Game

    # A button's action, its argument, and the key of its words.
    Step = tuple[str, str | None, str]

_HOURS_OF_GRACE = 4


class Way:
    """Round one device, with our dice. The other ways say how they differ from this one."""

    # The folder of the screen that shows the game.
    screen = "table"
    # Whether the game is saved, and so listed, resumed and counted.
    is_kept = True
    # Whether people who are not known to play here play elsewhere.
    is_remote = False
    # Whether a seat that is played elsewhere can be taken over here.
    lends_seats = True
    # Who may take a seat. Where there is no choice at all, nobody joins or leaves either.
    kinds: tuple[str, ...] = KINDS

    def door(self) -> str:
        """For what has no save: the screen that a reload enters, then its arguments."""
        return ""

    def label(self, game: "Game", words: "Words") -> str:
        """What names this way beside the round, if anything does."""
        return ""

    def kind(self, game: "Game") -> str:
        """What a list calls this game, if it has no label: "table", "alone", "bots" or "link"."""
        bots = [player for player in game.setup.players if player.bot]
        people = len(game.sheets) - len(bots)
        return "link" if self.is_remote else "table" if people > 1 else "bots" if bots else "alone"

    def dialogs(self, save: "Save") -> list[str]:
        """The dialogs that have something to show of the game."""
        due = (save.game.setup.match, True, save.game.turns)
        names = ("standing", "seats", "review")
        return [name for name, is_due in zip(names, due) if is_due]

    def arrives(self, game: "Game", in_plain_text: bool) -> str:
        """Where the seats of `game` are played, when it comes from outside."""
        return UNKNOWN

    def to_show(self, save: "Save", library: "Library", words: "Words") -> "Save":
        """What goes on the table when someone asks for `save`."""
        return save

    def roll(self, game: "Game", keep: tuple[bool, ...], host: "Host") -> str:
        """The roll of the dice that are not in `keep`."""
        return dice.write_roll(keep, lambda _: draw_face(host))

    def mover(self, game: "Game", move: str) -> int:
        """The player whom `move` shows to be at this device."""
        return game.player

    def taken_up(self, save: "Save", library: "Library") -> None:
        """Note what must be known of a game from outside, now that someone here plays it."""

    def day_of(self, save: "Save", host: "Host") -> str:
        """The local day to keep with `save`, in which a move was just made, if one matters."""
        return ""

    def is_worth_keeping(self, save: "Save") -> bool:
        """Whether the save stays once its table is left."""
        return True

    def may_change_rules(self, save: "Save") -> bool:
        """Whether the rules of the game after this one are for this device to choose."""
        return not (self.is_remote or save.game.setup.match)

    def can_undo(self, save: "Save") -> bool:
        """Whether the last box may be taken back here. One that another device has may not."""
        game = save.game
        if game.rolls or not game.turns or save.is_sent:
            return False
        turn = game.turns[-1]
        by_bot = game.setup.players[turn.player].level_in(turn.round)
        return not by_bot and save.seat(turn.player).is_here

    def undone(self, game: "Game") -> "Game":
        """`game` without that box. Raises `IllegalMove` if a limit forbids it."""
        return game.undo() or game

    def next_steps(self, save: "Save", has_rivals: bool) -> "list[Step]":
        """What a finished game leads to, the main thing first."""
        game = save.game
        again = "result.revenge" if lost_to_a_bot(game) else "result.again"
        steps: list[Step] = [
            ("again", None, again)
            if match.is_finished(game)
            else ("next_game", None, "result.next")
        ]
        if any(seat.is_away for seat in save.seats):
            # Until the others have the end, sending it comes first.
            steps.insert(0 if save.owed == TO_SEND else 1, ("open", "share", "link.send"))
        steps.append(("open", "review", "result.review"))
        return steps + ([("open", "standing", "result.games")] if game.setup.match else [])

    def purpose(self, game: "Game", games: "Games") -> str:
        """What a link to `game` is for: a "turn", a "look", a "challenge" or a "reply"."""
        return "look" if game.over else "turn"


class ByLink(Way):
    """Each on their own device, with a link after each turn."""

    is_remote = True

    def roll(self, game: "Game", keep: tuple[bool, ...], host: "Host") -> str:
        """Two friends may each begin a rematch. Bots who start it get the same dice from both."""
        if game.round == 1 and all(each.bot for each in game.setup.players[: game.player + 1]):
            return roll_from("", game, keep)
        return super().roll(game, keep, host)


class OnPad(Way):
    """With real dice: any box of any sheet can be filled, at any time."""

    screen = "pad"
    kinds = (HERE,)

    def label(self, game: "Game", words: "Words") -> str:
        return words("stage.pad")

    def dialogs(self, save: "Save") -> list[str]:
        return ["seats"] + (["review"] if save.game.moves else [])

    def mover(self, game: "Game", move: str) -> int:
        from yahtzee.rules.pad import read_move

        return read_move(move, len(game.sheets))[1]

    def is_worth_keeping(self, save: "Save") -> bool:
        return bool(save.game.moves) or not all(seat.is_here for seat in save.seats)

    def can_undo(self, save: "Save") -> bool:
        return bool(save.game.moves)

    def undone(self, game: "Game") -> "Game":
        from yahtzee.rules.pad import Pad
        from yahtzee.rules.pad_edits import moves_to_undo

        assert isinstance(game, Pad)
        for move in moves_to_undo(game):
            game = game.play(move)
        return game

    def next_steps(self, save: "Save", has_rivals: bool) -> "list[Step]":
        return [("again", None, "result.again"), ("open", "sheets", "result.print")]

    def purpose(self, game: "Game", games: "Games") -> str:
        return "look"


class Challenge(Way):
    """Alone, on dice that a seed fixes, against whoever else plays them."""

    screen = "challenge"
    lends_seats = False
    kinds = ()

    def label(self, game: "Game", words: "Words") -> str:
        seed = game.setup.seed
        if is_daily(seed):
            return words("challenge.daily", date=words.date(seed))
        return words("stage.challenge")

    def arrives(self, game: "Game", in_plain_text: bool) -> str:
        """It is an invitation to play its dice, unless it is unfinished and shows them."""
        return UNKNOWN if in_plain_text and not game.over else AWAY

    def to_show(self, save: "Save", library: "Library", words: "Words") -> "Save":
        """Always our own attempt at those dice: someone else's is only ever its rival."""
        from yahtzee.play.challenges import answer_to

        if not save.seats[0].is_away:
            return save
        return answer_to(library, words, save.game)

    def roll(self, game: "Game", keep: tuple[bool, ...], host: "Host") -> str:
        return seeded_roll(game.setup.seed, game.round, len(game.rolls) + 1, keep)

    def taken_up(self, save: "Save", library: "Library") -> None:
        from yahtzee.play.challenges import has_seen_dice

        if has_seen_dice(library, save):
            save.game = save.game.with_setup(save.game.setup.replace(retry=True))

    def day_of(self, save: "Save", host: "Host") -> str:
        """A challenge that was begun on its day counts for it until the small hours of the next."""
        day, now = save.game.setup.seed, host.now()
        if not is_daily(day):
            return ""
        is_in_time = save.day == day and host.local_day(now, -_HOURS_OF_GRACE) <= day
        return day if is_in_time else host.local_day(now)

    def is_worth_keeping(self, save: "Save") -> bool:
        """A day that was only looked at is not begun. Other dice may have been sent to someone."""
        return bool(save.game.moves) or not is_daily(save.game.setup.seed)

    def may_change_rules(self, save: "Save") -> bool:
        return False

    def can_undo(self, save: "Save") -> bool:
        """The end uncovers the rivals' dice, so it is final."""
        return not save.game.over and super().can_undo(save)

    def next_steps(self, save: "Save", has_rivals: bool) -> "list[Step]":
        send: Step = ("open", "share", "result.reply" if has_rivals else "result.invite")
        return [
            ("boast", None, "daily.share") if is_daily(save.game.setup.seed) else send,
            ("open", "review", "result.review"),
        ]

    def purpose(self, game: "Game", games: "Games") -> str:
        answers = game.over and len(games.on_same_dice(game.setup.seed, game.rules)) > 1
        return "reply" if answers else "challenge"


_BY_MODE = {"table": Way(), "link": ByLink(), "pad": OnPad()}
_CHALLENGE = Challenge()


def way_of(game: "Game") -> Way:
    """The way in which `game` is played."""
    return _CHALLENGE if game.setup.seed else _BY_MODE[game.setup.mode]


def roll_from(secret: str, game: "Game", keep: tuple[bool, ...]) -> str:
    """A roll that is the same on any device that makes it in that game."""
    seed = f"{secret} {base_id(game.setup.id)} {len(match.games_of(game))} {game.player}"
    return seeded_roll(seed, game.round, len(game.rolls) + 1, keep)


def lost_to_a_bot(game: "Game") -> bool:
    """Whether people played this finished game, and only bots won it."""
    bots = [bool(player.bot) for player in game.setup.players]
    return not all(bots) and all(bots[winner] for winner in game.winners)
