"""Games among members that need no link: the family's pages carry the invitation.

An invitation is the host's save on one line. Each chair is given at once to the member on whose
devices it is played, so that whoever receives it has nothing to ask and nothing to post.
"""

from yahtzee import link
from yahtzee.circles.family import INVITATION, page_of, tag_of
from yahtzee.draws import derive
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.arrival import Arrival
from yahtzee.library.games import name_of
from yahtzee.library.save import read_save
from yahtzee.library.seat import AWAY, HERE, Seat
from yahtzee.live.room import held_in, live_lines, read_live
from yahtzee.live.starting import deal_live
from yahtzee.play.new_game import deal
from yahtzee.play.referee import Referee
from yahtzee.play.turns import THEIRS, awaited

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.circles.family import Family
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save


def start(family: "Family", words: "Words", ids: list[str]) -> "Save":
    """A game for those members: round this phone if they all play on it, or else live."""
    library, seats = family.library, [_seat(family, id_) for id_ in ids]
    if all(seat.is_here for seat in seats):
        return deal(library, words, seats, library.lineup.rules)
    save = deal_live(library, words, seats, family.membership.relays)
    live = read_live(save)
    assert live
    room, snapshot = live
    for index, seat in enumerate(save.seats):
        snapshot = snapshot.with_chair(index, device=derive(room.secret, family.holder(seat.who)))
    Referee(save, library).follow_room(snapshot.game, save.seats, live_lines(room, snapshot))
    tag = tag_of(save.key)
    family.change(page_of(tag), INVITATION + tag, save.stored.replace("\n", "\t"))
    return save


def take_invitations(family: "Family") -> int:
    """Store each game that has a seat for this device and is new to it, and count those.

    One that its host has deleted here is withdrawn.
    """
    games, count = family.library.games, 0
    for tag, save in () if family.membership.is_leaving else _invitations(family):
        save.seats = tuple([_seat(family, seat.who) for seat in save.seats])
        name = name_of(save.game.setup)
        deletion = games.deletion(name)
        if deletion and deletion.get("Home") == save.home:
            family.change(page_of(tag), INVITATION + tag, "")
        elif not (games.copies(name) or deletion) and _is_played_here(save):
            save.home = save.stored = save.owed = ""
            merge.take_save(family.library, save)
            count += 1
    return count


def unfinished(family: "Family") -> "list[Save]":
    """This device's live games with members on other devices, the latest first."""
    games, members = family.library.games, family.member_ids()
    heads = [head for head in games.unfinished() if any(seat.is_here for seat in head.seats)]
    keys = [h.key for h in heads if any(s.is_away and s.who in members for s in h.seats)]
    return [save for save in games.readable(keys) if save.live]


def under_way(family: "Family") -> "list[Save]":
    """The `unfinished` games that wait for another device."""
    return [save for save in unfinished(family) if awaited(save) == THEIRS]


def take_todays(family: "Family") -> None:
    """Store everyone's game of today's challenge, as if each had sent their link."""
    library = family.library
    today = library.host.local_day(library.host.now())
    for member, (_, _, fragment) in sorted(family.on_day(today).items()):
        try:
            game = link.decode(fragment)
        except Refusal:
            continue
        if game.setup.seed == today:
            Arrival(library, game, _seat(family, member).where, member)


def _invitations(family: "Family") -> "Iterator[tuple[str, Save]]":
    """The tag and the save of each that has a seat for this device."""
    ours = [id_ for id_ in family.everyone if family.resolved(id_) in family.mine]
    for page in [family.page(name) for name in family.pages("\n" + INVITATION)]:
        for fact in page.stamped:
            if fact[:1] == INVITATION and any(id_ in page[fact] for id_ in ours):
                try:
                    yield fact[1:], read_save(page[fact].replace("\t", "\n") + "\n")
                except Refusal:
                    continue


def _is_played_here(save: "Save") -> bool:
    """A child who has since got a phone finishes the game on the parent's, which has both seats."""
    live = read_live(save)
    others = [seat.who for seat in save.seats if seat.is_away]
    return bool(live and held_in(save, live[1]) not in [derive(live[0].secret, o) for o in others])


def _seat(family: "Family", id_: str) -> Seat:
    return Seat(HERE if family.resolved(id_) in family.mine else AWAY, id_)
