"""Where a finished game leaves its players in their families."""

from yahtzee.circles.family import RESULT, TAKEN_OUT, Family, tag_of
from yahtzee.circles.standings import Standings
from yahtzee.i18n import isolate
from yahtzee.library.circles import family_ids
from yahtzee.library.games import name_in
from yahtzee.play.challenges import day_of
from yahtzee.rules import match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Words
    from yahtzee.library.save import Save
    from yahtzee.ui.screen import Screen


async def family_places(screen: "Screen", save: "Save") -> tuple[tuple[str, str], ...]:
    """For each family in which the game counts: its name, and the places of those who played."""
    app, found = screen.app, []
    tag = tag_of(name_in(save.key), len(match.games_of(save.game)) - 1)
    for family in [Family(app.library, id_) for id_ in family_ids(app.library.store)]:
        if day_of(save.game):
            found.append((family.name, _days_places(save, family, app.words)))
        elif family.about_game(tag, RESULT) and not family.about_game(tag, TAKEN_OUT):
            standings = Standings(family)
            if not standings.is_ready:
                await screen.work(standings.steps())
            found.append((family.name, _places(save, family, standings)))
    return tuple([each for each in found if each[1]])


def _places(save: "Save", family: Family, standings: Standings) -> str:
    """Where the leader and the game's players stand: 1. Ana · 3. Léo."""
    members, rows = family.member_ids(), standings.rows("all")
    players = [members.get(seat.who) for seat in save.seats]
    places = [(row.place(rows), row) for row in rows]
    return " · ".join(
        [
            f"{place}.\xa0{isolate(family.library.people.own(row.member).name)}"
            for place, row in places
            if place == 1 or row.member in players
        ]
    )


def _days_places(save: "Save", family: Family, words: "Words") -> str:
    """The members' totals at a member's daily challenge, which may not have been shared yet."""
    game, member = save.game, family.member_ids().get(save.seats[0].who)
    results = family.on_day(day_of(game))
    if member and not game.setup.retry:
        results.setdefault(member, (game.totals[0], game.setup.players[0].helped, ""))
    if len(results) < 2 or member not in results or not save.seats[0].is_here:
        return ""
    ranked, lines = sorted([(-result[0], id_) for id_, result in results.items()]), []
    for total, id_ in ranked:
        place = 1 + len([other for other, _ in ranked if other < total])
        mark = f" ({words('family.with_help')})" if results[id_][1] else ""
        lines.append(f"{place}.\xa0{isolate(family.label(id_))}\xa0{-total}{mark}")
    return " · ".join(lines)
