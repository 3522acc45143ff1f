"""The flags and help of `crib add`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.book.adding import add_game, add_sheet
from crib_counter.book.games import known_players, read_book
from crib_counter.book.last_add import undo_last_add
from crib_counter.cli.options import Arguments, Json
from crib_counter.display.terminal import now
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import read_played_date
from crib_counter.record.folder import Book
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.results import read_result_file


def add(
    book: Book,
    words: Annotated[Arguments, Argument(metavar="NAMES", help="Scores, or who won.")] = None,
    date: Annotated[str | None, Option("--date", metavar="DATE", help="If not today.")] = None,
    to: Annotated[int | None, Option("--to", metavar="61|121", help="The game hole.")] = None,
    instead_of: Annotated[
        str | None, Option("--instead-of", metavar="GAME", help="Correct this game's result.")
    ] = None,
    file: Annotated[str | None, Option("--file", metavar="FILE", help="Import a sheet.")] = None,
    sheet: Annotated[str | None, Option("--sheet", metavar="TAB", help="A workbook's tab.")] = None,
    me: Annotated[str | None, Option("--me", metavar="NAME", help="Whose log it is.")] = None,
    ignore: Annotated[
        Arguments, Option("--ignore", metavar="COLUMN", help="Leave out a column; may be repeated.")
    ] = None,
    day_first: Annotated[bool, Option("--day-first", help="3/4/2025 is 3 April.")] = False,
    month_first: Annotated[bool, Option("--month-first", help="3/4/2025 is 4 March.")] = False,
    replace: Annotated[bool, Option("--replace", help="Replace games whose rows changed.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show it, but save nothing.")] = False,
    undo: Annotated[bool, Option("--undo", help="Take back the last add.")] = False,
    json: Json = False,
) -> int:
    """Enter a finished game, or a sheet of them.

    For a workbook or a CSV file: crib add --file results.xlsx

    Examples:
      crib add Ann 121 Bob 98
      crib add Ann skunked Bob --date yesterday
      crib add Ann and Cy 121 Bob and Di 98
    """
    if undo:
        if any((words, date, to, instead_of, file, sheet, me, ignore, replace, dry_run)):
            raise Ambiguous("--undo takes back the whole of the last add. Give it on its own.")
        return undo_last_add(book).send(json)
    if day_first and month_first:
        raise Ambiguous("--day-first and --month-first can't both hold. Give one.")
    target = Rules((), target=SIX_CARD.target if to is None else to).checked().target
    order, today = day_first if day_first or month_first else None, now().date()
    when = None if date is None else read_played_date(date, today, order)
    if file is None:
        if sheet or me or ignore or replace:
            raise Ambiguous("--sheet, --me, --ignore and --replace go with --file. Name the file.")
        if not words:
            error = Unreadable("No game was given. Name a sheet with --file, or type a result:")
            raise error.with_paste("crib add Ann 121 Bob 98")
        return add_game(book, words, to, when, instead_of, dry_run).send(json)
    if words or instead_of:
        raise Ambiguous("Both a game and --file were given. Add one at a time.")
    known = known_players(read_book(book).games)
    results = read_result_file(
        file,
        target=target,
        today=today,
        day_first=order,
        known=known,
        me=me,
        ignore=ignore or (),
        tab=sheet,
    )
    return add_sheet(book, results, when, replace, dry_run).send(json)
