"""The one merge gives the same library in any order, and any number of times."""

import random

import pytest

from tests.histories import act
from tests.portable.memory import Device
from tests.portable.support import Chance
from yahtzee.library.save import history

SEEDS = range(12)


def lived(seed, steps=60):
    """Three devices that now and then hear each other, and every item that any of them ever had."""
    chance, devices, seen = Chance(seed), [Device(seed * 3 + at) for at in range(3)], {}
    for _ in range(steps):
        device = chance.pick(devices)
        if chance.below(4):
            act(device, chance)
        else:
            device.take(chance.pick(devices).items())
        seen.update(dict.fromkeys(device.items()))
    return devices, list(seen)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_order_and_any_repetition_give_the_same_library(seed):
    _, items = lived(seed)
    shuffled = random.Random(seed).sample(items * 2, 2 * len(items))
    libraries = [Device(99).take(order).contents() for order in (items, items[::-1], shuffled)]
    assert libraries[0]
    assert libraries[1] == libraries[0]
    assert libraries[2] == libraries[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_devices_that_have_heard_each_other_agree_and_old_copies_change_nothing(seed):
    devices, items = lived(100 + seed)
    latest = [device.items() for device in devices]
    for device in devices:
        for theirs in latest:
            device.take(theirs)
    agreed = devices[0].contents()
    assert [device.contents() for device in devices] == [agreed] * 3
    assert len({tuple(device.names()) for device in devices}) == 1
    assert devices[0].take(items).contents() == agreed


@pytest.mark.parametrize("seed", SEEDS)
def test_backups_carry_all_that_the_merge_does(seed):
    devices, _ = lived(200 + seed)
    restored, merged = Device(98), Device(99)
    for device in devices:
        restored.restore(device.backup())
        merged.take(device.items())

    def summary(device):
        saves = device.games.readable(device.games.keys())
        moves = sorted(history(save.game) for save in saves if not save.game.setup.seed)
        return moves, [item for item in device.contents() if item[0].startswith("p")]

    assert summary(restored) == summary(merged)


def test_there_is_no_number_of_people_past_which_some_are_lost():
    one, two = Device(1), Device(2)
    for device, count in ((one, 60), (two, 2_100)):
        device.memory.put = lambda key, text, items=device.memory.items: (
            not items.update({key: text})
        )
        for number in range(count):
            device.store.put(f"person:p{count}x{number}", f"Yahtzee person 1\nName: N{number}\n")
    one.restore(two.backup())
    assert len(one.people.present) == 2_160
