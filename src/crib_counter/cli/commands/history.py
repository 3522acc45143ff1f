"""crib history."""

import shutil
import sys
from typing import Annotated

from typer import Option

from crib_counter.book.listing import Numbered, history_json, history_lines, history_rows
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
from crib_counter.display.lines import Line, line, wrapped
from crib_counter.display.output import Report
from crib_counter.record.folder import Book
from crib_counter.text import counted

GROUP = "Look back"
_OTHER_ROWS = 3  # the command, the heading and the next prompt


def history(
    book: Book,
    names: Names = None,
    since: Since = None,
    until: Until = None,
    every: Annotated[bool, Option("--all", help="List more than a screenful.")] = False,
    csv: Csv = False,
    json: Json = False,
) -> int:
    """List past games, numbered from the newest.

    \b
    Examples:
      crib history
      crib history Ann Bob --since 2026-01-01
      crib history --csv > games.csv
    """
    check_one_form(csv, json)
    games, damaged, none = select_games(book, names, since, until)
    if csv:
        if left_out := sum(game.winner is None for _, game in games):
            output.complain(f"Left out: {counted(left_out, 'unfinished game')}.")
        return send_sheet(history_rows([game for _, game in games]))
    if json:
        report = {"games": history_json(games), **({"damaged": damaged} if damaged else {})}
        return Report([], report).send(json)
    return Report(_listing(book, games, every) if games else [none], {}).send(json)


def _listing(book: Book, games: Numbered, every: bool) -> list[Line]:
    home, width = str(book.folder), output.width()
    footer = [line(f"Games are kept in {home}", style="quiet")]
    if not sys.stdout.isatty():
        return [*history_lines(games, home, None), *footer]
    more = line(f"Of {len(games):,} games; --all lists the rest.", style="quiet")
    below = sum(len(wrapped(each, width)) for each in (more, *footer))
    room = max(1, shutil.get_terminal_size().lines - _OTHER_ROWS - below)
    if len(games) > room and not every:
        games, footer = games[:room], [more, *footer]
    return [*history_lines(games, home, width), *footer]
