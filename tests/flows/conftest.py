"""A person's paths through the app, on the test phone."""

import pytest

from tests.flows.family import Family
from tests.flows.person import Person
from tests.flows.tape import Tape
from tests.interpreter import Interpreter


@pytest.fixture(scope="session")
def micropython(chromiums_script):
    with Interpreter("micropython", chromiums_script) as interpreter:
        yield interpreter


@pytest.fixture(autouse=True)
def _same_on_micropython(request):
    """With --replay, fails a flow whose pages or storage would differ on MicroPython."""
    replay = request.config.getoption("replay")
    if not replay or (replay == "quick" and request.node.get_closest_marker("slow")):
        yield
        return
    micropython = request.getfixturevalue("micropython")
    with Tape() as tape:
        yield
    if difference := tape.difference(micropython):
        pytest.fail(difference, pytrace=False)


@pytest.fixture
def person():
    """Makes someone who has just opened the site, or `address`, on a new phone."""
    made = []

    def new_person(address="", **options):
        made.append(Person(seed=len(made), **options))
        return made[-1].visit(address) if address else made[-1]

    return new_person


@pytest.fixture
def family():
    return Family()


@pytest.fixture
def pair(family):
    """A host and a guest at one live table."""
    return family.host("Ana", "Léo"), family.guest(1)
