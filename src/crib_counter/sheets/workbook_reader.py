"""The program that `workbooks` runs. It takes a workbook on standard input, and prints JSON.

Its first argument is the job, "read" or "strays", and any others are the names of tabs.
"""

import gc
import json
import sys
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import product

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
    load_workbook,
)

from crib_counter.sheets.workbook_formats import Area, Place, as_error, cell_name, workbook_format

_MOST_CELLS = 5_000_000
_MOST_COLUMNS = 900  # a row of more would be over the limit for a line of CSV
_MOST_STRAYS = 5
_MERGED = "#MERGED!"  # this stands in a cell, as #REF! does
Grid = list[list[str]]


def read_tabs(workbook: bytes, wanted: list[str]) -> tuple[dict[str, str | None], list[str]]:
    """Return each tab's CSV, or None if it isn't wanted, and the tabs that couldn't be searched."""
    book = load_workbook(BytesIO(workbook))
    tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    texts: dict[str, str | None] = {tab.name: None for tab in tabs}
    unsearched = []
    for tab in sorted(tabs, key=lambda tab: tab.visible != SheetVisibleEnum.Visible):
        if wanted and _plain(tab.name) not in wanted:
            continue
        try:
            areas = list(workbook_format(workbook).hidden_areas(tab.name))
        except MemoryError:
            raise
        except Exception:  # whatever the search makes of it, a workbook that calamine opens is read
            areas = []
            unsearched.append(tab.name)
        sheet, merged = _with_merged_cells(book, tab.name)
        text = _as_csv(sheet, areas + merged)
        if wanted:
            texts[tab.name] = text
        elif text.strip():
            texts[tab.name] = text
            break
    return texts, unsearched


def _plain(tab: str) -> str:
    return tab.strip().casefold()


def _with_merged_cells(book: CalamineWorkbook, name: str) -> tuple[CalamineSheet, list[Area]]:
    """Return a tab, and its merged cells. Those of an .ods file come from the search instead."""
    try:
        tab = book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False), []
    return tab, [
        Area(range(top, bottom + 1), range(left, right + 1))
        for (top, left), (bottom, right) in tab.merged_cell_ranges
    ]


def _as_csv(tab: CalamineSheet, areas: list[Area]) -> str:
    corners = [(area.rows[-1], area.columns[-1]) for area in areas if area.error]
    if not _fit([tab.end or (0, 0), *corners]):
        raise MemoryError
    texts = _CellTexts()
    rows = tab.to_python(skip_empty_area=False, preserve_errors=True)
    grid = [
        [as_error(cell.value) if isinstance(cell, CellError) else texts[cell] for cell in row]
        for row in rows
    ]
    if merged := [area for area in areas if not area.error]:
        _fill_merged(grid, merged)
    for area in areas:
        if area.error:
            _fill_error(grid, area)
    return "\n".join([",".join(row).rstrip(",") for row in grid])


class _CellTexts(dict[object, str]):
    """The text of each value, worked out once, as most cells repeat a score, name or date."""

    def __missing__(self, value: object) -> str:
        text = _cell_text(value)
        if value not in (False, True):  # as keys, these can't be told from the numbers 0 and 1
            self[value] = text
        return text


def _cell_text(value: object) -> str:
    """Return a cell as CSV, on one line. A whole number comes as a float, and loses its ".0"."""
    if isinstance(value, float):
        return f"{value:.15g}"
    text = " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text


def _fill_error(grid: Grid, area: Area) -> None:
    for row, at in product(area.rows, area.columns):
        grid += [[] for _ in range(row + 1 - len(grid))]
        grid[row] += [""] * (at + 1 - len(grid[row]))
        grid[row][at] = area.error


def _fill_merged(grid: Grid, merged: list[Area]) -> None:
    """Copy each merged cell's value to the cells that it covers, where that is what it means.

    Partners share a score across their columns, and games share a date or a name down their rows.
    A score over several rows belongs to no one game.
    """
    from crib_counter.sheets.scorelines import wins_in  # slow to import

    @cache
    def is_used(at: int) -> bool:
        return any(row[at] for row in grid)

    for area in merged:
        top, left = area.rows[0], area.columns[0]
        if top >= len(grid) or left >= len(grid[top]):
            continue
        value = grid[top][left]
        rows = [row for row in range(top, min(area.rows.stop, len(grid))) if any(grid[row])]
        columns = filter(is_used, range(left, min(area.columns.stop, len(grid[top]))))
        for row, at in product(rows, columns):
            if wins_in(value) is not None:
                grid[row][at] = value if row == top else _MERGED
            elif at == left:
                grid[row][at] = value


def _span(cells: Iterable[Place]) -> tuple[int, int]:
    """Return how many rows and columns there are from A1 to the last of these cells."""
    rows, columns = zip((0, 0), *cells, strict=True)
    return max(rows) + 1, max(columns) + 1


def _fit(cells: Iterable[Place]) -> bool:
    rows, columns = _span(cells)
    return rows * columns <= _MOST_CELLS and columns <= _MOST_COLUMNS


def find_strays(workbook: bytes, wanted: list[str]) -> tuple[str, list[str]] | None:
    """Return a tab that is too large only for a few far-off cells, and the names of those cells."""
    book = workbook_format(workbook)
    for tab in sorted(book.tabs(), key=lambda tab: _plain(tab) not in wanted):
        cells, strays = set(book.filled_cells(tab)), list[str]()
        while not _fit(cells) and len(strays) < _MOST_STRAYS:
            stray = _farthest(cells)
            cells.remove(stray)
            strays.append(cell_name(stray))
        if strays and _fit(cells):
            return tab, strays
    return None


def _farthest(cells: set[Place]) -> Place:
    """Return the lowest cell or the rightmost, whichever stretches the tab more."""

    def size_without(cell: Place) -> tuple[bool, int]:
        rows, columns = _span(cells - {cell})
        return columns > _MOST_COLUMNS, rows * columns

    lowest, rightmost = max(cells), max(cells, key=lambda cell: cell[::-1])
    return min(lowest, rightmost, key=size_without)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # so that an abort leaves no file behind
    gc.disable()  # the rows have no cycles, and looking for some would take much of the time
    job = read_tabs if sys.argv[1] == "read" else find_strays
    print(json.dumps(job(sys.stdin.buffer.read(), list(map(_plain, sys.argv[2:])))))
