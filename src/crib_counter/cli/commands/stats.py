"""crib stats."""

from crib_counter.book.standings import gather
from crib_counter.book.stats_page import standings_rows, stats_json, stats_lines
from crib_counter.cli.filters import (
    Csv,
    Names,
    Since,
    Until,
    check_one_form,
    select_games,
    send_sheet,
)
from crib_counter.cli.options import Json
from crib_counter.display import output
from crib_counter.display.output import Report
from crib_counter.record.folder import Book

GROUP = "Look back"


def stats(
    book: Book,
    names: Names = None,
    since: Since = None,
    until: Until = None,
    csv: Csv = False,
    json: Json = False,
) -> int:
    """Show the standings, and who is ahead over the years.

    \b
    Examples:
      crib stats
      crib stats Ann Bob
      crib stats --since 2026-09-01 --csv > season.csv
    """
    check_one_form(csv, json)
    games, damaged, none = select_games(book, names, since, until)
    stats = gather([game for _, game in games])
    if csv:
        return send_sheet(standings_rows(stats))
    lines = stats_lines(stats, output.width()) if games else [none]
    return Report(lines, {**stats_json(stats), "damaged": damaged}).send(json)
