"""What the family's screen shows."""

from yahtzee.circles.circle import NEWER, SAVED, SAVING
from yahtzee.circles.family import MOST_GAMES, MOST_MEMBERS
from yahtzee.circles.games import under_way
from yahtzee.circles.outcome import Outcome
from yahtzee.circles.standings import ENOUGH_GAMES, PERIODS, days_won
from yahtzee.i18n import isolate
from yahtzee.library.seating import look_of
from yahtzee.play.turns import next_person
from yahtzee.ui import listing
from yahtzee.ui.circles import last_whole, state_of
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import person_pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.circles.family import Family
    from yahtzee.circles.standings import Row, Standings
    from yahtzee.ui import View
    from yahtzee.ui.app import App


def families(app: "App", every: "list[Family]", shown: "Family") -> "list[View]":
    """A tab for each, if there are several."""
    return [
        {
            "id": each.id,
            "name": each.name or app.words("family.title"),
            "chosen": each.id == shown.id,
        }
        for each in every * (len(every) > 1)
    ]


def status(app: "App", family: "Family", standings: "Standings") -> str:
    """Whatever keeps the screen from being the family as it is now."""
    words, state, membership = app.words, state_of(app, family.id), family.membership
    if not membership.is_on or state == NEWER:
        return words("family.newer" if membership.is_on else "family.ended")
    if state not in (SAVED, SAVING):
        day = last_whole(app, family.id)
        return words("family.as_seen", date=day) if day else words("family.unreached")
    if membership.is_joining and len(family.members) >= MOST_MEMBERS:
        return words("family.refused", cause=words("refusal.too_many_members", limit=MOST_MEMBERS))
    if membership.is_joining:
        return words("family.forgotten" if state == SAVED else "family.looking")
    if family.me not in family.mine:
        return words("family.removed")
    return (
        words("family.full", limit=words.number(MOST_GAMES))
        if standings.count >= MOST_GAMES
        else ""
    )


def past(app: "App", count: int) -> str:
    return app.words("family.past", count=count) if count else ""


def today(app: "App", family: "Family") -> "View":
    """Who has played today's challenge. Their totals show once this device's member has."""
    words, day = app.words, app.host.local_day(app.host.now())
    results, won = family.on_day(day), days_won(family, day)
    has_played = family.me in results
    done = [person for person in family.members if person.id in results]
    done.sort(key=lambda each: (-results[each.id][0] * has_played, each.name, each.id))
    week = [f"{_name(family, id_)} {count}" for id_, count in won if has_played or not results]
    return {
        "people": [
            {
                "avatar": avatar(look_of(person)),
                "name": family.label(person.id),
                "points": results[person.id][0] if has_played else None,
                "shown": results[person.id][0] if has_played else "✓",
                "note": words("family.with_help") if results[person.id][1] else "",
            }
            for person in done
        ],
        "is_due": not has_played,
        "is_hidden": bool(results) and not has_played,
        "compares": has_played and len(results) > 1,
        "week": words("family.week", names=" · ".join(week)) if week else "",
    }


def standings(app: "App", family: "Family", counted: "Standings", period: str) -> "View":
    words, rows = app.words, counted.rows(period)
    return {
        "periods": [
            {"period": each, "label": words("family.period_" + each), "chosen": each == period}
            for each in PERIODS
        ],
        "rows": [_row(app, family, row, rows) for row in rows] if counted.is_ready else [],
        "rule": words("family.rule", count=ENOUGH_GAMES),
        "has_games": any(row.games for row in rows) and bool(family.members),
    }


def picture_rows(app: "App", family: "Family", counted: "Standings", period: str) -> "list[View]":
    rows = counted.rows(period)
    views = [(_row(app, family, row, rows), row) for row in rows if row.games]
    return [
        dict(
            avatar(look_of(app.people.own(row.member))),
            name=view["name"],
            place=view["place"],
            figure=f"{row.wins} / {row.games}",
        )
        for view, row in views
    ]


def play(app: "App", family: "Family", picked: list[str]) -> "View | None":
    if len(family.members) < 2 or family.me not in family.mine or not family.membership.is_on:
        return None
    people = [
        dict(person_pick(app, each, "pick", each.id in picked), name=family.label(each.id))
        for each in family.members
    ]
    waiting = [
        {
            "text": listing.status(save, app),
            "name": listing.names_of(save, app)[next_person(save.game)],
        }
        for save in under_way(family)
    ]
    return {"people": people, "waiting": waiting}


def history(
    app: "App",
    family: "Family",
    counted: "Standings",
    listed: list[tuple[str, str, str]],
    shown: int,
) -> "View | None":
    """The champions, the rivalries, the records and the latest games: `shown` of those `listed`."""
    words, lines = app.words, counted.lines
    latest = [(text, tag, by.strip("-")) for tag, by, text in lines("Game", 2)]
    latest = listed[::-1][:shown] or latest
    records = [
        words("family.champion", year=year, name=_name(family, id_))
        for year, id_ in lines("Champion")
    ]
    for total, id_, day, sheet in lines("Best", 3):
        best = words("family.best", name=_name(family, id_), count=int(total), date=words.date(day))
        records.append(best + (f" · {_sheet(sheet)}" if len(lines("Best")) > 1 else ""))
    records += [
        words("family.run", name=_name(family, id_), count=int(n)) for id_, n in lines("Run")
    ]
    return (
        {
            "pairs": [
                {"text": f"{_name(family, one)} {wins} – {losses} {_name(family, other)}"}
                for one, other, wins, losses in lines("Pair")
            ],
            "has_pairs": bool(lines("Pair")),
            "has_records": bool(records),
            "records": [{"text": text} for text in records],
            "games": [
                _game(app, family, Outcome(text, family.resolved), tag, by)
                for text, tag, by in latest
            ],
            "has_more": counted.count > len(latest),
        }
        if latest
        else None
    )


def _row(app: "App", family: "Family", row: "Row", rows: "list[Row]") -> "View":
    words, person = app.words, app.people.own(row.member)
    notes = [words("family.games", count=row.games)]
    notes += [words("family.helped", count=row.helped)] if row.helped else []
    return {
        "place": row.place(rows) if row.games else "",
        "avatar": avatar(look_of(person)),
        "name": family.label(person.id),
        "games": row.games,
        "wins": row.wins,
        "detail": " · ".join([words("family.wins", count=row.wins)] * bool(row.games) + notes),
        "share": words.percent(row.wins / row.games) if row.games else "",
    }


def _game(app: "App", family: "Family", outcome: Outcome, tag: str, by: str) -> "View":
    words = app.words
    ranked = sorted([(-total, id_) for id_, total in outcome.totals.items()])
    marks = {id_: f" ({words('family.with_help')})" for id_, mark in outcome.marks.items() if mark}
    notes = [words.date(outcome.day)] if outcome.is_valid else []
    notes += [words("family.taken_out", name=_name(family, by))] if by else []
    return {
        "text": " · ".join(
            [f"{_name(family, id_)} {-total}{marks.get(id_, '')}" for total, id_ in ranked]
        ),
        "note": " · ".join(notes),
        "is_out": bool(by),
        "action": "put_back" if by else "take_out",
        "label": words("family.put_back" if by else "family.take_out"),
        "tag": tag,
    }


def _sheet(sheet: str) -> str:
    """A house's sheet has its name after its code."""
    code, _, house = sheet.partition(" ")
    return isolate(house) or code[:1].upper() + code[1:]


def _name(family: "Family", id_: str) -> str:
    return isolate(family.label(id_))
