"""Reads a file of results: a sheet with a game in each row, or lines in `crib add`'s own words."""

import re
from calendar import month_abbr
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import islice, pairwise, product
from typing import NamedTuple, TextIO, TypeVar

from crib_counter.errors import CribError, FileProblem, Unreadable
from crib_counter.files import ERROR_CELL, Lines, lines_of, split_comment
from crib_counter.notation import dates
from crib_counter.notation.names import folded
from crib_counter.record.grammar import seat_names
from crib_counter.sheets import columns, scorelines
from crib_counter.sheets.columns import Column, ColumnRoles, Told
from crib_counter.sheets.row_games import filled, games_in_row
from crib_counter.sheets.rows import Cells, Row, Sheet, is_comment, label, open_sheet, read_sheet
from crib_counter.sheets.scorelines import Result, wins_in
from crib_counter.text import check_length, listed, pattern, quoted

T = TypeVar("T")
ROW_LIMIT = 100_000
_MOST_NAMED = 10
_MOST_A_NIGHT = 10  # games, by which a running tally rises from one row to the next
_AS_UNICODE = 'Import the workbook itself, or save it as "CSV UTF-8".'
_TOTALS = pattern(r"(\w+ )?(sub)?totals?( \d+| points| scores?| wins)?|sum|average|avg|mean|wins")
_SUMMARY = pattern(
    r"\b(forward|fwd|[bc] f|balance|totals?|average|(high|low)(est)?|best|worst|max|min|so far)\b"
)
# A line of results may start with a number or the command, and may have names in quotes.
_BEFORE_A_GAME = pattern(r"^\s*(?:#[0-9]+[.:]?|[0-9]+[.)]|crib add)\s")
_ARGUMENT = pattern(r"""["“]([^"”]*)["”]|'([^']*)'(?!\w)|([^\s"]+)""")


class SheetGame(NamedTuple):
    result: Result
    date: datetime | None  # None only if its whole tab has no dates


class ColumnUse(NamedTuple):
    heading: str
    taken_as: str  # such as "the date", "Ann's score" or "left out"


class ResultSheet(NamedTuple):
    """All that was read from a file or tab. Its games are saved only if it has no faults."""

    name: str
    tab: str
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


class _GameRow(NamedTuple):
    number: int
    date: str
    read: Callable[[], list[Result]] | None  # None if the row has no game


class SheetReading(NamedTuple):
    """All that a sheet's reading depends on, beside the sheet."""

    told: Told
    target: int
    today: date
    day_first: bool | None
    known: Container[str] = ()  # folded names, which tell "Mary Ann" from two players in a list


def read_result_file(file: str, tabs: Sequence[str], reading: SheetReading) -> list[ResultSheet]:
    """Read a CSV file, a list of results, standard input for "-", or each tab of a workbook."""
    sheets = []
    with open_sheet(file, tabs, whole=True) as (name, texts, notes):
        for tab, text in texts.items():
            found = ResultSheet(f"{name}, tab {tab}" if tabs else name, tab, [], [], [], [], [])
            try:
                sheets.append(_read_into(found, text, reading))
            except CribError as error:
                named = isinstance(error, FileProblem)
                cause = str(error) if named else f"{found.name}: {_with_flags(error)}"
                raise FileProblem(" ".join([cause, *notes])) from None
    sheets[-1].notes.extend(notes)
    return sheets


def _read_into(found: ResultSheet, text: TextIO, reading: SheetReading) -> ResultSheet:
    if sheet := read_sheet(lines_of(text), found.name, columns.is_header):
        rows = list(_sheet_rows(sheet, found, reading))
    elif reading.told.ignore or reading.told.wins or reading.told.players:
        raise Unreadable("It has no row of headings. Leave out --ignore, --wins and --players.")
    else:
        text.seek(0)
        rows = _within_limit(_listed_rows(lines_of(text), reading))
    _add_games(rows, found, reading.today, reading.day_first)
    if not sheet and not found.games:
        advice = f"It has no row of headings. {columns.HEADINGS} Or write a game a line"
        raise Unreadable(". Read that way, it fails: ".join([advice, *found.faults[:1]]))
    if not found.games and not found.faults:
        raise Unreadable("It has no games under its headings. Check the file.")
    names = {each for game in found.games for each in game.result.players if not each.isascii()}
    if names and text.encoding and not text.encoding.lower().startswith("utf"):
        found.notes.append(f"The file isn't Unicode, so {_some(names)} may be wrong. {_AS_UNICODE}")
    return found


def _within_limit(rows: Iterable[T]) -> list[T]:
    first = list(islice(rows, ROW_LIMIT + 1))
    if len(first) > ROW_LIMIT:
        raise Unreadable(f"It is over the limit of {ROW_LIMIT:,} rows. Split it.")
    return first


def _with_flags(error: CribError) -> str:
    flags = " Or, if the year comes last, give --day-first or --month-first."
    return f"{error}{flags if isinstance(error, dates.UnclearOrder) else ''}"


def _add_games(rows: list[_GameRow], found: ResultSheet, today: date, order: bool | None) -> None:
    """Add each row's game or fault to `found`. A row with no date takes the last one above it."""
    if order is None:
        dates.check_year_is_last((row.date for row in rows), today)
        order = dates.is_day_first(row.date for row in rows)
    has_dates = any(row.date and (row.read or dates.is_date(row.date)) for row in rows)
    unused = {row.number for row in rows if not row.read}
    faults: dict[int, CribError] = {}
    dated, undated = None, []
    for row in rows:
        dated = row if row.date and has_dates else dated
        if not row.read:
            continue
        when = None
        if dated:
            unused.discard(dated.number)
            undated += [row.number] if dated.read and dated is not row else []
            try:
                when = dates.read_played_date(dated.date, today, order)
            except CribError as error:
                faults[dated.number] = error
        elif has_dates:
            faults[row.number] = Unreadable("It has no date, and no row above it has. Give it one.")
        try:
            for result in row.read():
                if "\ufffd" in "".join(seat_names(result.players)):
                    raise Unreadable(f"A name has a letter that can't be read. {_AS_UNICODE}")
                found.games.append(SheetGame(result, when))
        except CribError as error:
            faults.setdefault(row.number, error)
        if len(found.games) > ROW_LIMIT:
            raise Unreadable(f"It is over the limit of {ROW_LIMIT:,} games. Split it.")
    found.faults.extend(f"{found.name}, row {n}: {_with_flags(faults[n])}" for n in sorted(faults))
    if unused:
        phrase = "rows {}, which have no game" if len(unused) > 1 else "row {}, which has no game"
        found.left_out.append(phrase.format(_some(unused)))
    if undated:
        found.notes.append(f"With no date, these rows took the one above: {_some(undated)}.")
    days = [game.date.replace(tzinfo=None) for game in found.games if game.date]
    if days and days[0] > days[-1]:
        found.games.reverse()


def _some(things: Iterable[int] | Iterable[str]) -> str:
    """Return numbers or names in order, as a phrase that is cut short if there are many."""
    ordered = sorted(things)
    more = len(ordered) - _MOST_NAMED
    return listed([*ordered[:_MOST_NAMED], f"{more:,} more"] if more > 0 else ordered)


def _listed_rows(lines: Lines, reading: SheetReading) -> Iterator[_GameRow]:
    """Yield the lines of a plain list, each of which is a game, a date or a comment."""
    for number, line in lines:
        check_length(line)
        line = line if dates.is_date(line) else _BEFORE_A_GAME.sub("", line)
        said, comment = split_comment(line)
        if dates.is_date(said.rstrip(":")) or (comment and not said):
            yield _GameRow(number, said.rstrip(":"), None)
        elif said:
            typed = (line.partition("#")[0] if comment else line).strip(",; \t\x1a")
            words = ["".join(groups) for groups in _ARGUMENT.findall(typed)]
            yield _GameRow(number, "", partial(_listed_game, words, reading))


def _listed_game(words: list[str], reading: SheetReading) -> list[Result]:
    return [scorelines.read_result(words, reading.target, reading.known)]


def _sheet_rows(sheet: Sheet, found: ResultSheet, reading: SheetReading) -> Iterator[_GameRow]:
    """Yield a sheet's rows, and note in `found` how its columns were taken and what is left out."""
    rows, told = _within_limit(sheet.rows), reading.told
    totals = {row.number for row in rows if _says_total(row.cells)}
    asides = {number for number, cells in rows if is_comment(cells) or _lone_date(cells)}
    body = [row for row in rows if row.number not in totals and row.number not in asides]
    if not body:
        return
    every = _columns_of(sheet.header.cells, body)
    for title in told.ignore:
        if all(folded(each.title) != folded(title) for each in every):
            choices = columns.titles_of(every, "or")
            raise Unreadable(f"It has no column {quoted(title)}. Give --ignore {choices}.")
    kept = [each for each in every if folded(each.title) not in map(folded, told.ignore)]
    _check_no_errors([sheet.header, *body], kept)
    roles = columns.column_roles(kept, [row.cells for row in body], told)
    uses, day = roles.in_words(told.wins), roles.facts.get("date")
    if _adds_up(body, roles):
        totals.add(body.pop().number)
    _check_labels(body, [each for each in kept if each not in uses], roles)
    _check_no_tally(body, roles, columns.MOST_WINS if told.wins else reading.target)
    for number, title in sheet.titles:
        if not (day or roles.calendar) and dates.is_date(title):
            yield _GameRow(number, title, None)
        else:
            found.left_out.append(f"the title {quoted(title)}")
    found.columns.extend(ColumnUse(each.title, uses.get(each, "left out")) for each in every)
    unused = (each for each in every if each not in uses)
    found.left_out.extend(f"the column {quoted(c.title)}" if c.heading else c.title for c in unused)
    found.left_out.extend(f"the totals in row {number}" for number in sorted(totals))
    of_game = [
        c for c in uses if c not in (day, *roles.calendar) and c.kind not in ("target", "skunk")
    ]
    parts = dict.fromkeys(roles.calendar, "")  # a year or a month holds until the next is given
    for number, cells in rows:
        if number in asides:
            yield _GameRow(number, _lone_date(cells), None)
        elif number not in totals:
            parts |= {each: each.cell(cells) for each in parts if each.cell(cells)}
            has_game = any(filled(each, cells, told.wins) for each in of_game)
            read = partial(games_in_row, cells, roles, told, reading.target) if has_game else None
            yield _GameRow(number, day.cell(cells) if day else _date_of(*parts.values()), read)


def _date_of(year: str = "", month: str = "", day: str = "") -> str:
    """Return a date's parts as one date. A short year goes last, where it can't pass for a day."""
    month = month_abbr[int(month)] if re.fullmatch("0?[1-9]|1[012]", month) else month
    return f"{day} {month} {year}".strip()


def _columns_of(header: Cells, rows: list[Row]) -> list[Column]:
    """Return each column that has a heading or anything in it."""
    filled: dict[int, list[str]] = {at: [] for at, heading in enumerate(header) if heading}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if any(map(str.isalnum, cell)):
                filled.setdefault(at, []).append(cell)
    return [Column(at, header[at] if at < len(header) else "", filled[at]) for at in sorted(filled)]


def _lone_date(cells: Cells) -> str:
    """Return the date that is all that a row holds, or else an empty string."""
    filled = [cell for cell in cells if cell]
    return filled[0] if len(filled) == 1 and dates.is_date(filled[0]) else ""


def _says_total(cells: Cells) -> bool:
    """Return whether an undated row sums others up. "High score" says so only in the first cell."""
    says = any(_TOTALS.fullmatch(label(cell)) for cell in cells)
    says |= bool(_SUMMARY.search(label(cells[0]))) and not any(map(str.isalpha, cells[1:]))
    return says and not any(map(dates.is_date, cells))


def _numbers(row: Row, roles: ColumnRoles) -> list[int]:
    return [wins_in(score.cell(row.cells)) or 0 for score in roles.sides.values() if score]


def _adds_up(rows: Sequence[Row], roles: ColumnRoles) -> bool:
    """Return whether the last row, with no word to say so, has the totals of those above it."""
    *above, last = (_numbers(row, roles) for row in rows)
    when = [roles.facts.get("date"), *roles.calendar]
    if len(above) < 2 or not last or any(filled(each, rows[-1].cells) for each in when):
        return False
    # If no sum is more than a number above it, the row may be just one more game.
    return last == list(map(sum, zip(*above, strict=True))) and max(last) > max(map(max, above))


def _check_no_errors(rows: Sequence[Row], kept: list[Column]) -> None:
    """Refuse a cell such as #N/A wherever a name, a score or a date may have stood."""
    harmless = (*columns.ASIDE, "note", "notes", "total", "game", "streak")
    for (number, cells), column in product(rows, [c for c in kept if not c.is_about(harmless)]):
        if ERROR_CELL.fullmatch(column.cell(cells)):
            raise column.refusal(
                f"has {column.cell(cells)} in row {number}. That stands for an error, a formula "
                "with no saved value, or one score for several rows. Type in the value"
            )


def _check_labels(rows: Sequence[Row], unused: list[Column], roles: ColumnRoles) -> None:
    """Refuse a row that starts with a label such as "Last season", since it may be no game."""
    first = min((score.at for score in roles.sides.values() if score), default=0)
    for column in (each for each in unused if each.at < first):
        labels = [row for row in rows if re.search(r"[^\W\d]{3}", column.cell(row.cells))]
        for number, cells in labels:
            text, is_dated = column.cell(cells), roles.calendar or any(map(dates.is_date, cells))
            stands_out = len(labels) <= len(rows) / 2 and not is_dated
            if stands_out or _SUMMARY.search(label(text)):
                cause = f"labels row {number} {quoted(text)}, so that may be no game"
                raise column.refusal(
                    f"{cause}. Delete the row; or, if it is one, rub out the label"
                )


def _check_no_tally(rows: Sequence[Row], roles: ColumnRoles, most: int) -> None:
    """Refuse numbers that creep up past `most`, as in 130, 112; 130, 113; 131, 113."""
    numbers = [each for row in rows if any(each := _numbers(row, roles))]
    rise = _MOST_A_NIGHT if len(numbers) > 2 else 1
    for order in (numbers, numbers[::-1]) if max(map(max, numbers), default=0) > most else ():
        steps = [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(order)]
        if 2 * sum(min(step) >= 0 and 0 < sum(step) <= rise for step in steps) > len(steps):
            raise Unreadable(
                "Its numbers creep up from row to row, as a running tally of wins does. Write the "
                "games won on each row, and give --wins. If they are scores, write the game hole "
                "for each winner."
            )
