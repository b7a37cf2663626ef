"""The places that there are in the page, and how often the monkey was in each."""

from collections import Counter

from tests.browser.monkey.sight import PARTS
from tests.tour import dialog_names

_KINDS = {
    "game of people": lambda setup: not any(player.bot for player in setup.players),
    "game with bots": lambda setup: any(player.bot for player in setup.players),
    "game by link": lambda setup: setup.mode == "link",
    "match": lambda setup: setup.match,
    "pad": lambda setup: setup.mode == "pad",
    "challenge": lambda setup: setup.seed,
}


class Atlas:
    """Counts the steps spent on each screen, kind of game and passing part."""

    def __init__(self):
        tables = [f"{state} {kind}" for kind in _KINDS for state in ("open", "finished")]
        places = ["loading", "home", *tables, *dialog_names(), *PARTS]
        # Nothing that the monkey is sent is an invitation to a live game.
        places.remove("live_join")
        self.visits = Counter(dict.fromkeys(places, 0))

    def note(self, sight, games):
        """Count one look. `games` are the stored games, by key."""
        self.visits.update(sight.parts)
        if sight.screen != "table":
            self.visits[sight.screen if sight.ready else "loading"] += 1
        elif game := sight.table and games.get(sight.table.key):
            state = "finished" if game.over else "open"
            self.visits.update(
                f"{state} {kind}" for kind, fits in _KINDS.items() if fits(game.setup)
            )

    def missed(self):
        """The places that were never reached."""
        return [place for place, count in self.visits.items() if not count]
