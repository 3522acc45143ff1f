"""Dates, as records have them."""

from datetime import datetime

from crib_counter.errors import Unreadable
from crib_counter.text import quoted


def read_date(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.upper())
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a date. Write it like 2026-12-25 19:30.") from None


def write_date(date: datetime) -> str:
    return date.isoformat(sep=" ", timespec="seconds")
