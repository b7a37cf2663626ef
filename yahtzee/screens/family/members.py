"""The part of the family's screen that invites, adds and removes people."""

from yahtzee.circles import joining
from yahtzee.errors import Refusal
from yahtzee.i18n import isolate, phrase
from yahtzee.library.seat import AWAY, Seat
from yahtzee.library.seating import look_of
from yahtzee.rules.names import check_name, tidy
from yahtzee.ui.circles import Door, keeper_for
from yahtzee.ui.parts import avatar
from yahtzee.ui.picks import Namesakes, person_pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yahtzee.circles.family import Family
    from yahtzee.library.people import Person
    from yahtzee.ui import View
    from yahtzee.ui.screen import Screen

_OTHERS_SHOWN = 12


class Members(Namesakes):
    """It also asks whether a member is someone of that name whom this device knew before."""

    def __init__(self, screen: "Screen", family: "Family") -> None:
        super().__init__(screen.app)
        self._screen = screen
        self._family = family
        self._typed = ""
        self.door = Door(screen, lambda: joining.pass_to(family), "family.message")

    def parts(self) -> "View":
        """Its keys of the screen's view."""
        app, family = self._app, self._family
        members = [app.people.get(person.id) for person in family.members]
        others = [person for person in app.people.present if person not in members]
        named = [person for person in others if not app.people.is_unnamed(person.name)]
        is_in = family.membership.is_on and family.me in family.mine
        was_picked = is_in and family.membership.found_with
        invite = {"door": self.door.view()} if is_in else None
        return {
            "namesakes": self.view(members) if members else None,
            "invite_first": invite if len(members) == len(family.mine) else None,
            "invite": invite if len(members) > len(family.mine) else None,
            "is_in": is_in,
            "members": [self._member(person) for person in family.members],
            "others": [person_pick(app, person, "add") for person in named[:_OTHERS_SHOWN]],
            "typed": self._typed,
            "not_me": app.words("question.not_me_yes", name=self._owner()) if was_picked else "",
        }

    def on_same(self, pair: str) -> None:
        """The member's name and look stand, since everyone else sees those."""
        app, people, ids = self._app, self._app.people, self._family.member_ids()
        kept, other = sorted(pair.split(" "), key=lambda id_: (id_ not in ids, id_))
        people.merge(people.get(kept), people.get(other))
        text = phrase("merge.done", name=isolate(people.get(kept).name))
        app.messages.offer_undo(text, lambda: people.separate(other))
        app.refresh()

    def on_type(self, text: str) -> None:
        self._typed = text

    def on_add(self, id_: str = "") -> None:
        app, family, name = self._app, self._family, tidy(self._typed)
        try:
            if not id_:
                check_name(name)
            family.check_room()
        except Refusal as refusal:
            app.refuse("family.refused", refusal)
            return
        # A member of that name keeps their place.
        members = [Seat(AWAY, each.id) for each in family.members]
        person = app.people.get(id_) if id_ else app.people.called(name, members)
        family.add(person, family.owner)
        app.people.change(person.id, Here="yes")
        self._typed = self._typed if id_ else ""
        app.refresh()

    def on_remove(self, id_: str) -> None:
        def remove() -> None:
            self._family.remove(id_)
            self._app.refresh()

        self._app.ask("remove_member", remove, stands=True, name=isolate(self._family.label(id_)))

    def on_new_link(self) -> None:
        self._app.ask("new_link", lambda: self._screen.tasks.start(self._renew()), stands=True)

    def on_leave(self) -> None:
        self._ask_to_go("leave_family", joining.leave)

    def on_not_me(self) -> None:
        self._ask_to_go("not_me", joining.disown)

    def _ask_to_go(self, topic: str, how: "Callable[[Family], None]") -> None:
        def go() -> None:
            how(self._family)
            self._app.close()
            self._app.refresh()

        self._app.ask(topic, go, stands=True, name=self._owner())

    def _owner(self) -> str:
        return isolate(self._family.label(self._family.owner))

    def _member(self, person: "Person") -> "View":
        app, label, holder = self._app, self._family.label, self._family.holder(person.id)
        name, host = isolate(label(person.id)), isolate(label(holder))
        return {
            "avatar": avatar(look_of(person)),
            "name": label(person.id),
            "note": "" if holder == person.id else app.words("family.plays_with", name=host),
            "edit": "people " + person.id,
            "id": person.id,
            "remove": person.id != self._family.me and app.words("family.remove", name=name),
        }

    async def _renew(self) -> None:
        keeper = await keeper_for(self._app)
        if keeper:
            await joining.renew(keeper, self._family)
            self._app.refresh()
            self._app.messages.tell(phrase("family.renewed"))
