from datetime import date, datetime

import promises
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_counter import CribError
from crib_counter.notation.dates import (
    check_year_is_last,
    is_day_first,
    read_date,
    read_period,
    read_played_date,
)

TODAY = date(2026, 1, 1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2025-3-4", "2025-03-04"),
        ("2025/12/25", "2025-12-25"),
        ("25.12.25", "2025-12-25"),
        ("3/14/99", "1999-03-14"),
        ("4/4/2025", "2025-04-04"),
        ("25-Dec-25", "2025-12-25"),
        ("Sept. 3, 2025", "2025-09-03"),
        ("Tue 3/4/2025", "2025-03-04"),
        ("Thursday the 25th of December 2025 at 7.30 pm", "2025-12-25 19:30"),
        ("2025-12-25 19.30", "2025-12-25 19:30"),
        ("2025-12-25 7:30", "2025-12-25 07:30"),
        ("12/25/2025 12:05:09 AM", "2025-12-25 00:05:09"),
        ("2025-12-25t19:30z", "2025-12-25 19:30+00:00"),
        ("Yesterday", "2025-12-31"),
    ],
)
def test_a_date_is_read_as_people_write_it(typed, meant):
    assert read_date(typed, TODAY) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2025", "Write 2025-03-04 or 2025-04-03"),
        ("Fri 25 Dec 2025", "is a Thursday"),
        *((each, "not a date") for each in ("5", "25 Dec", "31/2/2025", "2025-25-12")),
        ("########", "Widen it"),
        ("45720", "Format its column as dates"),
        ("2025-12-25 19,30", "not a date"),
    ],
)
def test_no_date_is_guessed(typed, cause):
    with pytest.raises(CribError, match=cause):
        read_date(typed, TODAY)


def test_a_column_tells_day_from_month():
    assert is_day_first(["4/3/25", "", "Total", "14/3/25"]) is True
    assert is_day_first(["3/4/25", "3/14/25"]) is False
    assert is_day_first(["3/4/25", "2025-03-14", "14 Mar 25"]) is None
    with pytest.raises(CribError, match="one way"):
        is_day_first(["14/3/25", "3/14/25"])


@given(st.dates(date(1969, 1, 1), date(2068, 12, 31)))
def test_every_day_reads_back_from_each_spelling(day):
    for form in ("%d/%m/%y", "%Y.%m.%d", "%a %d %b %Y", "%B %d, %Y"):
        assert read_date(day.strftime(form), day_first=True).date() == day
    assert read_date(day.strftime("%m-%d-%Y"), day_first=False).date() == day
    assert promises.dates(day.isoformat()) == "taken"


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("2024", "2024-01-01", "2024-12-31"),
        *(
            (each, "2024-02-01", "2024-02-29")
            for each in ("2024-02", "2/2024", "Feb 2024", "february, 2024", "2024 Feb")
        ),
        ("March", "2025-03-01", "2025-03-31"),
        ("jan", "2026-01-01", "2026-01-31"),
        ("4 March 2025", "2025-03-04", "2025-03-04"),
        ("yesterday", "2025-12-31", "2025-12-31"),
    ],
)
def test_a_period_is_a_year_a_month_or_a_day(typed, first, last):
    assert tuple(map(str, read_period(typed, TODAY))) == (first, last)


@pytest.mark.parametrize("typed", ["", "25", "3", "2025-13", "Mar 25", "2024 2025", "25-03-04"])
def test_no_period_is_guessed(typed):
    with pytest.raises(CribError):
        read_period(typed, TODAY)


def test_a_game_is_played_by_tomorrow_at_the_latest():
    assert read_played_date("2 Jan 2026 23:59", TODAY).day == 2
    for typed in ("2026-01-03", "25/4/65"):
        with pytest.raises(CribError, match="still to come"):
            read_played_date(typed, TODAY)


def test_a_date_that_could_start_with_its_year_needs_a_flag_or_a_column_that_tells():
    with pytest.raises(CribError, match="like 2025-03-04"):
        read_played_date("25-03-04", TODAY)
    assert read_played_date("25-03-04", TODAY, day_first=True) == datetime(2004, 3, 25)
    for typed, year in (("25/03/04", 2004), ("28-03-25", 2025), ("12-25-24", 2024)):
        assert read_played_date(typed, TODAY).year == year
    assert check_year_is_last(["04-03-25", "14-03-25"], TODAY) is None
