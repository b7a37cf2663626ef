"""The table of a live game."""

from yahtzee.i18n import isolate, phrase
from yahtzee.library.save import TO_SEND
from yahtzee.live.note import REACTIONS
from yahtzee.live.room import read_live
from yahtzee.live.seating import Seating
from yahtzee.live.snapshot import progress
from yahtzee.rules import match
from yahtzee.screens.live.view import FACES, take_chair, with_live
from yahtzee.screens.table.screen import TableScreen
from yahtzee.ui import speech
from yahtzee.ui.parts import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.i18n import Phrase, Words
    from yahtzee.live.snapshot import Snapshot
    from yahtzee.play.referee import Change
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_OFFLINE = phrase("live.about_offline")


class LiveScreen(TableScreen):
    """Moves made here go to the session. Those made elsewhere come through the referee."""

    name = "live"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        # Other people are waiting for them.
        self.bots.wait_for_dialogs = False
        live = read_live(self.referee.save)
        assert live
        assert app.rooms
        self.rooms = app.rooms
        # The snapshot as the save last had it, which says who sits where in this deal.
        room, self._seating = live
        self._listener = self._session_changed
        self.session = self.rooms.hold(room, self._listener)
        self.referee.connect(self._send, self.session.drives_bot)
        self._is_following = True
        self._asked_who = False
        # Says that it is our turn, to someone who is in a dialog.
        self._call = phrase("live.your_turn", name="")
        # What has been said already: an alert's key, or a device whose reaction is showing.
        self._told: set[str] = set()
        # What is wrong with our seat. It goes with its cause, or with this table.
        self._alert: Phrase | None = None
        self._has_shown_room = False

    def opened(self) -> None:
        super().opened()
        self.rooms.take(self.session.room, self._seating)
        self._warn_of_our_seat()

    def closed(self) -> None:
        super().closed()
        self.app.messages.withdraw(_OFFLINE)
        self._warn(None)
        self.rooms.release(self.session, self._listener)

    def view(self) -> "View":
        table = with_live(self.table_view(), self.referee, self.session, self._seating, self.app)
        return {"table": table, "bubbles": self._bubbles(), "status": self.session.status}

    def came_to_front(self) -> None:
        self.app.messages.withdraw(self._call)
        if self._moves_on():
            return
        if self._seating.deal:
            super().came_to_front()
        elif self._has_shown_room:
            # Until the start, there is nothing but the room.
            self.app.go_home()
        else:
            self._has_shown_room = True
            self.app.open("live_room")

    def storage_changed(self) -> None:
        self.rooms.take(self.session.room, self._seating)
        self._moves_on()

    def game_changed(self, change: "Change") -> None:
        if not change.move:
            self._offer_the_save()
        reading = self.state.reading
        super().game_changed(change)
        if not change.move and progress(change.before) != progress(self.game):
            self._show_arrival(change.before, reading)
        if not self.game.rolls:
            self._is_following = True
            self._cue_our_turn(change.before)

    def on_open(self, name: str) -> None:
        """Sharing gives the invitation, unless the turn must go by "link"."""
        session, is_owed = self.session, self.referee.save.owed == TO_SEND
        if name == "share" and not (is_owed or session.is_cut_off):
            name = "share" if self._seating.needs_link(session.device) else "live_room"
        super().on_open("share" if name == "link" else name)

    def on_read(self, player: str) -> None:
        self.board.on_read(player)
        self._is_following = int(player) == self.game.player

    def on_claim(self, player: str) -> None:
        take_chair(self.app, self._chairs(), self._seating.chair_of(int(player)))

    def on_react(self, reaction: str) -> None:
        if reaction in REACTIONS and not self.session.react(reaction):
            self.note(phrase("live.no_reaction"))

    def on_refused(self, action: str, argument: str = "") -> None:
        if action == "undo":
            self.note(phrase("live.no_undo"))
        else:
            super().on_refused(action, argument)

    def on_again(self) -> None:
        self._chairs().deal()

    def _chairs(self) -> Seating:
        return Seating(self.rooms, self.session, self.app.words)

    def _snapshot(self) -> "Snapshot":
        assert self.session.snapshot
        return self.session.snapshot

    def _send(self, game: "Game") -> None:
        self.session.offer(self._snapshot().with_game(game), must_arrive=not game.rolls)

    def _offer_the_save(self) -> None:
        """A link, or another tab, may have moved it on."""
        live = read_live(self.referee.save)
        if live:
            self._reseat(live[1])
            self.session.offer(self._seating)

    def _reseat(self, seating: "Snapshot") -> None:
        """Take up who sits where, and say what that changes."""
        before, self._seating = self._seating, seating
        if (
            before.lines() == seating.lines()
            and self.session.room.secret not in self.rooms.keeper.replaced
        ):
            return
        device, lost = self.session.device, ""
        for old, new in zip(before.chairs, seating.chairs) if seating.deal else ():
            name, is_ours = isolate(new.name), new.holder == device
            if old.holder == device and new.holder and not is_ours:
                lost = name
            elif new.bot and (old.bot, old.deal) != (new.bot, new.deal) and not is_ours:
                self.app.messages.tell(phrase("live.bot_took", name=name))
            elif new.is_by_link and not old.is_by_link and not is_ours:
                self.app.messages.tell(phrase("live.cue_link", name=name))
        if lost:
            self._warn(phrase("live.lost", name=lost))
        elif seating.held_by(device):
            self._warn_of_our_seat()

    def _warn_of_our_seat(self) -> None:
        seating, secret = self._seating, self.session.room.secret
        players, is_replaced = seating.game.setup.players, secret in self.rooms.keeper.replaced
        self.rooms.keeper.replaced.discard(secret)
        ours = seating.held_by(self.session.device)
        taken = [at for at in ours if players[seating.player_of(at)].bot and not seating.game.over]

        def text(words: "Words") -> str:
            parts = [words("live.bot_took", name=isolate(seating.chairs[at].name)) for at in taken]
            return " ".join(parts + ([words("live.replaced")] if is_replaced else []))

        def take_back() -> None:
            for at in taken:
                self._chairs().take_from_bot(at)

        self._warn(text if taken or is_replaced else None, take_back if taken else None)

    def _warn(self, alert: "Phrase | None", undo: "Callable[[], None] | None" = None) -> None:
        if self._alert:
            self.app.messages.withdraw(self._alert)
        self._alert = alert
        if alert:
            self.app.messages.warn(alert, "live_room.from_bot" if undo else "", undo)

    def _moves_on(self) -> bool:
        """Leave a save that is live no more: for the next deal, or else to go on by link."""
        app, save = self.app, self.referee.save
        if save.live or (app.dialogs and self._seating.deal) or app.base is not self:
            return False
        rematch = self.rooms.keeper.save_of(self.session.room.secret)
        self.board.play_again(rematch or save)
        if rematch and not (self._seating.deal or any(seat.is_here for seat in rematch.seats)):
            app.messages.tell(phrase("live_join.is_begun"))
        elif rematch and save.game.over:
            app.messages.tell(lambda w: f"{speech.winners(save.game, w)} {w('live.rematch')}")
        return True

    def _session_changed(self) -> None:
        if self._moves_on():
            return
        live, asks_who = read_live(self.referee.save), self.referee.asks_who
        self._reseat(live[1] if live else self._seating)
        if asks_who and not self._asked_who:
            self.state.panel_closed = False
        self._asked_who = asks_who
        if self.referee.drives_bot != self.tasks.has("bots"):
            self.bots.wake()
        self._say_what_is_new()

    def _say_what_is_new(self) -> None:
        app, session = self.app, self.session
        if session.is_outdated and "outdated" not in self._told:
            app.messages.warn(phrase("live.outdated"))
        is_offline = session.status == "offline"
        if is_offline and "offline" not in self._told and not app.dialogs:
            app.messages.tell(_OFFLINE)
        for device, reaction in session.reactions.items():
            if device not in self._told:
                app.messages.say(f"{self._name_at(device)}: {app.words('reaction.' + reaction)}")
        was_offline = is_offline or ("offline" in self._told and session.status != "live")
        self._told = set(session.reactions)
        self._told.update(["outdated"] * session.is_outdated + ["offline"] * was_offline)

    def _show_arrival(self, before: "Game", reading: int | None) -> None:
        """Play out what was done elsewhere: one move as if it were made here, and more as news."""
        app, game = self.app, self.game
        games, known = match.games_of(game), len(match.games_of(before))
        seen = len(before.turns) if len(games) == known else 0
        if len(games) > known or len(game.turns) > seen + 1:
            self.show_news(seen, games[known - 1 : -1])
        elif game.rolls or game.turns:
            app.messages.say(speech.move(self.referee.save, app.words))
        if game.over:
            app.messages.focus = "#result-title"
        elif game.rolls:
            self.state.reading = game.player if self._is_following else reading
            self.pause.start("tumble", ())
        elif len(game.turns) == seen + 1 and not app.host.has("wide"):
            self.state.reading = None
            self.pause.start("write", ())
        if len(games) == known and len(game.moves) == len(before.moves) + 1:
            self.effects.follow(before)

    def _cue_our_turn(self, before: "Game") -> None:
        was_ours = self.referee.save.seat(before.player).is_here and not before.bot
        if self.referee.playable and not was_ours and progress(before) != progress(self.game):
            self.app.sound("nice")
            if self.app.dialogs:
                self._call = phrase("live.your_turn", name=name_of(self.game, self.game.player))
                self.app.messages.tell(self._call)

    def _name_at(self, device: str) -> str:
        names = [isolate(chair.name) for chair in self._seating.chairs if chair.holder == device]
        return self.app.words.listing(names) if names else "?"

    def _bubbles(self) -> "list[View]":
        return [
            {"name": self._name_at(device), "face": FACES[reaction]}
            for device, reaction in sorted(self.session.reactions.items())
        ]
