"""Turns one tab of an Excel or OpenDocument workbook into CSV.

The workbook is read in a process of its own, with limits on time and memory. A file of 5 KB with
one far-off cell can make calamine ask for gigabytes, and then abort whatever process it is in.
"""

import csv
import json
import subprocess
import sys
from io import BytesIO, StringIO
from zipfile import ZipFile, is_zipfile

from crib_counter.errors import FileProblem
from crib_counter.sheets import message
from crib_counter.text import listed, quoted

_MOST_SECONDS = 20
_MOST_MEMORY = 500_000_000  # bytes, which also limits what a zipped workbook may unpack to
_MOST_CELLS = 5_000_000


def tab_as_csv(workbook: bytes, name: str, wanted: str | None) -> tuple[str, list[str]]:
    """Return the wanted tab, or else the first that has rows, and a note that names any others."""
    command = [sys.executable, "-P", "-m", __name__, wanted or ""]
    try:
        reader = subprocess.run(
            command, input=workbook, capture_output=True, timeout=_MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise FileProblem(message("bad_workbook", name)) from None
    tabs, tab, text = json.loads(reader.stdout)
    if wanted and not tab:
        choices = listed(map(quoted, tabs), "or")
        raise FileProblem(f"{name} has no tab {quoted(wanted)}. Give --sheet {choices}.")
    others = listed(quoted(each) for each in tabs if each != tab)
    return text, [message("other_tabs", quoted(tab), others)] if tab and others else []


def _read_tab(workbook: BytesIO, wanted: str) -> tuple[list[str], str, str]:
    """Return the names of all the tabs, and the name and CSV of the one to read, if any."""
    from python_calamine import SheetVisibleEnum, load_workbook

    if is_zipfile(workbook) and sum(f.file_size for f in ZipFile(workbook).filelist) > _MOST_MEMORY:
        raise MemoryError
    workbook.seek(0)
    book = load_workbook(workbook)
    hidden = {tab.name: tab.visible != SheetVisibleEnum.Visible for tab in book.sheets_metadata}
    for name in sorted(hidden, key=hidden.__getitem__):
        if wanted and name.strip().casefold() != wanted.strip().casefold():
            continue
        tab, text = book.get_sheet_by_name(name), StringIO()
        if tab.end and (tab.end[0] + 1) * (tab.end[1] + 1) > _MOST_CELLS:
            raise MemoryError
        rows = tab.to_python(skip_empty_area=False)
        csv.writer(text).writerows(map(_cell_text, row) for row in rows)
        lines = [line.rstrip(",") for line in text.getvalue().splitlines()]
        if wanted or any(line.strip('"') for line in lines):
            return book.sheet_names, name, "\n".join(lines)
    return book.sheet_names, "", ""


def _cell_text(value: object) -> str:
    """Return a cell on one line. A whole number comes as a float, and loses its ".0" here."""
    return f"{value:.15g}" if isinstance(value, float) else " ".join(str(value).split())


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    print(json.dumps(_read_tab(BytesIO(sys.stdin.buffer.read()), sys.argv[1])))
