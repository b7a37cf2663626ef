"""What a family does on a device, at random: the moves of the properties of the one merge."""

from tests.portable.support import random_move
from yahtzee.library import deletion, merge
from yahtzee.library.practice import FOUND, MISSED, Practice
from yahtzee.library.seat import HERE, Seat
from yahtzee.library.store import GAMES
from yahtzee.play import challenges
from yahtzee.play.new_game import deal, deal_pad
from yahtzee.play.referee import Referee
from yahtzee.rules import BOOKLET

NAMES = ("Ana", "Léo", "Zoe", "Zoé", "Ben")
DAYS = ("2031-04-08", "2031-04-09")


def act(device, chance):
    """One thing, at a time that its clock gets wrong by up to years."""
    device.date = (
        f"20{29 + chance.below(4)}-04-0{1 + chance.below(9)}T1{chance.below(10)}:00:00.000Z"
    )
    chance.pick(ACTS)(device, chance)


def someone(device, chance):
    return chance.pick(device.people.everyone or [device.people.add(chance.pick(NAMES))])


def some_game(device, chance):
    keys = sorted(device.games.keys())
    return device.referee(chance.pick(keys)) if keys else None


def play_on(referee, chance):
    for _ in range(chance.pick((1, 2, 5, 200))):
        if not referee.game.over:
            referee.play(random_move(referee.game, chance))


def add_person(device, chance):
    device.people.add(chance.pick(NAMES))


def rename(device, chance):
    device.people.rename(someone(device, chance), chance.pick(NAMES))


def merge_people(device, chance):
    kept, other = someone(device, chance), someone(device, chance)
    if kept.id != other.id:
        device.people.merge(kept, other)


def separate(device, chance):
    for other in someone(device, chance).merged[:1]:
        device.people.separate(other.id)


def remove(device, chance):
    device.people.change(someone(device, chance).id, Removed=chance.pick(("yes", "")))


def start_game(device, chance):
    seats = [Seat(HERE, who) for who in sorted({someone(device, chance).id for _ in range(2)})]
    save = chance.pick((deal, deal, deal_pad))(device.library, device.words, seats, BOOKLET)
    play_on(Referee(save, device.library), chance)


def play_daily(device, chance):
    person, day = someone(device, chance), chance.pick(DAYS)
    save = challenges.attempt(device.library, device.words, person, day, BOOKLET)
    play_on(Referee(save, device.library), chance)


def go_on(device, chance):
    referee = some_game(device, chance)
    if referee:
        play_on(referee, chance)


def undo(device, chance):
    referee = some_game(device, chance)
    if referee and referee.game.turns:
        referee.undo()


def delete(device, chance):
    referee = some_game(device, chance)
    if referee:
        deletion.delete(device.games, referee.save.key)
        if not chance.below(3):
            merge.bring_back(device.library, GAMES + referee.save.key, referee.save.stored)


def practise(device, chance):
    practice, day = Practice(device.library, someone(device, chance).id), 22_000 + chance.below(3)
    progress, is_right = practice.read(), not chance.below(2)
    if day >= progress.day:
        progress.mark(day, chance.below(5), FOUND if is_right else MISSED)
    progress.answer(f"code{chance.below(4)}", day, is_right)
    practice.write(progress, int(is_right))


ACTS = (add_person, rename, merge_people, separate, remove, practise, delete, undo, undo)
ACTS += (start_game, play_daily, go_on, go_on, go_on)
