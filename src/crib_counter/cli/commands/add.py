"""crib add."""

from contextlib import ExitStack
from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from crib_counter.book import opening
from crib_counter.book.adding import add_sheet, record_of
from crib_counter.book.games import known_players, read_book
from crib_counter.cli.options import Arguments, Json
from crib_counter.display import terminal as shell
from crib_counter.display.lines import line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import read_date
from crib_counter.notation.names import folded, slip_remarks
from crib_counter.record import folder
from crib_counter.record.folder import Book
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.scorelines import read_result
from crib_counter.text import listed

GROUP = "Keep a game"


def add(
    book: Book,
    words: Annotated[
        Arguments, Argument(metavar="NAMES", help="Each with a score; or who beat whom.")
    ] = None,
    date: Annotated[
        str | None, Option("--date", metavar="DATE", help="When it was played, if not now.")
    ] = None,
    to: Annotated[int, Option("--to", metavar="61|121", help="The game hole.")] = SIX_CARD.target,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="Import a sheet of results.")
    ] = None,
    day_first: Annotated[bool, Option("--day-first", help="3/4/2025 is 3 April.")] = False,
    month_first: Annotated[bool, Option("--month-first", help="3/4/2025 is 4 March.")] = False,
    json: Json = False,
) -> int:
    """Enter a finished game, or a sheet of them.

    For a spreadsheet saved as CSV: crib add --file results.csv

    \b
    Examples:
      crib add Ann 121 Bob 98
      crib add Ann beat Bob --date yesterday
      crib add Ann and Cy 121 Bob and Di 98
    """
    if day_first and month_first:
        raise Ambiguous("--day-first and --month-first can't both hold. Give one.")
    if words and file is not None:
        raise Ambiguous("Both a game and --file were given. Add one at a time.")
    Rules((), target=to).checked()
    order = day_first if day_first or month_first else None
    now = shell.now()
    when = None if date is None else read_date(date, now.date(), order)
    if file is not None:
        return add_sheet(book, file, to, order, when, now).send(json)
    if not words:
        error = Unreadable("No game was given. Name a sheet with --file, or write it like this:")
        raise error.with_paste("crib add Ann 121 Bob 98")
    return _add_game(book, words, to, when or now).send(json)


def _add_game(book: Book, words: list[str], target: int, when: datetime) -> Report:
    known = known_players(read_book(book).games)
    result = read_result(words, target, known).spelt_as(known)
    record = record_of(result, when)
    with ExitStack() as locks:
        paths = folder.new_paths(book, result.players, when)
        path = opening.create_first_free(book, paths, record, locks).path
    game, notes = record.history.state, slip_remarks(result.players, known.values())
    fresh = [name for name in result.players if folded(name) not in known]
    lines = [
        *result_lines(game),
        line(f"Added for {when.date()}, as {path.name}.", style="quiet"),
        *([line(f"New to the book: {listed(fresh)}.")] if fresh else []),
        *(line(note, style="alert") for note in notes),
    ]
    added = {"file": str(path), "date": when.isoformat(), "notes": notes}
    return Report(lines, {**standing_json(game), **added})
