"""The readers of results, driven as promises.py drives the other parsers."""

from datetime import date, datetime
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

import promises

from crib_counter import CribError
from crib_counter.book.adding import record_of
from crib_counter.files import lines_of
from crib_counter.notation.dates import read_period, read_played_date
from crib_counter.record.contents import read_record, write_record
from crib_counter.sheets.headings import SheetOptions
from crib_counter.sheets.results import SheetReading, read_result_file
from crib_counter.sheets.scorelines import is_scores, read_result, read_scores

TODAY = date(2026, 12, 31)
RESULT_WORDS = [
    *"skunked double skunk by 33 Skunk yes Opponent Me Result W L # 25-03-04".split(),
    *"Ann Bob Cy Di ann 121 98 61 0 125 121-98 beat lost to and & v , - ' / 3/4/25 Total".split(),
    *["Date", "Winner", "Loser", "Score", "Player 1", "Margin", "Target", "Ann & Cy", "2025-03-04"],
]


def result(words):
    try:
        _saved_as_read(read_result(words, 121, {"ann"}))
    except CribError:
        return "refused"
    return "taken"


def scores(text):
    try:
        holes = read_scores(text)
    except CribError:
        assert not is_scores(text)
        return "refused"
    assert is_scores(text)
    assert read_scores("-".join(map(str, holes))) == holes
    return "taken"


def played_date(text):
    """A date that `add` takes is never after tomorrow, and is within the period of that name."""
    promises.dates(text)
    try:
        first, last = read_period(text, TODAY)
        assert first <= last
        day = read_played_date(text, TODAY).date()
    except CribError:
        return "refused"
    assert first <= day <= last
    assert (day - TODAY).days <= 1
    return "taken"


def read(sheet, tab=None, known=(), **options):
    """Return what is read from a piped sheet, on the last day of 2026."""
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    reading = SheetReading(SheetOptions(**options), 121, TODAY, None, known)
    with patch("sys.stdin", TextIOWrapper(BytesIO(data))):
        return read_result_file("-", [tab] if tab else [], reading)[0]


def result_sheet(sheet, me=None):
    try:
        found = read(sheet, known={"ann"}, me=me)
    except CribError:
        return "refused"
    if found.faults:
        return "refused"
    assert len({game.date is None for game in found.games}) == 1
    for game in found.games:
        assert game.date is None or (game.date.date() - TODAY).days <= 1
        _saved_as_read(game.result)
    return "taken"


def _saved_as_read(said):
    text = write_record(record_of(said, datetime(2025, 3, 4)))
    try:
        game = read_record(lines_of(StringIO(text)), "record").history.state
    except CribError as error:
        raise AssertionError(text) from error
    assert (game.winner, game.rules.players) == (said.winner, said.players)
    assert said.scores or game.skunk_said == said.skunk
    assert said.scores in (None, tuple(pegs.score for pegs in game.pegs))
