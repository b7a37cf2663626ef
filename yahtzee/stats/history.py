"""What all the saves add up to, for each person: tallies, rivalries and milestones."""

from yahtzee.errors import Refusal
from yahtzee.library.digest import MIXED, PERSON, digest_of
from yahtzee.library.games import name_in
from yahtzee.rules.dice import FACES
from yahtzee.rules.player import LEVELS
from yahtzee.stats.summary import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.library import Library
    from yahtzee.library.digest import Digest, Result
    from yahtzee.rules import Rules

MILESTONES = ("bonus", "yahtzee", "high") + LEVELS
HIGH_TOTAL = 300
# In a larger game, being ahead of someone says little about the two of them.
_MOST_RIVALS = 12


class Rivalry:
    """One person's games against another, or against the bots of one level."""

    def __init__(self) -> None:
        self.wins = self.losses = self.ties = 0
        # When and how they last met: at the "table", on the "pad", by "link" or on the same "dice".
        self.date = self.way = ""
        self.rules: Rules | None = None

    def add(self, own: "Result", rival: "Result") -> None:
        """Count one more game."""
        self.wins += own.total > rival.total
        self.losses += own.total < rival.total
        self.ties += own.total == rival.total
        if max(own.date, rival.date) >= self.date:
            self.date, self.rules = max(own.date, rival.date), own.rules
            together = "pad" if own.kind == "pad" else "link" if rival.seat.is_away else "table"
            self.way = together if own.key == rival.key else "dice"


class History:
    """Keys start with a person's id. A bot's level stands for it as a rival.

    Unless it `keeps_results`, `results` stays empty: thousands of them slow every collection.
    """

    def __init__(self, library: "Library", keeps_results: bool = True) -> None:
        self._keeps_results = keeps_results
        self._games = library.games
        self._people = library.people
        self.tallies: dict[tuple[str, Rules, str], Tally] = {}
        self.rivalries: dict[tuple[str, str], Rivalry] = {}
        # The date on which each milestone was first reached.
        self.milestones: dict[tuple[str, str], str] = {}
        # Each own result, with its person.
        self.results: list[tuple[str, Result]] = []
        # How often each face was rolled by our people, then by bots.
        self.faces = [0] * 2 * len(FACES)
        self.unreadable = 0

    def steps(self, without: str = "") -> "Iterator[float]":
        """Read every save but the copies of the one under `without`, and yield the progress."""
        keys, skipped = self._games.keys(), name_in(without)
        # The copies of a game, and the games on one seed, are counted together.
        families: dict[str, list[str]] = {}
        for key in keys:
            name = name_in(key)
            if name != skipped:
                families.setdefault(name.partition("+")[0], []).append(key)
            yield 0.0
        done = 0
        for family in families.values():
            found = []
            for key in family:
                try:
                    found.append(digest_of(self._games, key))
                except Refusal:
                    self.unreadable += 1
                done += 1
                yield done / len(keys)
            self._add_family(found)

    def add_game(self, results: "list[Result]") -> None:
        """Count one finished game: that of one table, or everyone's on the same dice."""
        ids = self.ids_of(results)
        for own, person in zip(results, ids):
            if own.is_own:
                if self._keeps_results:
                    self.results.append((person, own))
                kind = "helped" if own.kind == "retry" else own.kind
                if (person, own.rules, kind) not in self.tallies:
                    self.tallies[person, own.rules, kind] = Tally(own.rules.rounds)
                self.tallies[person, own.rules, kind].add(own)
                if own.kind != "retry":
                    rivals = list(zip(results, ids)) if len(results) <= _MOST_RIVALS else []
                    self._compare(own, person, rivals)

    def ids_of(self, results: "list[Result]") -> list[str]:
        """Whose each result of one game is: a person's id, a bot's level, or "" for a stranger."""
        return [
            self._people.get(result.seat.who).id if result.filled_by == PERSON else result.filled_by
            for result in results
        ]

    def _add_family(self, digests: "list[Digest]") -> None:
        """Of a game's diverged copies, the one that went furthest counts."""
        furthest: dict[str, Digest] = {}
        for digest in sorted(digests, key=lambda each: (len(each.results), each.date, each.key)):
            furthest[name_in(digest.key)] = digest
        games: dict[tuple[int, Rules], list[Result]] = {}
        for digest in furthest.values():
            self.faces = [known + more for known, more in zip(self.faces, digest.faces)]
            for result in digest.results:
                games.setdefault((result.number, result.rules), []).append(result)
        for results in games.values():
            self.add_game(results)

    def _compare(self, own: "Result", person: str, others: "list[tuple[Result, str]]") -> None:
        best: dict[str, Result] = {}
        for result, rival in others:
            counts = rival not in (person, MIXED, "") and result.kind != "retry"
            if counts and (rival not in best or result.total > best[rival].total):
                best[rival] = result
        for rival, result in best.items():
            self.rivalries.setdefault((person, rival), Rivalry()).add(own, result)
        sheet = own.sheet
        is_high = sheet.total >= HIGH_TOTAL and not own.has_handicap
        due = [sheet.upper_bonus, sheet.at("yahtzee"), is_high]
        due += [level in best and own.total > best[level].total for level in LEVELS]
        for milestone, is_due in zip(MILESTONES, due):
            if is_due and own.date < self.milestones.get((person, milestone), "9"):
                self.milestones[person, milestone] = own.date
