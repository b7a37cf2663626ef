"""Making a game live: the one in play, or a new one."""

from yahtzee.i18n import phrase
from yahtzee.live.device import chosen_relays, device_in
from yahtzee.live.room import Room, live_lines, seats_for
from yahtzee.live.secret import draw_secret
from yahtzee.live.snapshot import first_snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.ui.app import App


async def relays_in_use(app: "App") -> list[str] | None:
    """The player's list, or else the site's. None, with an alert, if that cannot be fetched."""
    listed = await app.downloads.wait_for(app.host.relay("list"))
    if not listed:
        app.messages.warn(phrase("failed.more"))
        return None
    return chosen_relays(app.library.store) or listed.split()[1:]


async def go_live(app: "App", knows_who: bool = False) -> None:
    """Open a room for the game in play, and show its invitation.

    It asks who plays here, unless it `knows_who` from the save's seats.
    """
    referee, relays = app.referee, await relays_in_use(app)
    if relays is None or not referee or referee is not app.referee:
        return
    room, snapshot = Room(draw_secret(app.host), relays), first_snapshot(referee.game)
    device = device_in(room.secret, app.library.store, app.host)
    for index, seat in enumerate(referee.save.seats):
        if knows_who and seat.is_here:
            snapshot = snapshot.with_chair(index, device=device)
    seats = seats_for(device, snapshot, referee.save.seats)
    referee.follow_room(snapshot.game, seats, live_lines(room, snapshot))
    app.play(referee.save)
    app.open("live_room")
