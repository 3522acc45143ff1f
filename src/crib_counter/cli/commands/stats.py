"""`crib stats`: show the standings, and who is ahead over the years."""

from crib_counter.book.listing import Export, select_games
from crib_counter.book.stats import send_stats
from crib_counter.cli.commands.history import Csv, Names, Output, Since, Until
from crib_counter.cli.options import Json
from crib_counter.record.folder import Book


def stats(
    book: Book,
    names: Names = None,
    since: Since = None,
    until: Until = None,
    csv: Csv = False,
    output: Output = None,
    json: Json = False,
) -> int:
    export = Export(book, csv, json, output)
    return send_stats(select_games(book, names or [], since, until), export)
