from datetime import date, datetime

import promises
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_counter import CribError
from crib_counter.notation.dates import is_day_first, read_date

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
