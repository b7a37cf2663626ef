"""Challenges: games for one on seeded dice. Rivals are the other saved games on that seed.

A party is a challenge whose links pass on everyone's results. Its seed says so.
"""

from yahtzee.draws import derive, draw_id
from yahtzee.library.save import Save
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.seating import record_name
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.seed import is_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.host import Host
    from yahtzee.i18n import Words
    from yahtzee.library import Library
    from yahtzee.library.games import Games
    from yahtzee.library.people import Person
    from yahtzee.rules import Rules

_PARTY = "party-"


def day_of(game: Game) -> str:
    """The date of a daily challenge; "" for any other game."""
    return game.setup.seed if is_daily(game.setup.seed) else ""


def share_dice(game: Game, other: Game) -> bool:
    """Whether both are on the same seed, under the same rules."""
    return (game.setup.seed, game.rules) == (other.setup.seed, other.rules)


def rivals_of(games: "Games", own: Save) -> list[Save]:
    """The other saves on the dice of `own`, oldest first."""
    same = games.on_same_dice(own.game.setup.seed, own.game.rules)
    return [save for save in same if save.game.setup.id != own.game.setup.id]


def finished_rivals(games: "Games", own: Save) -> list[Game]:
    """The other finished games on the dice of `own`, oldest first."""
    return [save.game for save in rivals_of(games, own) if save.game.over]


def places(games: list[Game]) -> list[int]:
    """The place of each finished game, from 1. A second attempt has 0, and is ahead of nobody."""
    counted = [game.totals[0] for game in games if not game.setup.retry]
    return [
        0 if game.setup.retry else 1 + len([total for total in counted if total > game.totals[0]])
        for game in games
    ]


def party_seed(host: "Host") -> str:
    """New dice for a party."""
    return _PARTY + draw_id(host)


def is_party(game: Game) -> bool:
    """Whether `game` is one person's part in a party."""
    return game.setup.seed.startswith(_PARTY)


def table_number(game: Game) -> int:
    """From 100 to 999, for people to check aloud that they have joined the same party."""
    number = 0
    for byte in game.setup.seed.encode():
        number = (number * 37 + byte) % 900
    return 100 + number


def attempt(
    library: "Library", words: "Words", person: "Person", seed: str, rules: "Rules"
) -> Save:
    """That person's game on those dice, or a new one if they have none.

    Its id follows from theirs, so that two tabs or two devices begin one attempt and not two.
    """
    games, people = library.games, library.people
    person = person if person.id else people.guest(1)
    same = games.on_same_dice(seed, rules)
    own = [save for save in same if save.seats[0].is_here and save.seats[0].who in person.ids]
    if own:
        return min(own, key=lambda save: (save.game.setup.retry, -len(save.game.moves)))
    retry, id_ = games.has_tried(person, seed), derive(person.id, f"{seed} {rules!r}")
    while games.copies(f"{seed}+{id_}") or games.deletion(f"{seed}+{id_}"):
        id_ = derive(id_, "again")
    name = record_name(people, person, words)
    if seed.startswith(_PARTY) and people.is_unnamed(name):
        # Every phone has a Player 1.
        name = f"{words('name.here')} {10 + int(id_[:6], 16) % 90}"
    setup = Setup((Player(name),), rules, id=id_, seed=seed, retry=retry)
    return Save(Game(setup), (Seat(HERE, person.id),), library.host.now())


def same_dice_for(library: "Library", words: "Words", person: "Person", game: Game) -> Save:
    """That person's attempt at the challenge of `game`."""
    return attempt(library, words, person, game.setup.seed, game.rules)


def answer_to(library: "Library", words: "Words", game: Game) -> Save:
    """What a rival's `game` leads to: an attempt that was begun here, or else a new one."""
    me, same = library.lineup.me, library.games.on_same_dice(game.setup.seed, game.rules)
    own = [save for save in same if save.seats[0].is_here]
    begun = [save for save in own if save.game.moves and save.home == library.people.device_id]
    if begun and not any(save.seats[0].who in me.ids for save in own):
        me = library.people.get(begun[0].seats[0].who)
    return same_dice_for(library, words, me, game)


def has_seen_dice(library: "Library", save: Save) -> bool:
    """Whether the player of `save` has played on its seed in another game."""
    games, seed = library.games, save.game.setup.seed
    person = library.people.get(save.seats[0].who)
    others = [other for other in rivals_of(games, save) if other.game.moves]
    is_theirs = any(other.seats[0].is_here and other.seats[0].who in person.ids for other in others)
    return is_theirs or games.has_tried(person, seed)
