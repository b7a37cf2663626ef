"""What a device gives to a family, and takes from it. Nothing else of its library ever leaves."""

from yahtzee import link
from yahtzee.circles.family import INVITATION, MOST_GAMES, RESULT, ROSTER, page_of, tag_of
from yahtzee.circles.outcome import write_outcome
from yahtzee.errors import Refusal
from yahtzee.library import merge
from yahtzee.library.digest import MIXED, PERSON, digest_of
from yahtzee.library.facts import Facts, Kept
from yahtzee.library.form import Form, checksum
from yahtzee.library.games import name_in
from yahtzee.library.houses import SHEETS_PAGE
from yahtzee.library.past import Past
from yahtzee.library.store import CIRCLES, GAMES, PERSONS
from yahtzee.rules.seed import is_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yahtzee.circles.family import Family
    from yahtzee.library.digest import Result
    from yahtzee.library.people import People

_LOOK = ("Name", "Colour", "Face")


class Gathering:
    """The `Rule` of a family. Games from before this device joined wait for `bring_in`."""

    def __init__(self, family: "Family") -> None:
        self._family = family
        self._library = library = family.library
        self._members = family.member_ids()
        self._games = set(library.games.keys("\nDate: " + library.host.now()[:10]))
        self._is_roster_stale = True
        self._scans_all = False
        self._count: int | None = None

    def keys(self) -> list[str]:
        family = self._family
        family.reload()
        pages = [family.prefix + page for page in family.pages()]
        return pages + [PERSONS + id_ for id_ in family.everyone]

    def touched(self, key: str) -> list[str]:
        roster = self._family.prefix + ROSTER
        if key.startswith(GAMES):
            self._games.add(key[len(GAMES) :])
            return [roster]
        if key in ("", roster, CIRCLES + self._family.id) or key.startswith(PERSONS):
            self._is_roster_stale = True
            self._scans_all |= not key
            return [roster]
        return [key] if key.startswith(self._family.prefix) else []

    def text(self, key: str) -> str:
        store = self._library.store
        if not key.startswith(PERSONS):
            return store.get(key) or ""
        return Kept(store, key).read().only(*_LOOK).text() if store.get(key) else ""

    def prepare(self) -> "Iterator[str]":
        """It yields the keys of the members, when those may have changed."""
        if self._is_roster_stale:
            self._follow_the_roster()
            for id_ in self._family.everyone:
                yield PERSONS + id_
        keys, self._games, self._count = self._games, set(), None
        for key in () if self._scans_all else keys:
            self._scans_all |= bool(self._gather(key, False))
            yield ""
        if self._scans_all:
            self._scans_all = False
            for _ in self.scan(False):
                yield ""

    def take(self, key: str, text: str) -> str:
        library = self._library
        if key.startswith(self._family.prefix):
            return merge.take(library, key, text)
        if not key.startswith(PERSONS):
            raise Refusal("damaged_save")
        facts = Facts("person", text).only(*_LOOK)
        if library.store.get(key) is None:
            facts.change("Since", library.host.now())
        return merge.take(library, key, facts.text())

    def scan(self, brings_in: bool) -> "Iterator[float]":
        """Look at each game of a member. It notes how many past ones wait, or `brings_in` them."""
        library, waiting = self._library, 0
        keys = list({key for id_ in self._members for key in library.games.keys(":" + id_)})
        for done, key in enumerate(keys):
            waiting += self._gather(key, brings_in)
            yield done / len(keys)
        if past_games(self._family) != waiting:
            library.device.change(**{"Past" + self._family.id: str(waiting or "")})

    def _follow_the_roster(self) -> None:
        family, people = self._family, self._library.people
        people.reload()
        family.reload()
        family.welcome()
        family.follow_merges()
        for id_ in family.mine:
            _take_after(people, id_)
        members, self._members = self._members, family.member_ids()
        self._scans_all |= members != self._members
        self._is_roster_stale = False

    def _gather(self, key: str, brings_in: bool) -> int:
        """Share what counts of that save. Gives the number of its games that wait as past ones."""
        games: dict[int, list[Result]] = {}
        text = self._library.games.text(key) or ""
        try:
            is_due = "\nState: finished" in text or "\nMatch: " in text
            for result in digest_of(self._library.games, key).results if is_due else ():
                if result.filled_by in (PERSON, MIXED):
                    games.setdefault(result.number, []).append(result)
        except Refusal:
            return 0
        waiting = 0
        for number, results in games.items():
            ids = [self._members.get(result.seat.who, "") for result in results]
            if "+" in key and ids[0] and results[0].is_own:
                self._share_day(key, ids[0], results[0])
            elif all(ids) and len(set(ids)) == len(ids) > 1:
                is_past = results[0].date < self._family.membership.since and not brings_in
                waiting += self._share_game(tag_of(name_in(key), number), ids, results, is_past)
        return waiting

    def _share_game(self, tag: str, ids: list[str], results: "list[Result]", is_past: bool) -> bool:
        family, library = self._family, self._library
        page = family.page(page_of(tag))
        known = page.stamp(RESULT + tag)
        if not known and (is_past or not self._has_room()):
            return is_past
        form = Form("save", library.games.text(results[0].key))
        outcome = write_outcome(library.host.local_day(results[0].date), ids, results)
        # A phone that sees the end late has a later date for it. Only a date set by hand is news.
        start = 0 if form.get("Played") else 2
        is_news = outcome.split(" ")[start:] != page[RESULT + tag].split(" ")[start:]
        stamp = _stamp_of(form, results[-1].seat.is_here)
        if is_news and stamp > known:
            family.change(page_of(tag), RESULT + tag, outcome, stamp)
            rules = results[0].rules
            if rules.house:
                family.change(SHEETS_PAGE, "s" + checksum(rules.text), rules.text, 1)
        if page[INVITATION + tag]:
            family.change(page_of(tag), INVITATION + tag, "")
        return False

    def _has_room(self) -> bool:
        family = self._family
        if self._count is None:
            texts = [self._library.store.get(family.prefix + page) for page in family.pages()]
            self._count = sum([(text or "").count("\n" + RESULT) for text in texts])
        self._count += 1
        return self._count <= MOST_GAMES

    def _share_day(self, key: str, member: str, result: "Result") -> None:
        day, library = key.partition("+")[0], self._library
        is_first = is_daily(day) and result.kind != "retry"
        if is_first and self._family.wants_day(day, member):
            for save in library.games.readable([key]):
                if (save.day or library.host.local_day(save.date)) == day:
                    is_helped = result.kind == "helped"
                    self._family.note_day(
                        day, member, result.total, is_helped, link.encode(save.game)
                    )


def past_games(family: "Family") -> int:
    """How many games among members this device has from before it joined, and has not shared."""
    return int(family.library.device.read()["Past" + family.id] or 0)


def _stamp_of(save: Form, ended_here: bool) -> int:
    """The later result stands, whichever device gives it; or else that of the one where it ended.

    A correction adds a line to the record, a box taken back adds to its past, and a change of
    seats or of date to its stamp.
    """
    changes = sum(Past(save).undone.values()) + int(save.get("Stamp").partition(" ")[0])
    return 2 * (save.body.count("\n") + changes) + ended_here


def _take_after(people: "People", id_: str) -> None:
    """Give whoever had that id the name and look of the person that they turned out to be.

    It is done once for each change of those: another device may know them as someone else.
    """
    root = people.get(id_)
    colour, face = str(root.colour), str(root.face)
    mark = checksum(colour + face + root.name)
    if root.id != id_ and people.own(id_).after != mark:
        people.change(id_, Name=root.name, Colour=colour, Face=face, After=mark)
