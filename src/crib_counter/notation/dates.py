"""Reads dates as people and spreadsheets write them, for saved games, sheets and flags."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.text import pattern, quoted, tidy

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_DAYS_AGO = {"today": 0, "tonight": 0, "yesterday": 1}
_CENTURY_TURNS = 69  # as in POSIX: 69 is 1969, and 68 is 2068
_TIME = pattern(
    r"(?:,? (?:at )?|,|(?<=\d)t)(?P<hour>\d\d?)(?=[:.h]\d\d| ?[ap]\.?m)"
    r"(?:[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d(?:\.\d+)?))?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?(?: ?(?P<utc>z|utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)?)$"
)
# ISO 8601 has fractions of an hour, which nobody means by 19.30.
_PART_OF_AN_HOUR = pattern(r"\d[ t]\d\d?[.,]\d")
_BETWEEN = pattern(
    r"(?:[ ,./-]|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b)+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)"
)
_ALL_IN_TWO_DIGITS = pattern(r"^(\d\d)([./-])(\d\d)\2(\d\d)(?!\d)")


class UnclearOrder(Ambiguous):
    """A date's numbers can be read in two orders. A caller may name its flags for saying which."""


def read_date(text: str, today: date | None = None, day_first: bool | None = None) -> datetime:
    """Return a date, at midnight if it has no time. `day_first` settles dates like 3/4/2025."""
    text = tidy(text)
    if not _PART_OF_AN_HOUR.search(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text.upper())
    day, clock = _day_and_time(text)
    if day.lower() in _DAYS_AGO:
        if today is None:
            raise Ambiguous(f"{quoted(day)} means another day each day. Write it like 2026-12-25.")
        return datetime.combine(today - timedelta(_DAYS_AGO[day.lower()]), clock)
    readings = _readings(day)
    days = sorted({each for order, each in readings.items() if day_first in (None, order)})
    if not days:
        order = "day" if day_first else "month"
        raise Unreadable(
            f"{quoted(day)} is not a date with the {order} first. Write it like 2026-12-25."
        )
    if len(days) > 1:
        either = " or ".join(f"{each.day} {each:%B}" for each in days)
        raise UnclearOrder(f"{quoted(day)} could be {either}. Write {days[0]} or {days[1]}.")
    return datetime.combine(days[0], clock)


def read_played_date(text: str, today: date, day_first: bool | None = None) -> datetime:
    """Return when a game was played. Tomorrow is allowed, for it is already that day somewhere."""
    if day_first is None:
        check_year_is_last([text], today)
    when = read_date(text, today, day_first)
    if (when.date() - today).days > 1:
        raise Unreadable(
            f"{quoted(text)} would be {when.day} {when:%B %Y}, which is still to come. "
            "Mend the date, and write its year in four digits."
        )
    return when


def read_period(text: str, today: date) -> tuple[date, date]:
    """Return the first and last days of a year, a month or a day. "March" is the latest March."""
    words = _words(tidy(text))
    years = [int(word) for word in words if re.fullmatch("[12][0-9]{3}", word)]
    months = [number for word in words if (number := _named(word, _MONTHS))]
    if years:
        months += [int(word) for word in words if re.fullmatch("0?[1-9]|1[012]", word)]
    if len(years) == len(words) == 1:
        return date(years[0], 1, 1), date(years[0], 12, 31)
    if len(months) == 1 and len(words) == 1 + len(years[:1]):
        month = months[0]
        year = years[0] if years else today.year if month <= today.month else today.year - 1
        return date(year, month, 1), date(year, month, monthrange(year, month)[1])
    if len(words) < 3 and not is_date(text):
        raise Unreadable(
            f"{quoted(text)} is not a date. Give a year, a month or a day, like 2026, "
            '2026-12 or "25 Dec 2026".'
        )
    check_year_is_last([text], today)
    day = read_date(text, today).date()
    return day, day


def check_year_is_last(column: Iterable[str], today: date) -> None:
    """Refuse dates like 25-03-04, if all of them could as well start with the year.

    A year changes less often than a day, so a column can show where its year is. Where it doesn't,
    only dashes raise the doubt, since 25/03/04 is the usual way to write 25 March 2004.
    """
    short = [found for text in column if (found := _ALL_IN_TWO_DIGITS.search(tidy(text)))]
    try:
        days = [date.fromisoformat(f"20{each[1]}{each[3]}{each[4]}") for each in short]
    except ValueError:
        return
    if all(day.day == day.year % 100 for day in days) or (max(days) - today).days > 1:
        return
    firsts, lasts = len({day.year for day in days}), len({day.day for day in days})
    if firsts < lasts or (firsts == lasts and short[0][2] == "-"):
        raise UnclearOrder(
            f"{quoted(short[0][0])} could have the year first or last. "
            f"Write each year in four digits, like {days[0]}."
        )


def is_date(text: str) -> bool:
    """Return whether the text is a date, even one that could be read in two ways."""
    try:
        read_date(text)
    except CribError as error:
        return isinstance(error, Ambiguous)
    return True


def is_day_first(column: Iterable[str]) -> bool | None:
    """Return whether a column's dates put the day before the month, or None if none shows it."""
    proofs: dict[bool, str] = {}
    for text in column:
        with suppress(CribError):
            orders = list(_readings(_day_and_time(tidy(text))[0]))
            if len(orders) == 1:
                proofs.setdefault(orders[0], text)
    if len(proofs) > 1:
        raise Ambiguous(
            f"{quoted(proofs[True])} has the day first, but {quoted(proofs[False])} has the month "
            "first. Write all the dates one way."
        )
    return next(iter(proofs), None)


def write_date(date: datetime) -> str:
    return date.isoformat(sep=" ", timespec="seconds")


def _day_and_time(text: str) -> tuple[str, time]:
    found = _TIME.search(text)
    if not found:
        return text, time()
    hour = int(found["hour"])
    if found["half"] and 1 <= hour <= 12:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    elif found["half"]:
        raise _not_a_date(text)
    zone = found["offset"] or ("Z" if found["utc"] else "")
    try:
        clock = time.fromisoformat(
            f"{hour:02}:{found['minute'] or '00'}:{found['second'] or '00'}{zone}"
        )
    except ValueError:
        raise _not_a_date(text) from None
    return text[: found.start()], clock


def _readings(text: str) -> dict[bool, date]:
    """Return the date with its day read first (True) and its month first (False), if possible."""
    words = _words(text)
    weekdays = [number for word in words if (number := _named(word, _WEEKDAYS))]
    months = [number for word in words if (number := _named(word, _MONTHS))]
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    if len(words) != len(weekdays) + 3 or len(months) + len(numbers) != 3 or len(months) > 1:
        raise _not_a_date(text)
    year_first = len(numbers[0]) == 4
    year = numbers.pop(0 if year_first else -1)
    if len(year) not in (2, 4) or any(len(number) > 2 for number in numbers):
        raise _not_a_date(text)
    century = 0 if len(year) == 4 else 2000 if int(year) < _CENTURY_TURNS else 1900
    first, second = *months, *map(int, numbers)
    readings = {}
    for day_first in (True, False):
        swapped = day_first and not (year_first or months)
        month, day = (second, first) if swapped else (first, second)
        with suppress(ValueError):
            readings[day_first] = date(century + int(year), month, day)
    if not readings:
        raise _not_a_date(text)
    fitting = {order: day for order, day in readings.items() if {*weekdays} <= {day.isoweekday()}}
    if not fitting:
        said = min(readings.values())
        raise Ambiguous(f"{quoted(text)}: {said} is a {said:%A}. Mend the date or the weekday.")
    return fitting


def _words(text: str) -> list[str]:
    return [word for word in _BETWEEN.split(text.lower()) if word]


def _named(word: str, names: str) -> int:
    """Return which name, counting from 1, starts with these three or more letters, or 0."""
    found = (at for at, name in enumerate(names.split(), 1) if name.startswith(word))
    return next(found, 0) if len(word) >= 3 else 0


def _not_a_date(text: str) -> Unreadable:
    mend = "Give the day, month and year, like 2026-12-25 or 25 Dec 2026 19:30."
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", text):
        mend = "It looks like a spreadsheet's count of days. Format its column as dates."
    elif set(text) == {"#"}:
        mend = "A spreadsheet shows that in a narrow column. Widen it, and save the sheet again."
    return Unreadable(f"{quoted(text)} is not a date. {mend}")
