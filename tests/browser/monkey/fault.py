"""What ends a run."""


class Fault(AssertionError):  # noqa: N818
    """The page broke an invariant."""
