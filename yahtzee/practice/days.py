"""Dates as numbers, since MicroPython has no calendar."""

# From 1 March of the year 0 to 1 January 1970, which was a Thursday.
_EPOCH = 719_468
_SINCE_MONDAY = 3


def day_number(date: str) -> int:
    """The days from 1970-01-01 to a date such as 2031-04-09."""
    year, month, day = [int(part) for part in date.split("-")]
    # A year that starts in March has its leap day last.
    year, month = year - (month < 3), (month + 9) % 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * month + 2) // 5 + day - 1 - _EPOCH


def week_number(date: str) -> int:
    """The same number for each date from a Monday to a Sunday, and one more for the next week."""
    return (day_number(date) + _SINCE_MONDAY) // 7
