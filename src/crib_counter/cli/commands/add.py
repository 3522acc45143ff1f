"""The flags and help of `crib add`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from typer import Argument, Option

from crib_counter.book.adding import add_game, correct_game
from crib_counter.book.import_questions import FlagAnswers
from crib_counter.book.importing import ImportRequest, import_sheets
from crib_counter.book.last_add import adding_to, undo_last_add
from crib_counter.cli.options import Arguments, Json
from crib_counter.display.output import Report
from crib_counter.display.terminal import in_local_zone, now
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import read_played_date
from crib_counter.notation.names import Partners, split_names
from crib_counter.record.file import GameFile
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.headings import SheetOptions, read_meanings
from crib_counter.sheets.results import SheetReading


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
    column: Annotated[
        Arguments,
        Option("--column", metavar="HEADING=KNOWN", help="Say what a column is; may be repeated."),
    ] = None,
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
    same: Annotated[bool, Option("--same", help="Skip rows that the book may have.")] = False,
    different: Annotated[
        bool, Option("--different", help="Add rows that the book may have.")
    ] = False,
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
    for_a_sheet = {
        "--sheet": sheet,
        "--me": me,
        "--column": column,
        "--ignore": ignore,
        "--wins": wins,
        "--players": players,
        "--same": same,
        "--different": different,
        "--replace": replace,
        "--keep": keep,
    }
    sheet_flags = [flag for flag, given in for_a_sheet.items() if given]
    if undo:
        if any((words, date, to, instead_of, file, sheet_flags, dry_run)):
            raise Ambiguous("--undo takes back the whole of the last add. Give it on its own.")
        return undo_last_add(book).send(json)

    target = Rules((), target=SIX_CARD.target if to is None else to).checked().target
    order, today = _either(day_first, month_first, "--day-first and --month-first"), now().date()
    when = None if date is None else in_local_zone(read_played_date(date, today, order))
    if file is None:
        _check_one_game(words, sheet_flags)
        job = partial(correct_game, game=instead_of) if instead_of is not None else add_game
        return _run(book, dry_run, partial(job, words=words or (), target=to, when=when)).send(json)

    if words or instead_of:
        raise Ambiguous("Both a game and --file were given. Add one at a time.")
    options = SheetOptions(me, ignore or (), wins, _sides(players), read_meanings(column or ()))
    answers = FlagAnswers(
        replace=_either(replace, keep, "--replace and --keep"),
        same=_either(same, different, "--same and --different"),
        yes=yes,
    )
    reading = SheetReading(options, target, today, order)
    request = ImportRequest(file, sheet or (), reading, when, answers)
    return _run(book, dry_run, partial(import_sheets, request=request)).send(json)


def _run(book: Book, dry_run: bool, job: Callable[[Book, GameFile | None], Report]) -> Report:
    """Run an add, with the file for its plan unless it is a dry run."""
    if dry_run:
        return job(book, None)
    with adding_to(book) as undo_file:
        return job(book, undo_file)


def _either(first: bool, second: bool, flags: str) -> bool | None:
    """Return whether the first of two opposite flags was given, or None if neither was."""
    if first and second:
        raise Ambiguous(f"{flags} can't both hold. Give one.")
    return first if first or second else None


def _check_one_game(words: Arguments, sheet_flags: list[str]) -> None:
    if sheet_flags:
        raise Ambiguous(
            f"Flags such as {sheet_flags[0]} are for a sheet. Name one with --file, or leave "
            "them out."
        )
    if not words:
        error = Unreadable("No game was given. Name a sheet with --file, or type a result:")
        raise error.with_paste("crib add Ann 121 Bob 98")


def _sides(players: str | None) -> list[Partners]:
    """Return the sides that --players names."""
    if not players:
        return []
    rules = Rules(seat_names(split_names(players))).checked()
    return [rules.partners(side) for side in rules.sides]
