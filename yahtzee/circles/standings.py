"""What a family's games add up to. It is cached, so that it opens as fast after years."""

from yahtzee.circles.family import RESULT, TAKEN_OUT
from yahtzee.circles.outcome import Outcome
from yahtzee.days import day_after, weekday
from yahtzee.errors import Refusal
from yahtzee.library.form import Form, write_form
from yahtzee.library.order import in_order
from yahtzee.library.store import STANDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.circles.family import Family

PERIODS = ("month", "year", "all")
#: Fewer games in a period count as this many, so that one lucky game does not lead.
ENOUGH_GAMES = 5

_LATEST_KEPT, _PAIRS_KEPT = 5, 10


class Row:
    """One member's games in one period."""

    def __init__(self, member: str, games: int = 0, wins: int = 0, helped: int = 0) -> None:
        self.member = member
        self.games = games
        self.wins = wins
        self.helped = helped

    @property
    def rank(self) -> tuple[bool, int, int, int]:
        """The lowest comes first: the largest share of wins, then the most wins."""
        return not self.games, -self._share(ENOUGH_GAMES), -self._share(1), -self.wins

    def place(self, rows: "list[Row]") -> int:
        """From 1. Those of equal `rank` share one."""
        rank = self.rank
        return 1 + len([other for other in rows if other.rank < rank])

    def _share(self, fewest_games: int) -> int:
        return self.wins * 100_000 // max(self.games, fewest_games)


class Standings:
    """It `is_ready` at once if the cache is good, or else after its `steps`."""

    def __init__(self, family: "Family") -> None:
        self._family = family
        self._store = family.library.store
        self._key = STANDINGS + family.id
        host = family.library.host
        self._month = host.local_day(host.now())[:7]
        try:
            self._form = Form("standings", self._store.get(self._key))
        except Refusal:
            self._form = Form("standings", None)
        self.is_ready = self._form.get("Month") == self._month and bool(self._form.body)

    @property
    def count(self) -> int:
        """How many games the family has, with those that were taken out."""
        return int(self._form.get("Count") or 0)

    def rows(self, period: str) -> list[Row]:
        """Every member, the first first."""
        rows = {person.id: Row(person.id) for person in self._family.members}
        for words in self.lines("Row"):
            if words[0] == period and words[1] in rows:
                rows[words[1]] = Row(words[1], *[int(word) for word in words[2:]])
        return in_order([rows[person.id] for person in self._family.members], lambda row: row.rank)

    def lines(self, kind: str, most: int = -1) -> list[list[str]]:
        """The words of each line of that kind. The last may have spaces, if there are `most` more.

        Champion: year, member. Pair: two members, their wins. Best: total, member, day, sheet.
        Run: member, wins in a row. Game, the latest first: tag, who took it out or "-", outcome.
        """
        return [line.split(" ", most) for line in self._form.all(kind)]

    def steps(self) -> "Iterator[float]":
        """Count all the games, and yield the progress."""
        if self.is_ready:
            return
        # Any change to the family removes the cache, and so shows that this count is outdated.
        self._store.cache(self._key, "")
        games: list[tuple[str, str, str]] = []
        yield from list_games(self._family, games)
        tally = _Tally(self._family, self._month)
        for done, (text, _, by) in enumerate(games):
            outcome = Outcome(text, self._family.resolved)
            if outcome.is_valid and not by:
                tally.add(outcome)
            yield (1 + done / len(games)) / 2
        pairs = [("Month", self._month), ("Count", str(len(games)))] + tally.pairs()
        latest = games[-_LATEST_KEPT:][::-1]
        pairs += [("Game", f"{tag} {by or '-'} {text}") for text, tag, by in latest]
        text = write_form("standings", pairs, ".")
        self._form, self.is_ready = Form("standings", text), True
        if self._store.get(self._key) == "":
            self._store.cache(self._key, text)


def days_won(family: "Family", today: str) -> list[tuple[str, int]]:
    """Who had the best total on how many days since Monday, of those that several played."""
    won: dict[str, int] = {}
    day = today
    for _ in range(weekday(today) + 1):
        totals = {member: result[0] for member, result in family.on_day(day).items()}
        for member, total in totals.items():
            if len(totals) > 1 and total == max(totals.values()):
                won[member] = won.get(member, 0) + 1
        day = day_after(day, -1)
    return sorted(won.items(), key=lambda pair: (-pair[1], pair[0]))


def list_games(family: "Family", games: list[tuple[str, str, str]]) -> "Iterator[float]":
    """Fill `games` with the outcome, the tag and any remover of each game, the oldest first."""
    pages = family.pages("\n" + RESULT)
    by_month: dict[str, list[tuple[str, str, str]]] = {}
    for done, name in enumerate(pages):
        page = family.page(name)
        for tag in [fact[1:] for fact in page.stamped if fact[:1] == RESULT]:
            game = (page[RESULT + tag], tag, page[TAKEN_OUT + tag].partition(" ")[0])
            by_month.setdefault(game[0][:7], []).append(game)
        yield done / len(pages) / 2
    for month in in_order(by_month):
        games += in_order(by_month[month])
        yield 0.5


class _Tally:
    def __init__(self, family: "Family", month: str) -> None:
        self._members = [person.id for person in family.members]
        self._month = month
        # By a month, a year or "all", then by member.
        self._rows: dict[str, dict[str, Row]] = {}
        self._beats: dict[tuple[str, str], int] = {}
        self._bests: dict[str, tuple[int, str, str]] = {}
        self._runs: dict[str, int] = {}
        self._longest = (1, "")

    def add(self, outcome: Outcome) -> None:
        day, sheet = outcome.day, outcome.sheet
        periods = ["all", day[:4]] + ["month"] * day.startswith(self._month)
        for member, total in sorted(outcome.totals.items()):
            has_won = total == outcome.best
            for period in periods:
                rows = self._rows.setdefault(period, {})
                row = rows[member] = rows.get(member) or Row(member)
                row.games, row.wins = row.games + 1, row.wins + has_won
                row.helped += outcome.is_helped(member)
            for other, theirs in outcome.totals.items():
                if total > theirs:
                    self._beats[member, other] = self._beats.get((member, other), 0) + 1
            run = self._runs[member] = self._runs.get(member, 0) + 1 if has_won else 0
            if run > self._longest[0]:
                self._longest = (run, member)
            if not outcome.marks[member] and total > self._bests.get(sheet, (0, "", ""))[0]:
                self._bests[sheet] = (total, member, day)

    def pairs(self) -> list[tuple[str, str]]:
        year, pairs = self._month[:4], []
        for period, name in zip(PERIODS, ("month", year, "all")):
            for _, row in sorted(self._rows.get(name, {}).items()):
                pairs.append(("Row", f"{period} {row.member} {row.games} {row.wins} {row.helped}"))
        for past in sorted([each for each in self._rows if each < year])[::-1]:
            first = min([row.rank for row in self._rows[past].values()])
            winners = sorted([row.member for row in self._rows[past].values() if row.rank == first])
            pairs += [("Champion", f"{past} {member}") for member in winners]
        for _, one, other, wins, losses in in_order(self._duels())[:_PAIRS_KEPT]:
            pairs.append(("Pair", f"{one} {other} {wins} {losses}"))
        for sheet, (total, member, day) in sorted(self._bests.items()):
            pairs.append(("Best", f"{total} {member} {day} {sheet}"))
        run, member = self._longest
        return pairs + [("Run", member and f"{member} {run}")]

    def _duels(self) -> "Iterator[tuple[int, str, str, int, int]]":
        """Each pair of members, the leader first, and those who have met most first."""
        for (one, other), wins in self._beats.items():
            losses = self._beats.get((other, one), 0)
            if (wins, other) > (losses, one) and one in self._members and other in self._members:
                yield -wins - losses, one, other, wins, losses
