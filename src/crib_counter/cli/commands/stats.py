"""The flags and help of `crib stats`."""

from crib_counter.book.listing import Export, select_games
from crib_counter.book.stats import send_stats
from crib_counter.cli.commands.history import Csv, Names, Output, Overwrite, Since, Until
from crib_counter.cli.options import Json
from crib_counter.record.folder import Book


def stats(
    book: Book,
    names: Names = None,
    since: Since = None,
    until: Until = None,
    csv: Csv = False,
    output: Output = None,
    overwrite: Overwrite = False,
    json: Json = False,
) -> int:
    """Show the standings, and who is ahead over the years.

    Examples:
      crib stats
      crib stats Ann Bob
      crib stats --since 2026-09 --csv --output season.csv
    """
    export = Export(book, csv, json, output, overwrite)
    return send_stats(select_games(book, names or [], since, until), export)
