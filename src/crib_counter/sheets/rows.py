"""Opens a CSV file or a workbook, and finds its titles, its header and its rows."""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from io import BytesIO, StringIO
from itertools import chain, islice
from typing import BinaryIO, NamedTuple, TextIO

from crib_counter.display.terminal import STANDARD_INPUT
from crib_counter.errors import CribError, FileProblem
from crib_counter.files import Lines, decoded, opened, peekable, split_comment, typed_path
from crib_counter.text import check_length, listed, quoted, tidy

Cells = tuple[str, ...]
# A file has its name for messages, the text of each tab that was read, and any notes on it.
SheetFile = tuple[str, dict[str, TextIO], list[str]]
IsHeader = Callable[[Cells, list[Cells]], bool]  # it is given a row, and a few of those below it
TOP = 30  # how many lines, not counting empty ones, are searched for the header
_MOST_MEGABYTES = 50
_SEPARATORS = ",;\t"
_HINT = re.compile(r"sep=.?", re.IGNORECASE)  # Excel's note of the separator
# A spreadsheet shows an error as #REF! or #N/A, in its user's language, or else as Err:502.
_ERROR = re.compile(r"#[¡¿]?[^\W\da-z][^\sa-z]+|Err:[0-9]{3}")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip file, and Excel's older format


class Row(NamedTuple):
    number: int  # of the line that it starts on
    cells: Cells


class Sheet(NamedTuple):
    titles: list[tuple[int, str]]  # the lines above the header, each with its number
    header: Row
    rows: Iterator[Row]  # each is at least as wide as the header


@contextmanager
def open_sheet(file: str, tabs: Sequence[str] = (), whole: bool = False) -> Iterator[SheetFile]:
    """Open a text file, a workbook's tabs, or standard input for "-".

    With `whole`, all of a pipe is awaited, so that it is decoded as a file is and can be reread.
    """
    name, piped = STANDARD_INPUT if file == "-" else file, getattr(sys.stdin, "buffer", BytesIO())
    with nullcontext(piped) if file == "-" else opened(typed_path(file)) as stream:
        data = peekable(BytesIO(_all_of(stream, name)) if whole else stream)
        if data.peek().startswith(_WORKBOOK_STARTS) or file.lower().endswith((".xlsx", ".ods")):
            yield name, *_tabs_of(_all_of(data, name), name, tabs)
        elif tabs:
            raise FileProblem(f"{name} is not a workbook, so it has no tabs. Leave out --sheet.")
        else:
            yield name, {"": decoded(data, name)}, []


def _tabs_of(data: bytes, name: str, wanted: Sequence[str]) -> tuple[dict[str, TextIO], list[str]]:
    from crib_counter.sheets.workbooks import tabs_as_csv  # slow to import

    tabs, unsearched = tabs_as_csv(data, name, wanted)
    for tab in wanted:
        if tab.strip().casefold() not in (each.strip().casefold() for each in tabs):
            choices = listed(map(quoted, tabs), "or")
            raise FileProblem(f"{name} has no tab {quoted(tab)}. Give --sheet {choices}.")
    read: dict[str, TextIO] = {tab: StringIO(csv) for tab, csv in tabs.items() if csv is not None}
    others = listed(quoted(tab) for tab in tabs if tab not in read)
    notes = []
    if read and others:
        picked = listed(map(quoted, read))
        notes.append(f"crib read {picked}, and not {others}. crib add --sheet picks tabs.")
    for tab in unsearched:
        notes.append(f"crib couldn't check that each formula in {quoted(tab)} has a saved value.")
    return read or {"": StringIO()}, notes


def _all_of(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(_MOST_MEGABYTES * 1_000_000 + 1)
    if len(data) > _MOST_MEGABYTES * 1_000_000:
        raise FileProblem(f"{name} is over the limit of {_MOST_MEGABYTES} MB. Split it.")
    return data


def read_sheet(lines: Lines, name: str, is_header: IsHeader, top: int = TOP) -> Sheet | None:
    """Return the sheet in these lines, or None if no line near the top is a header."""
    head = list(_first_lines(lines, top))
    for at, (_, line) in enumerate(head):
        if is_empty(line):
            continue
        # The separator is the one that gives the most headings.
        found = [(_header(head[at:], name, each, is_header), each) for each in _SEPARATORS]
        header, separator = max(found, key=lambda each: len(each[0]))
        if header:
            above = ((number, split_comment(line[:200])[0]) for number, line in head[:at])
            titles = [(number, text) for number, text in above if text and not _HINT.match(text)]
            rows = _rows(chain(head[at:], lines), name, separator)
            first = Row(next(rows).number, header)
            body = (row for row in rows if _uncommented(row.cells) != header)
            padded = (Row(n, cells + ("",) * (len(header) - len(cells))) for n, cells in body)
            return Sheet(titles, first, padded)
    return None


def is_comment(cells: Cells) -> bool:
    """Return whether a row is a remark such as "# tea". A first cell like "#2a" is not one."""
    said, comment = split_comment(cells[0])
    words = r"#+ +[^\W\d]" if any(cells[1:]) else r".*[^\W\d]"
    return not said and re.match(words, comment) is not None


def is_error(cell: str) -> bool:
    return _ERROR.fullmatch(cell) is not None


def label(heading: str) -> str:
    """Return a heading in small letters, with a space between words and numbers: `card 1`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def _first_lines(lines: Lines, most: int) -> Lines:
    """Yield the first lines. Of a run of empty ones only one is kept, so that memory is bounded."""
    gap = False
    while most and (numbered := next(lines, None)):
        empty = is_empty(numbered[1])
        if not (empty and gap):
            yield numbered
        gap, most = empty, most if empty else most - 1


def is_empty(line: str) -> bool:
    return not line.replace('"', "").strip(f"{_SEPARATORS} \xa0\x1a")


def _header(lines: list[tuple[int, str]], name: str, separator: str, is_header: IsHeader) -> Cells:
    """Return the first line's cells if they are a header with this separator, or else none."""
    rows: list[Cells] = []
    with suppress(FileProblem):  # a stray quote in a title, or the wrong separator
        rows.extend(row.cells for row in islice(_rows(lines, name, separator), 4))
    if not rows:
        return ()
    header, below = _uncommented(rows[0]), rows[1:]
    if header == rows[0]:
        # A row of one cell is evidence only under a # line, which it shows to be a mere comment.
        below = [cells for cells in below if len(cells) > 1]
    return header if is_header(header, below) else ()


def _uncommented(cells: Cells) -> Cells:
    """Return a header without a # before it. A # on its own is the heading of the rows' numbers."""
    return (cells[0].lstrip("# ") or cells[0], *cells[1:])


def _rows(lines: Iterable[tuple[int, str]], name: str, separator: str) -> Iterator[Row]:
    """Yield each row that isn't empty, tidied, and without the empty cells at its end."""
    numbers: list[int] = []  # of the lines in this row, since a quoted cell may span several

    def texts() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            check_length(line)
            yield line.strip(" \x1a") + "\n"

    try:
        for row in csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True):
            cells = list(map(tidy, row))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(numbers[0], tuple(cells))
            numbers.clear()
    except csv.Error:
        raise FileProblem(
            f"{name}, line {numbers[0]}: A quote is left open, or closed inside its cell. "
            "Put quotes round the whole cell, or leave them out."
        ) from None
    except CribError as error:
        raise FileProblem(f"{name}, line {numbers[0]}: {error}") from None
