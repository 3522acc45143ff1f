"""The flags and help of `crib add`."""

from contextlib import nullcontext
from typing import Annotated

from typer import Argument, Option

from crib_counter.book.adding import add_game
from crib_counter.book.games import known_players, read_book
from crib_counter.book.importing import import_sheets
from crib_counter.book.last_add import adding_to, undo_last_add
from crib_counter.cli.options import Arguments, Json
from crib_counter.display.terminal import now
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import read_played_date
from crib_counter.notation.names import split_names
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.columns import Told
from crib_counter.sheets.results import SheetReading, read_result_file


def add(
    book: Book,
    words: Annotated[Arguments, Argument(metavar="NAMES", help="Scores, or who won.")] = None,
    date: Annotated[str | None, Option("--date", metavar="DATE", help="If not today.")] = None,
    to: Annotated[int | None, Option("--to", metavar="61|121", help="The game hole.")] = None,
    instead_of: Annotated[
        str | None, Option("--instead-of", metavar="GAME", help="Correct this game's result.")
    ] = None,
    file: Annotated[str | None, Option("--file", metavar="FILE", help="Import a sheet.")] = None,
    sheet: Annotated[
        Arguments, Option("--sheet", metavar="TAB", help="A workbook's tab; may be repeated.")
    ] = None,
    me: Annotated[str | None, Option("--me", metavar="NAME", help="Whose log it is.")] = None,
    ignore: Annotated[
        Arguments, Option("--ignore", metavar="COLUMN", help="Leave out a column; may be repeated.")
    ] = None,
    wins: Annotated[bool, Option("--wins", help="Each player's column holds games won.")] = False,
    players: Annotated[
        str | None,
        Option("--players", metavar="NAMES", help="Who played, if only winners are named."),
    ] = None,
    day_first: Annotated[bool, Option("--day-first", help="3/4/2025 is 3 April.")] = False,
    month_first: Annotated[bool, Option("--month-first", help="3/4/2025 is 4 March.")] = False,
    replace: Annotated[
        bool, Option("--replace", help="Take out games that the sheet no longer has.")
    ] = False,
    keep: Annotated[
        bool, Option("--keep", help="Keep games that the sheet no longer has.")
    ] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Save a sheet without asking.")] = False,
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
    for_a_sheet = any((sheet, me, ignore, wins, players, replace, keep))
    if undo:
        if any((words, date, to, instead_of, file, for_a_sheet, dry_run)):
            raise Ambiguous("--undo takes back the whole of the last add. Give it on its own.")
        return undo_last_add(book).send(json)
    if day_first and month_first:
        raise Ambiguous("--day-first and --month-first can't both hold. Give one.")
    if replace and keep:
        raise Ambiguous("--replace and --keep can't both hold. Give one.")
    target = Rules((), target=SIX_CARD.target if to is None else to).checked().target
    order, today = day_first if day_first or month_first else None, now().date()
    when = None if date is None else read_played_date(date, today, order)
    if file is None and for_a_sheet:
        raise Ambiguous(
            "--sheet, --me, --ignore, --wins, --players, --replace and --keep are for a sheet. "
            "Name one with --file, or leave them out."
        )
    if file is None and not words:
        error = Unreadable("No game was given. Name a sheet with --file, or type a result:")
        raise error.with_paste("crib add Ann 121 Bob 98")
    if file is not None and (words or instead_of):
        raise Ambiguous("Both a game and --file were given. Add one at a time.")
    seated = Rules(seat_names(split_names(players) if players else ())).checked()
    told = Told(me, ignore or (), wins, [seated.partners(side) for side in seated.sides if players])
    with nullcontext() if dry_run else adding_to(book) as plan_file:
        if file is None:
            report = add_game(book, plan_file, words or (), to, when, instead_of)
        else:
            reading = SheetReading(told, target, today, order, known_players(read_book(book).games))
            sheets = read_result_file(file, sheet or (), reading)
            take_out = replace if replace or keep else None
            report = import_sheets(book, plan_file, file, sheets, when, take_out, ask=not yes)
    return report.send(json)
