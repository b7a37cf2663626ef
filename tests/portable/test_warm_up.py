"""The index tables are built in slices. This has its own file so as to get a fresh interpreter."""

from yahtzee.strategy import keeps, states, turn


def test_a_warm_up_that_was_abandoned_is_taken_up_again():
    abandoned = turn.warm_up()
    for _ in zip(range(2), abandoned):
        pass
    abandoned.close()
    turn.prepare()
    assert len(set(keeps.FACES)) == len(keeps.FACES) == keeps.COUNT
    assert max(states.UPPER_COLUMNS[-1]) + 1 == states.COLUMNS
