"""What the tests of the book share."""

import os
import re
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

SHEET = (
    "Date,Ann,Bob,Cy,Notes / 2025-03-04,121,112,,close / 2025-03-04,90,,121, / 2025-03-21,121,70,,"
)
MATCH = """# At the club
date: 2026-01-01
players: Ann, Bob
rules: best of 5
set b 100
set a 121
rematch 2026-01-02
# the second
hand 8
set b 121
rematch 2026-01-03
hand 12  # the third
set a 121
"""
BEST_OF_3 = "date: 2026-01-01\nplayers: Ann, Bob\nrules: best of 3\n" + "rematch 2026-01-01\n".join(
    ["# one\nb5\nset a 121\n", "# two\nhand 8\nset b 121\n", "a7 # three\nset a 121\n"]
)


def add(crib, sheet, flags="", name="results.csv"):
    """Import a sheet, whose rows are set apart by " / "."""
    if name == "-":
        return crib(f"add {flags} --file -", stdin=sheet.replace(" / ", "\n"))
    Path(name).write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
    return crib(f"add {flags} --file", name)


def keep(home, name, text):
    """Write a record into the book by hand."""
    home.mkdir(exist_ok=True)
    (home / name).write_text(text, encoding="utf-8")
    return home / name


def pasted(crib, command):
    """Run a command line that crib offered."""
    return crib(command.strip().removeprefix("crib "))


def games(crib, words=""):
    return crib(f"history {words} --json").json["games"]


def results(crib):
    """Each game's date and score, oldest first."""
    rows = crib("history").out.splitlines()[1:-1]
    return [" ".join(re.split("  +", row.strip())[1:3]) for row in reversed(rows)]


def in_book(crib):
    return Counter((g["date"][:10], *(side["score"] for side in g["sides"])) for g in games(crib))


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.crib")}


@contextmanager
def in_zone(zone):
    """Set the local time zone, where the system allows that."""
    if not hasattr(time, "tzset"):
        pytest.skip("needs to set the time zone")
    try:
        with patch.dict(os.environ, TZ=zone):
            time.tzset()
            yield
    finally:
        time.tzset()
