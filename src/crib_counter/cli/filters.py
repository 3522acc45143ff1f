"""What `history` and `stats` share: which games are asked for, and the answer as a sheet."""

import sys
from collections.abc import Sequence
from datetime import date
from typing import Annotated, NamedTuple

from typer import Argument, Option

from crib_counter.book.games import no_games, read_book
from crib_counter.book.listing import csv_bytes
from crib_counter.book.summary import Summary
from crib_counter.cli.options import Arguments
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import DONE
from crib_counter.errors import Ambiguous, Illegal
from crib_counter.notation.dates import read_date
from crib_counter.notation.names import names_in
from crib_counter.record.folder import Book
from crib_counter.text import listed

Names = Annotated[Arguments, Argument(metavar="NAMES", help="Only games with all these players.")]
Since = Annotated[str | None, Option("--since", metavar="DATE", help="From this day on.")]
Until = Annotated[str | None, Option("--until", metavar="DATE", help="Up to and on this day.")]
Csv = Annotated[bool, Option("--csv", help="Print a sheet, for a spreadsheet.")]


class Selection(NamedTuple):
    games: list[tuple[int, Summary]]  # newest first, each with its number in the whole book
    damaged: list[str]
    none: Line  # what to say if there are no games


def select_games(book: Book, words: Arguments, since: str | None, until: str | None) -> Selection:
    names = names_in(words or [])
    first = date.min if since is None else read_date(since, date.today()).date()
    last = date.max if until is None else read_date(until, date.today()).date()
    if first > last:
        raise Illegal(f"--since {first} is after --until {last}. Swap them.")
    saved = read_book(book)
    for fault in saved.damaged:
        output.complain(f"Not counted: {fault}")
    games = [
        (number, game)
        for number, game in enumerate(saved.games, 1)
        if first <= game.date.date() <= last and game.has(names)
    ]
    asked = {f" with {listed(names)}": names, f" since {first}": since, f" until {last}": until}
    return Selection(games, saved.damaged, line(no_games(book, "".join(filter(asked.get, asked)))))


def check_one_form(csv: bool, json: bool) -> None:
    if csv and json:
        raise Ambiguous("--csv and --json can't both be printed. Give one.")


def send_sheet(rows: Sequence[Sequence[object]]) -> int:
    sys.stdout.buffer.write(csv_bytes(rows))
    return DONE
