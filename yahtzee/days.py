"""Arithmetic on dates such as 2031-04-09, since MicroPython has no calendar."""

# From 1 March of the year 0 to 1 January 1970, which was a Thursday.
_EPOCH = 719_468
_SINCE_MONDAY = 3
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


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


def month_length(year: int, month: int) -> int:
    """How many days that month has."""
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _MONTH_LENGTHS[month - 1] + (month == 2 and is_leap)


def weekday(day: str) -> int:
    """From 0 for a Monday."""
    return (day_number(day) + _SINCE_MONDAY) % 7


def month_after(day: str, step: int) -> str:
    """The first day of the month that comes `step` months after that of `day`."""
    year, month, _ = _parts(day)
    year, month = divmod(year * 12 + month - 1 + step, 12)
    return f"{year:04}-{month + 1:02}-01"


def days_of(day: str) -> list[str]:
    """Every day of the month of `day`."""
    return [f"{day[:8]}{number + 1:02}" for number in range(month_length(*_parts(day)[:2]))]


def day_after(day: str, step: int = 1) -> str:
    """The next day or, with a `step` of -1, the one before."""
    year, month, number = _parts(day)
    if 1 <= number + step <= month_length(year, month):
        return f"{day[:8]}{number + step:02}"
    return days_of(month_after(day, step))[0 if step > 0 else -1]


def _parts(day: str) -> tuple[int, int, int]:
    return int(day[:4]), int(day[5:7]), int(day[8:10])
