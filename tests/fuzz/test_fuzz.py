"""Each input opens or is refused with a cause, within a cap on time and memory."""

import pytest

from tests.fuzz import campaign


@pytest.mark.parametrize(
    ("interpreter", "batches"),
    [("cpython", 30), pytest.param("micropython", 5, marks=pytest.mark.slow)],
)
def test_a_short_run_finds_no_fault(interpreter, batches):
    process = campaign.run(interpreter, batches)
    assert process.returncode == 0, campaign.faults(process)
