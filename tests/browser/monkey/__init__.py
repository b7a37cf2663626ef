"""A monkey: seeded random use of the page on two devices, with invariants checked at each step.

    python -m tests.browser.monkey --steps 10000 --seed 1

The seed decides the gestures, the dice, the date and the passing of time, so a run can be repeated.
"""
