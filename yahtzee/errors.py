"""Refusals. Each has a code and details, so that the page can word it in any language."""

_LONGEST_QUOTE = 40


class Refusal(ValueError):  # noqa: N818 - a refusal is an answer, not a fault
    """Input that is not accepted. `code` is a key of `CAUSES`, whose blanks `details` fills."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = {key: _shorten(value) for key, value in details.items()}

    def __str__(self) -> str:
        # The page has its own words, and so does not download these at first.
        from yahtzee.causes import CAUSES

        return CAUSES[self.code].format(**self.details)


class IllegalMove(Refusal):
    """A move that the rules do not allow now, or that is no move at all."""


class RecordError(Refusal):
    """A record that cannot be opened. `line` counts from 1."""

    line = 1

    @staticmethod
    def at(line: int, cause: Refusal) -> "RecordError":
        """The refusal `cause`, placed on a line."""
        error = RecordError(cause.code, **cause.details)
        error.line = line
        return error

    def __str__(self) -> str:
        return f"line {self.line}: {super().__str__()}"


def _shorten(value: object) -> object:
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        return value[:_LONGEST_QUOTE] + "…"
    return value
