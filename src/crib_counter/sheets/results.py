"""Reads a file of results: a sheet with a game in each row, or lines in `crib add`'s own words.

For each tab it finds the header, checks the flags against it, finds the rows, and reads each one.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from typing import NamedTuple, TextIO

from crib_counter.errors import CribError, FileProblem, Unreadable
from crib_counter.files import lines_of
from crib_counter.notation import dates
from crib_counter.record.grammar import seat_names
from crib_counter.sheets import game_rows
from crib_counter.sheets.game_rows import ColumnUse, GameRow, GameRows, HeadedSheet
from crib_counter.sheets.headings import SheetOptions, is_header, titles_of, unclear_headings
from crib_counter.sheets.rows import Cells, open_sheet, read_sheet
from crib_counter.sheets.scorelines import Result
from crib_counter.text import listed, quoted

_MOST_NAMED = 10
_AS_UNICODE = 'Import the workbook itself, or save it as "CSV UTF-8".'


class SheetGame(NamedTuple):
    result: Result
    date: datetime | None  # as it is written. None only if its whole tab has no dates
    row: int


class ResultSheet(NamedTuple):
    """All that was read from a file or tab. Its games are saved only if it has no faults."""

    name: str
    tab: str
    keeper: str  # whose log it is, or "" if it is no one player's
    columns: list[ColumnUse]
    games: list[SheetGame]  # oldest first
    faults: list[str]  # a message for each bad row
    left_out: list[str]
    notes: list[str]

    def account(self) -> list[str]:
        """Return sentences that say how each column was read, and what was left out."""
        uses = "; ".join(f"{quoted(heading)} is {use}" for heading, use in self.columns)
        said = [f"Columns: {uses}."] if uses else []
        said += [f"Left out: {'; '.join(self.left_out)}."] if self.left_out else []
        return said + self.notes


class SheetReading(NamedTuple):
    """All that a sheet's reading depends on, beside the sheet."""

    options: SheetOptions
    target: int
    today: date
    day_first: bool | None
    known: Container[str] = ()  # folded names, which tell "Mary Ann" from two players in a list
    # Given a tab and a doubtful column's title, this says if it is a player's, or None if unknown.
    is_player: Callable[[str, str], bool | None] = lambda tab, title: None


class _Tab(NamedTuple):
    name: str  # for messages, with the file's
    tab: str
    text: TextIO
    headed: HeadedSheet | None  # None if no header was found


def read_result_file(file: str, tabs: Sequence[str], reading: SheetReading) -> list[ResultSheet]:
    """Read a CSV file, a list of results, standard input for "-", or each tab of a workbook."""
    options, opened, sheets = reading.options, [], []
    with open_sheet(file, tabs, whole=True) as (file_name, texts, notes):
        for tab, text in texts.items():
            name = f"{file_name}, tab {tab}" if tabs else file_name
            with _naming(name, notes):
                opened.append(_Tab(name, tab, text, _headed(text, name, options)))
        with _naming(file_name, notes):
            _check_flags_name_columns(opened, options)
        for each in opened:
            with _naming(each.name, notes):
                sheets.append(_read_tab(each, reading))
    sheets[-1].notes.extend(notes)
    return sheets


@contextmanager
def _naming(name: str, notes: list[str]) -> Iterator[None]:
    """Put the sheet's name before any refusal, and the file's notes after it."""
    try:
        yield
    except CribError as error:
        cause = str(error) if isinstance(error, FileProblem) else f"{name}: {_with_flags(error)}"
        raise FileProblem(" ".join([cause, *notes])) from None


def _with_flags(error: CribError) -> str:
    flags = " Or, if the year comes last, give --day-first or --month-first."
    return f"{error}{flags if isinstance(error, dates.UnclearOrder) else ''}"


def _headed(text: TextIO, name: str, options: SheetOptions) -> HeadedSheet | None:
    sheet = read_sheet(lines_of(text), name, partial(is_header, options))
    return HeadedSheet(sheet, options) if sheet else None


def _unknown_header(tab: _Tab) -> tuple[int, HeadedSheet] | None:
    """Return a row that looks like a header though crib knows none of its words, and its sheet."""

    def is_all_words(cells: Cells, below: list[Cells]) -> bool:
        is_wide_enough = bool(below) and len(cells) >= len(below[0]) > 1
        return is_wide_enough and not any(cell[:1].isdigit() for cell in cells)

    tab.text.seek(0)
    sheet = read_sheet(lines_of(tab.text), tab.name, is_all_words)
    return (sheet.header.number, HeadedSheet(sheet, SheetOptions())) if sheet else None


def _check_flags_name_columns(tabs: list[_Tab], options: SheetOptions) -> None:
    """Refuse an --ignore or a --column that names no column of any tab."""
    flags = [("--ignore", title) for title in options.ignore]
    flags += [("--column", title) for title, _ in options.meanings]
    if not flags:
        return
    columns = []
    for tab in tabs:
        if tab.headed:
            columns += tab.headed.columns
        elif unknown := _unknown_header(tab):
            columns += unknown[1].columns
    for flag, title in flags:
        if not columns:
            raise Unreadable(f"It has no row of headings. Leave out {flag}.")
        if not game_rows.called(title, columns):
            choices = titles_of(columns, "or")
            raise Unreadable(f"It has no column {quoted(title)}. Give {flag} {choices}.")


def _read_tab(tab: _Tab, reading: SheetReading) -> ResultSheet:
    if tab.headed:
        found = tab.headed.game_rows(reading.target, partial(reading.is_player, tab.tab))
    else:
        tab.text.seek(0)
        found = game_rows.listed_rows(lines_of(tab.text), reading.target, reading.known)
    games, faults, borrowed = _read_rows(found.rows, reading)
    if not tab.headed:
        _check_is_a_list(tab, games, faults, reading.options)
    if not games and not faults:
        raise Unreadable("It has no games under its headings. Check the file.")
    return ResultSheet(
        name=tab.name,
        tab=tab.tab,
        keeper=found.keeper,
        columns=found.columns,
        games=_oldest_first(games),
        faults=[f"{tab.name}, row {n}: {_with_flags(faults[n])}" for n in sorted(faults)],
        left_out=[*found.left_out, *_without_games(found, borrowed)],
        notes=list(_notes(tab, games, borrowed)),
    )


def _check_is_a_list(
    tab: _Tab, games: list[SheetGame], faults: dict[int, CribError], options: SheetOptions
) -> None:
    """Refuse a file that has no known header, unless it is a plain list of results."""
    if faults and (unknown := _unknown_header(tab)) and unknown[0] in faults:
        raise unclear_headings(unknown[1].columns)
    if not games:
        first = f"In row {min(faults)}: {faults[min(faults)]} " if faults else ""
        raise Unreadable(
            f"It has no row of headings that crib knows, and no line like Ann 121 Bob 98. {first}"
            "A sheet needs a first row like Date, Winner, Loser, Score. If it has other headings, "
            'say what each is, like --column "Champ=Winner".'
        )
    if options.wins or options.players:
        raise Unreadable("It has no row of headings. Leave out --wins and --players.")


def _read_rows(
    rows: list[GameRow], reading: SheetReading
) -> tuple[list[SheetGame], dict[int, CribError], dict[int, GameRow]]:
    """Return the games, the fault of each bad row, and the row that gave each game its date."""
    day_first = reading.day_first
    if day_first is None:
        dates.check_year_is_last((row.date for row in rows), reading.today)
        day_first = dates.is_day_first(row.date for row in rows)
    dated_by = _dating_rows(rows)
    has_dates = any(row.date and (row.read or dates.is_date(row.date)) for row in rows)
    games: list[SheetGame] = []
    faults: dict[int, CribError] = {}
    for row in rows:
        when = None
        if row.read and has_dates:
            dated = dated_by.get(row.number, row)
            try:
                when = _date_in(dated, reading.today, day_first)
            except CribError as error:
                faults[dated.number] = error
        try:
            games += [SheetGame(result, when, row.number) for result in _results_in(row)]
        except CribError as error:
            faults.setdefault(row.number, error)
        if len(games) > game_rows.ROW_LIMIT:
            raise Unreadable(f"It is over the limit of {game_rows.ROW_LIMIT:,} games. Split it.")
    return games, faults, dated_by if has_dates else {}


def _dating_rows(rows: list[GameRow]) -> dict[int, GameRow]:
    """Return, by its number, the nearest dated row above each game that has no date of its own."""
    above, dating = None, {}
    for row in rows:
        if row.date:
            above = row
        elif row.read and above:
            dating[row.number] = above
    return dating


def _date_in(row: GameRow, today: date, day_first: bool | None) -> datetime:
    if not row.date:
        raise Unreadable("It has no date, and no row above it has. Give it one.")
    return dates.read_played_date(row.date, today, day_first)


def _results_in(row: GameRow) -> list[Result]:
    results = row.read() if row.read else []
    for result in results:
        if "\ufffd" in "".join(seat_names(result.players)):
            raise Unreadable(f"A name has a letter that can't be read. {_AS_UNICODE}")
    return results


def _oldest_first(games: list[SheetGame]) -> list[SheetGame]:
    days = [game.date.replace(tzinfo=None) for game in games if game.date]
    return games[::-1] if days and days[0] > days[-1] else games


def _without_games(found: GameRows, borrowed: dict[int, GameRow]) -> list[str]:
    """Return a phrase for the rows that neither hold a game nor date one, if there are any."""
    unused = {row.number for row in found.rows if not row.read}
    unused -= {row.number for row in borrowed.values()}
    if len(unused) > 1:
        return [f"rows {_some(unused)}, which have no game"]
    return [f"row {number}, which has no game" for number in unused]


def _notes(tab: _Tab, games: list[SheetGame], borrowed: dict[int, GameRow]) -> Iterator[str]:
    if undated := [number for number, above in borrowed.items() if above.read]:
        yield f"With no date, these rows took the one above: {_some(undated)}."
    if tab.text.encoding and not tab.text.encoding.lower().startswith("utf"):
        names = {name for game in games for name in game.result.players if not name.isascii()}
        if names:
            yield f"The file isn't Unicode, so {_some(names)} may be wrong. {_AS_UNICODE}"


def _some(things: Iterable[int] | Iterable[str]) -> str:
    """Return numbers or names in order, as a phrase that is cut short if there are many."""
    ordered = sorted(things)
    more = len(ordered) - _MOST_NAMED
    return listed([*ordered[:_MOST_NAMED], f"{more:,} more"] if more > 0 else ordered)
