"""The one reader of tables: a header below any titles, then rows, as spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from crib_counter.errors import CribError, FileProblem
from crib_counter.files import Lines, split_comment
from crib_counter.text import check_length, tidy

Cells = tuple[str, ...]
TOP = 30  # how many lines, not counting empty ones, are searched for the header
_SEPARATORS = ",;\t"
_HINT = re.compile(r"sep=.?", re.IGNORECASE)  # Excel's note of the separator


class Row(NamedTuple):
    number: int  # of the line that it starts on
    cells: Cells


class Sheet(NamedTuple):
    titles: list[tuple[int, str]]  # what stands above the header, each with its line's number
    header: Row
    # Each is as wide as the header, unless it has something to the right of the last heading.
    rows: Iterator[Row]


def read_sheet(
    lines: Lines, name: str, is_header: Callable[[Cells, Cells], bool], top: int = TOP
) -> Sheet | None:
    """`is_header` is asked of a row and the one below it. None: no row at the top is a header."""
    head = list(_first(lines, top))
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
            return Sheet(titles, Row(next(rows).number, header), _body(rows, header))
    return None


def label(heading: str) -> str:
    """A heading in small letters, with one space between its words and numbers: `card 1`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def _first(lines: Lines, most: int) -> Lines:
    """Of a run of empty lines only one is kept, so that memory is bounded."""
    gap = False
    while most and (numbered := next(lines, None)):
        empty = is_empty(numbered[1])
        if not (empty and gap):
            yield numbered
        gap, most = empty, most if empty else most - 1


def is_empty(line: str) -> bool:
    return not line.replace('"', "").strip(f"{_SEPARATORS} \xa0\x1a")


def _header(
    lines: Iterable[tuple[int, str]],
    name: str,
    separator: str,
    is_header: Callable[[Cells, Cells], bool],
) -> Cells:
    rows: list[Cells] = []
    with suppress(FileProblem):  # a stray quote in a title, or the wrong separator
        rows.extend(row.cells for row in islice(_rows(lines, name, separator), 2))
    first, below = (*rows, (), ())[:2]
    header = _uncommented(first)
    if header == first and len(below) == 1:
        below = ()  # its other cells may be empty; only a comment needs them as proof
    return header if header and is_header(header, below) else ()


def _uncommented(cells: Cells) -> Cells:
    """A header may stand after #. On its own, # heads the rows' numbers."""
    return (cells[0].lstrip("# ") or cells[0], *cells[1:]) if cells else ()


def _body(rows: Iterator[Row], header: Cells) -> Iterator[Row]:
    for number, cells in rows:
        said, comment = split_comment(cells[0])
        numbered = len(cells) > 1 and comment[1:].strip().isdigit()
        if (said or not comment or numbered) and _uncommented(cells) != header:
            yield Row(number, (*cells, *("" for _ in header[len(cells) :])))


def _rows(lines: Iterable[tuple[int, str]], name: str, separator: str) -> Iterator[Row]:
    """Tidy cells, without the empty ones at the end, and no empty rows."""
    numbers: list[int] = []  # of the lines in this row: a quoted cell may have several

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
