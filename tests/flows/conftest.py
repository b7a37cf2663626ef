"""A person's paths through the app, on the test phone."""

import pytest

from tests.flows.family import Family
from tests.flows.person import Person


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
