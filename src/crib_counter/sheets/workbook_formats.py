"""Finds what calamine doesn't tell of a workbook, with a class for each format.

Calamine gives a formula with no saved value as an empty cell. In an .ods file it doesn't list the
merged cells, and misses an error that has no value or that Gnumeric wrote. And when a tab is too
large, it doesn't say which cell made it so.
"""

import posixpath
import re
import struct
import sys
from collections.abc import Iterator
from html import unescape
from io import BytesIO
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder, iterparse, parse
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

Place = tuple[int, int]  # a cell's row and column, from 0
_NO_VALUE, _SOME_ERROR = "#FORMULA!", "#ERROR!"  # these stand in a cell, as #REF! does
_LETTERS = 26


class Area(NamedTuple):
    """Cells that all show one error or, if there is no error, that are merged."""

    rows: range
    columns: range
    error: str = ""


def workbook_format(workbook: bytes) -> "Xls | Xlsx | Ods":
    if not workbook.startswith(b"PK"):
        return Xls(workbook)
    archive = ZipFile(BytesIO(workbook))
    if "content.xml" in archive.namelist():
        return Ods(archive)
    is_binary = any(name.lower().endswith("workbook.bin") for name in archive.namelist())
    return Xlsb(archive) if is_binary else Xlsx(archive)


def cell_name(place: Place) -> str:
    """Return a cell's name in a spreadsheet, such as AB12."""
    row, letters, number = place[0], "", place[1] + 1
    while number:
        number, letter = divmod(number - 1, _LETTERS)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def _column_of(name: str) -> int:
    number = 0
    for letter in name.upper().rstrip("0123456789"):
        number = number * _LETTERS + ord(letter) - ord("A") + 1
    return number - 1


def _no_value_at(row: int, column: int) -> Area:
    return Area(range(row, row + 1), range(column, column + 1), _NO_VALUE)


def as_error(shown: str) -> str:
    """Return an error as it is shown, unless it could then pass for a name or for nothing."""
    return shown if re.fullmatch(r"#[A-Z][A-Z/0_]+[!?]?|Err:[0-9]{3}", shown) else _SOME_ERROR


class Xls:
    """Excel's older format, which xlrd reads."""

    def __init__(self, workbook: bytes) -> None:
        import xlrd

        self._book = xlrd.open_workbook(
            file_contents=workbook,
            logfile=sys.stderr,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )

    def tabs(self) -> list[str]:
        return list(self._book.sheet_names())

    def _cells(self, tab: str) -> Iterator[tuple[int, int, Any]]:
        for row, cells in enumerate(self._book.sheet_by_name(tab).get_rows()):
            for column, cell in enumerate(cells):
                yield row, column, cell

    def filled_cells(self, tab: str) -> Iterator[Place]:
        return ((row, column) for row, column, cell in self._cells(tab) if cell.value != "")

    def hidden_areas(self, tab: str) -> Iterator[Area]:
        import xlrd

        if self._book.user_name != "None":  # this marks xlwt, which saves a formula as empty text
            return
        for row, column, cell in self._cells(tab):
            if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value:
                yield _no_value_at(row, column)


class Xlsx:
    """Excel's usual format: a zip file of parts, which name each other by links."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Some programs write the parts' names with backslashes, or in another letter case.
        self._names = {self._plain(name): name for name in archive.namelist()}
        books = (name for name in self._names if re.search(r"(^|/)workbook\.(xml|bin)$", name))
        self._book = next(books, None) or self._target("", "Type", "/officeDocument")

    @staticmethod
    def _plain(part: str) -> str:
        return posixpath.normpath(part.replace("\\", "/")).lstrip("/").lower()

    def _open(self, part: str) -> IO[bytes]:
        return self._archive.open(self._names[self._plain(part)])

    def _target(self, source: str, key: str, ending: str) -> str:
        """Return the part that one part links to, by the end of the link's Id or Type."""
        folder, name = posixpath.split(source)
        links = parse(self._open(posixpath.join(folder, "_rels", f"{name}.rels"))).getroot()
        link = next(each for each in links if f"/{each.get(key)}".endswith(ending))
        return self._plain(posixpath.join(folder, link.attrib["Target"].replace("\\", "/")))

    def _links(self) -> dict[str, str]:
        """Return the Id of each tab's link, by the tab's name."""
        links = {}
        for tab in parse(self._open(self._book)).iterfind("*/{*}sheet"):
            links[tab.attrib["name"]] = next(v for key, v in tab.items() if key.endswith("}id"))
        return links

    def tabs(self) -> list[str]:
        return list(self._links())

    def _open_tab(self, tab: str) -> IO[bytes]:
        return self._open(self._target(self._book, "Id", f"/{self._links()[tab]}"))

    def _cells(self, tab: str) -> Iterator[tuple[int, int, Element]]:
        row = -1
        for _, element in iterparse(self._open_tab(tab)):
            if element.tag.rpartition("}")[2] == "row":
                row, column = int(element.get("r", row + 2)) - 1, -1
                for cell in element:
                    column = _column_of(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                    yield row, column, cell
                element.clear()

    def filled_cells(self, tab: str) -> Iterator[Place]:
        return ((row, column) for row, column, cell in self._cells(tab) if len(cell))

    def hidden_areas(self, tab: str) -> Iterator[Area]:
        # A program that can't work out formulas may save each as 0, and ask for them to be redone.
        settings = parse(self._open(self._book)).find("{*}calcPr")
        is_to_redo = settings is not None and settings.get("fullCalcOnLoad") in ("1", "true")
        unsaved = ("", "0") if is_to_redo else ("",)
        for row, column, cell in self._cells(tab):
            is_a_number = cell.get("t", "n") == "n"
            if is_a_number and cell.findtext("{*}v", "") in unsaved and cell.findall("{*}f"):
                yield _no_value_at(row, column)


class Xlsb(Xlsx):
    """Excel's binary format. Its parts are linked as an .xlsx file's are, but hold records."""

    # These are the kinds of record that matter here.
    _ROW, _VALUES, _TAB = 0, range(2, 12), 156

    @staticmethod
    def _records(part: IO[bytes]) -> Iterator[tuple[int, bytes]]:
        """Yield each record's kind and data. Its kind and its size have seven bits to a byte."""

        def number() -> int | None:
            total, shift = 0, 0
            while byte := part.read(1):
                total, shift = total | (byte[0] & 0x7F) << shift, shift + 7
                if byte[0] < 0x80:
                    return total
            return None

        while (kind := number()) is not None:
            yield kind, part.read(number() or 0)

    def _links(self) -> dict[str, str]:
        links = {}
        for kind, data in self._records(self._open(self._book)):
            if kind == self._TAB:  # two numbers, and then two texts that each follow their length
                end = 12 + 2 * struct.unpack_from("<I", data, 8)[0]
                links[data[end + 4 :].decode("utf-16-le")] = data[12:end].decode("utf-16-le")
        return links

    def filled_cells(self, tab: str) -> Iterator[Place]:
        row = 0
        for kind, data in self._records(self._open_tab(tab)):
            if kind == self._ROW:
                row = struct.unpack_from("<I", data)[0]
            elif kind in self._VALUES:
                yield row, struct.unpack_from("<I", data)[0]

    def hidden_areas(self, tab: str) -> Iterator[Area]:
        return iter(())  # in this format, every formula has a saved value


class Ods:
    """OpenDocument's format, with every tab in one long text of XML.

    Parsing all of it would take many times as long as calamine does. So the text is searched for
    the signs of a cell that matters, and only the rows that have one are parsed.
    """

    _TAB = re.compile(rb"""<table:table\s[^>]*?table:name=(["'])(.*?)\1""")
    _ROW_START, _ROW_END = b"<table:table-row", b"</table:table-row>"
    _ROW = re.compile(rb"<table:table-row[\s/>]")  # and not <table:table-row-group>
    _REPEATS = re.compile(rb"""number-rows-repeated=["']([0-9]+)""")
    # These are the signs of an error, of merged cells, and of a formula that may have no value.
    _HIDDEN = (
        re.compile(rb"""error["'-]"""),
        re.compile(rb"""-spanned=["'](?!1["'])"""),
        re.compile(rb"""formula=(?!"[^"]*" office:value-type)"""),
    )
    _FILLED = (re.compile(rb"value-type="),)

    def __init__(self, archive: ZipFile) -> None:
        self._text = archive.read("content.xml")
        tags = self._TAB.finditer(self._text)
        self._starts = {unescape(tag[2].decode()): tag.end() for tag in tags}

    def tabs(self) -> list[str]:
        return list(self._starts)

    def _rows_with(
        self, tab: str, signs: tuple[re.Pattern[bytes], ...]
    ) -> Iterator[tuple[range, Element]]:
        """Yield each row that has one of the signs, with the numbers of the rows it stands for."""
        text, at = self._text, self._starts[tab]
        end = min((start for start in self._starts.values() if start > at), default=len(text))
        places = (found.start() for sign in signs for found in sign.finditer(text, at, end))
        number = 0
        for start in sorted({text.rfind(self._ROW_START, at, place) for place in places} - {-1}):
            number += self._rows_between(at, start)
            at, stop = start, text.find(self._ROW_END, start, end)
            is_empty = text[text.index(b">", start) - 1] == ord("/")
            if self._ROW.match(text, start) and not is_empty:
                row = _element(text[start:stop] + self._ROW_END)
                yield range(number, number + int(row.get("table:number-rows-repeated", 1))), row

    def _rows_between(self, start: int, end: int) -> int:
        tags = len(self._ROW.findall(self._text, start, end))
        return tags + sum(int(times) - 1 for times in self._REPEATS.findall(self._text, start, end))

    def _cells(
        self, tab: str, signs: tuple[re.Pattern[bytes], ...]
    ) -> Iterator[tuple[range, range, Element]]:
        for rows, row in self._rows_with(tab, signs):
            at = 0
            for cell in row:
                columns = range(at, at + int(cell.get("table:number-columns-repeated", 1)))
                yield rows, columns, cell
                at = columns.stop

    def filled_cells(self, tab: str) -> Iterator[Place]:
        for rows, columns, cell in self._cells(tab, self._FILLED):
            if "office:value-type" in cell.attrib:
                yield from ((row, column) for row in rows for column in columns)

    def hidden_areas(self, tab: str) -> Iterator[Area]:
        for rows, columns, cell in self._cells(tab, self._HIDDEN):
            kinds = [value for key, value in cell.items() if key.endswith(":value-type")]
            if "error" in kinds or "gnm:error-value" in cell.attrib:
                yield Area(rows, columns, as_error("".join(cell.itertext()).strip()))
            elif "table:formula" in cell.attrib and not kinds and not len(cell):
                yield Area(rows, columns, _NO_VALUE)
            tall = int(cell.get("table:number-rows-spanned", 1))
            wide = int(cell.get("table:number-columns-spanned", 1))
            if tall * wide > 1:
                for top in rows:
                    yield Area(range(top, top + tall), range(columns[0], columns[0] + wide))


def _element(xml: bytes) -> Element:
    """Parse a piece of a document. Its names keep their prefixes, which it doesn't declare."""
    parser, builder = ParserCreate(), TreeBuilder()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(xml, True)
    return builder.close()
