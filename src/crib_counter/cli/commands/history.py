"""The flags and help of `crib history`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.book.listing import Export, select_games, send_history
from crib_counter.cli.options import Arguments, Json
from crib_counter.record.folder import Book

Names = Annotated[Arguments, Argument(metavar="NAMES", help="Only games with all these players.")]
Since = Annotated[str | None, Option("--since", metavar="DATE", help="From a day, month or year.")]
Until = Annotated[str | None, Option("--until", metavar="DATE", help="To the end of one.")]
Csv = Annotated[bool, Option("--csv", help="Print a sheet, for a spreadsheet.")]
Output = Annotated[str | None, Option("--output", metavar="FILE", help="Write to this file.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace that file without asking.")]


def history(
    book: Book,
    names: Names = None,
    since: Since = None,
    until: Until = None,
    every: Annotated[bool, Option("--all", help="List more than a screenful.")] = False,
    csv: Csv = False,
    output: Output = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> int:
    """List past games, numbered from the newest.

    Examples:
      crib history
      crib history Ann Bob --since 2026
      crib history --csv --output games.csv
    """
    export = Export(book, csv, json, output, overwrite)
    return send_history(book, select_games(book, names or [], since, until), export, every)
