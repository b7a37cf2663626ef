"""Challenges: games for one on seeded dice. Rivals are the other saved games on that seed.

A party is a challenge that people play at the same time, side by side. Its seed says so.
"""

from yahtzee.play.draws import draw_id
from yahtzee.play.new_game import named, seated_as, seats_of
from yahtzee.rules.game import Game, Setup
from yahtzee.rules.player import Player
from yahtzee.rules.seed import is_daily
from yahtzee.saves.lineup import Entrant, Lineup
from yahtzee.saves.save import Save
from yahtzee.saves.seat import HERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.people import People
    from yahtzee.play.host import Host
    from yahtzee.rules import Rules
    from yahtzee.saves.shelf import Shelf

_SEEDS_REMEMBERED = 200
_PARTY = "party-"


def day_of(game: Game) -> str:
    """The date of a daily challenge; "" for any other game."""
    return game.setup.seed if is_daily(game.setup.seed) else ""


def on_same_dice(shelf: "Shelf", game: Game) -> list[Save]:
    """The saves on the dice and rules of `game`, oldest first."""
    return shelf.on_same_dice(game.setup)


def share_dice(game: Game, other: Game) -> bool:
    """Whether both are on the same seed, under the same rules."""
    return (game.setup.seed, game.rules) == (other.setup.seed, other.rules)


def finished_rivals(shelf: "Shelf", own: Save) -> list[Game]:
    """The other finished games on the dice of `own`, oldest first."""
    return [s.game for s in on_same_dice(shelf, own.game) if s.key != own.key and s.game.over]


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


def attempt(shelf: "Shelf", host: "Host", entrant: Entrant, seed: str, rules: "Rules") -> Save:
    """This device's game on those dice, or a new one for `entrant` if there is none."""
    own = [s for s in shelf.on_same_dice(Setup((), rules, seed=seed)) if s.seats[0].is_here]
    if own:
        return min(own, key=lambda save: save.game.setup.retry)
    entrants = [entrant]
    retry = seed in _seeds_played(shelf)
    setup = Setup((Player(entrants[0].name),), rules, id=draw_id(host), seed=seed, retry=retry)
    return Save(Game(setup), seats_of(entrants), host.now())


def challenger(shelf: "Shelf", people: "People", words: "Words") -> Entrant:
    """Who plays a new challenge: the first of the line-up who plays here."""
    entrants = seated_as(Lineup(shelf.store).entrants, people, words)
    return ([each for each in entrants if each.kind == HERE] or named([Entrant()], words))[0]


def note_played(shelf: "Shelf", save: Save) -> None:
    """Remember that this device has seen the dice of `save`."""
    setup, played = save.game.setup, _seeds_played(shelf)
    if setup.seed not in played:
        seeds = played[1 - _SEEDS_REMEMBERED :] + [setup.seed]
        shelf.store.write_form("seeds", [("Played", seed) for seed in seeds])
    elif not save.seats[0].is_here:
        # A game from a file is being taken up, on dice that this device has seen.
        save.amend(save.game.with_setup(setup.replace(retry=True)))


def _seeds_played(shelf: "Shelf") -> list[str]:
    return shelf.store.read_form("seeds").all("Played")
