"""The readers of results, driven as promises.py drives the other parsers."""

from datetime import date, datetime
from io import StringIO

from crib_counter import CribError
from crib_counter.book.adding import record_of
from crib_counter.files import lines_of
from crib_counter.record.contents import read_record, write_record
from crib_counter.sheets.results import read_results
from crib_counter.sheets.scorelines import read_result

RESULT_WORDS = [
    *"Ann Bob Cy Di ann 121 98 61 0 125 121-98 beat lost to and & v , - ' / 3/4/25 Total".split(),
    *["Date", "Winner", "Loser", "Score", "Player 1", "Margin", "Target", "Ann & Cy", "2025-03-04"],
]


def result(words):
    try:
        _saved_as_read(read_result(words, 121, {"ann"}))
    except CribError:
        return "refused"
    return "taken"


def result_sheet(text):
    try:
        sheet = read_results(lines_of(StringIO(text, None)), "sheet", 121, date.max, None, {"ann"})
    except CribError:
        return "refused"
    for game in sheet.games:
        _saved_as_read(game.result)
    return "refused" if sheet.faults else "taken"


def _saved_as_read(said):
    text = write_record(record_of(said, datetime(2025, 3, 4)))
    try:
        game = read_record(lines_of(StringIO(text)), "record").history.state
    except CribError as error:
        raise AssertionError(text) from error
    assert (game.winner, game.rules.players) == (said.winner, said.players)
    assert said.scores in (None, tuple(pegs.score for pegs in game.pegs))
