"""Turns the tabs of an Excel or OpenDocument workbook into CSV.

The workbook is read in a process of its own, with limits on time and memory. A file of 5 KB with
one far-off cell can make calamine ask for gigabytes, and then abort whatever process it is in.
Calamine gives an error, or a formula with no saved value, as an empty cell, and doesn't list the
merged cells of an .ods file. So each format has a function here that finds those cells.
"""

import csv
import json
import posixpath
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import product
from subprocess import PIPE, Popen
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

import psutil
from python_calamine import CalamineSheet, SheetVisibleEnum, load_workbook

from crib_counter.errors import FileProblem
from crib_counter.sheets.scorelines import wins_in

_MOST_SECONDS = 20
_MOST_MEGABYTES = 500
_MOST_CELLS = 5_000_000
_NO_VALUE, _MERGED = "#FORMULA!", "#MERGED!"  # these stand in a cell, as #REF! does
# The rows and columns of some cells, with the error that they show, or "" if they are merged.
Areas = Iterator[tuple[Sequence[int], Sequence[int], str]]


def tabs_as_csv(workbook: bytes, name: str, wanted: Sequence[str]) -> dict[str, str | None]:
    """Return each tab's CSV, or None if it isn't wanted. By default the first with rows is."""
    command = [sys.executable, "-P", "-m", __name__, *wanted]
    reader = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    with reader, ThreadPoolExecutor() as threads:
        stopped = threads.submit(_stop_at_a_limit, reader)
        answer, complaint = reader.communicate(workbook)
    if stopped.result() or (reader.returncode and b"memory" in complaint.lower()):
        raise FileProblem(
            f"{name} is too large to read in {_MOST_MEGABYTES} MB and {_MOST_SECONDS} seconds, as "
            "when one stray cell lies far from the rest. Copy its rows to a new workbook."
        )
    if reader.returncode:
        raise FileProblem(
            f"{name} can't be read as a workbook. It is damaged, has a password, or is of another "
            "kind. Copy its rows to a new .xlsx file."
        )
    return dict(json.loads(answer))


def _stop_at_a_limit(reader: Popen[bytes]) -> bool:
    """Watch the reader until it ends, and return whether it had to be stopped."""
    deadline = time.monotonic() + _MOST_SECONDS
    while reader.poll() is None:
        with suppress(psutil.NoSuchProcess):
            # In a virtual environment on Windows, Python is a launcher and its child.
            family = [*(launcher := psutil.Process(reader.pid)).children(), launcher]
            megabytes = sum(each.memory_info().rss for each in family) / 1e6
            if megabytes > _MOST_MEGABYTES or time.monotonic() > deadline:
                for each in family:
                    each.kill()
                return True
        time.sleep(0.02)
    return False


def _read_tabs(workbook: bytes, wanted: list[str]) -> dict[str, str | None]:
    book, wanted = load_workbook(BytesIO(workbook)), [each.strip().casefold() for each in wanted]
    texts: dict[str, str | None] = dict.fromkeys(book.sheet_names)
    for tab in sorted(book.sheets_metadata, key=lambda t: t.visible != SheetVisibleEnum.Visible):
        if tab.name.strip().casefold() in wanted or not (wanted or any(texts.values())):
            text = _as_csv(book.get_sheet_by_name(tab.name), workbook)
            texts[tab.name] = text if wanted or text.strip('\n"') else None
    return texts


def _as_csv(tab: CalamineSheet, workbook: bytes) -> str:
    if tab.end and (tab.end[0] + 1) * (tab.end[1] + 1) > _MOST_CELLS:
        raise MemoryError
    rows = [list(map(_cell_text, row)) for row in tab.to_python(skip_empty_area=False)]
    used = {at for row in rows for at, text in enumerate(row) if text}
    areas = list(_areas(workbook, tab.name))
    for (top, left), (bottom, right) in tab.merged_cell_ranges or ():
        areas.append((range(top, bottom + 1), range(left, right + 1), ""))
    for down, across, error in areas:
        for row, at in product(down, across):
            if error:
                rows += [[] for _ in range(row + 1 - len(rows))]
                rows[row] += [""] * (at + 1 - len(rows[row]))
                rows[row][at] = error
            elif row < len(rows) and at in used and any(rows[row]) and at < len(rows[row]):
                # Partners share a score across their columns, and games share a date or a name
                # down their rows. A score over several rows belongs to no one game.
                first = rows[down[0]][across[0]]
                if first and wins_in(first) is not None:
                    rows[row][at] = first if row == down[0] else _MERGED
                elif at == across[0]:
                    rows[row][at] = first
    csv.writer(text := StringIO()).writerows(rows)
    return "\n".join(line.rstrip(",") for line in text.getvalue().splitlines())


def _cell_text(value: object) -> str:
    """Return a cell on one line. A whole number comes as a float, and loses its ".0" here."""
    return f"{value:.15g}" if isinstance(value, float) else " ".join(str(value).split())


def _areas(workbook: bytes, tab: str) -> Areas:
    if not workbook.startswith(b"PK"):
        return _xls_areas(workbook, tab)
    archive = ZipFile(BytesIO(workbook))
    return (_ods_areas if "content.xml" in archive.namelist() else _xlsx_areas)(archive, tab)


def _xls_areas(workbook: bytes, tab: str) -> Areas:
    import xlrd

    book = xlrd.open_workbook(file_contents=workbook, logfile=sys.stderr, on_demand=True)
    for row, cells in enumerate(book.sheet_by_name(tab).get_rows()):
        for at, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                yield [row], [at], xlrd.error_text_from_code[cell.value]
            elif cell.ctype == xlrd.XL_CELL_TEXT and not cell.value and book.user_name == "None":
                yield [row], [at], _NO_VALUE  # xlwt signs as "None", and saves a formula as empty


def _xlsx_areas(archive: ZipFile, tab: str) -> Areas:
    book = fromstring(archive.read("xl/workbook.xml"))
    [entry] = (each for each in book.iterfind("*/{*}sheet") if each.get("name") == tab)
    [link] = (value for key, value in entry.items() if key.endswith("}id"))
    [part] = fromstring(archive.read("xl/_rels/workbook.xml.rels")).iterfind(f"*[@Id='{link}']")
    # A program that can't work out formulas may save each as 0, and ask for them to be redone.
    unsaved = ("", "0") if book.find("{*}calcPr[@fullCalcOnLoad]") is not None else ("",)
    row = 0
    for _, cells in iterparse(archive.open(posixpath.join("xl", part.attrib["Target"]).strip("/"))):
        if cells.tag.endswith("}row"):
            row = int(cells.get("r", row + 1))
            for place, cell in enumerate(cells):
                value, kind = cell.findtext("{*}v", ""), cell.get("t", "n")
                if kind == "e" or (kind == "n" and value in unsaved and cell.findall("{*}f")):
                    letters = cell.get("r", "").rstrip("0123456789")[::-1]
                    number = sum((ord(each) - 64) * 26**at for at, each in enumerate(letters))
                    error = value if kind == "e" and value else _NO_VALUE
                    yield [row - 1], [number - 1 if number else place], error
            cells.clear()


def _ods_areas(archive: ZipFile, tab: str) -> Areas:
    row, at, rows, name = 0, 0, 1, ""
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        said = {key.rpartition("}")[2]: value for key, value in element.items()}
        if (event, tag) == ("start", "table"):
            row, rows, name = 0, 0, said["name"]
        elif (event, tag) == ("start", "table-row"):
            row, at, rows = row + rows, 0, int(said.get("number-rows-repeated", 1))
        elif event == "end" and tag.endswith("table-cell") and name == tab:
            across = range(at, at := at + int(said.get("number-columns-repeated", 1)))
            tall, wide = (int(said.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
            shown = "".join(element.findtext("{*}p", ""))
            if "error" in element.attrib.values():
                yield range(row, row + rows), across, shown or _NO_VALUE
            elif "formula" in said and "value-type" not in said and not len(element):
                yield range(row, row + rows), across, _NO_VALUE
            for top in range(row, row + rows) if tall * wide > 1 else ():
                yield range(top, top + tall), range(across[0], across[0] + wide), ""
        elif (event, tag) == ("end", "table-row"):
            element.clear()


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # so that an abort leaves no file behind
    print(json.dumps(_read_tabs(sys.stdin.buffer.read(), sys.argv[1:])))
