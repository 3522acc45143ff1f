"""Workbooks give the rows that their CSV would, and a bad one is refused without harm."""

import random
import struct
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from result_promises import read

from crib_counter import CribError
from crib_counter.sheets import rows, workbook_formats, workbook_reader, workbooks

pytestmark = pytest.mark.slow  # each workbook is read by a process of its own
FOLDER = Path(__file__).with_name("workbooks")
# Each games.* has an empty tab, and then a tab "2025" with these rows, its dates stored as dates.
AS_CSV = "Kitchen table\n\nDate,José,Bob,Notes\n2025-03-04,121,98,TRUE\n2025-03-14 19:30,90,121,a"
KINDS = ["games.xlsx", "games.xls", "games.ods"]


def ods(repeats=1, **tabs):
    """Return a workbook of text cells. Rows are set apart by " / ", and `repeats` is for each."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{repeats}">{{}}</table:table-row>'
    content = "".join(
        f'<table:table table:name="{name}">'
        + "".join(row.format("".join(map(cell.format, r.split(",")))) for r in text.split(" / "))
        + "</table:table>"
        for name, text in tabs.items()
    )
    spaces = " ".join(f'xmlns:{name}="{name}"' for name in ("table", "office", "text"))
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<document {spaces}>{content}</document>")
    return data.getvalue()


@pytest.mark.parametrize("name", KINDS)
def test_a_workbook_is_read_as_its_csv_is(name):
    found, expected = read((FOLDER / name).read_bytes()), read(AS_CSV)
    assert len(found.games) == 2
    assert found._replace(notes=[], tab="") == expected
    assert found.notes[0].startswith('crib read "2025", and not "Empty"')


def test_a_tab_can_be_picked_and_a_fault_has_its_row_s_number():
    book = ods(Cover="Our games", Club=" / Winner,Loser / Ann,Bob / Cy,Cy")
    with pytest.raises(CribError, match=r'not "Club".*--sheet'):
        read(book)
    assert "row 4" in read(book, tab="club").faults[0]
    with pytest.raises(CribError, match='Give --sheet "Cover" or "Club"'):
        read(book, tab="Pub")
    with pytest.raises(CribError, match="Leave out --sheet"):
        read(AS_CSV, tab="Club")


def xlsx(rows, merged=()):
    book, data = openpyxl.Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "=60+30"])
@pytest.mark.parametrize("rows", [1, 3])
def test_an_error_or_an_unsaved_formula_never_drops_a_player(cell, rows):
    book = xlsx([["Ann", "Bob", "Cy"], *[[121, 98, 70]] * (rows - 1), [121, 98, cell]])
    with pytest.raises(CribError, match=f'"Cy" has #.* in row {rows + 1}'):
        read(book)
    assert len(read(book, ignore=["Cy"]).games) == rows


def test_partners_share_a_merged_score_but_two_games_do_not():
    rows = [["Ann", "Cy", "Bob", "Di"], [121, None, 98, None]]
    (game,) = read(xlsx(rows, ["A2:B2", "C2:D2"])).games
    assert game.result[:2] == ((("Ann", "Cy"), ("Bob", "Di")), (121, 98))
    with pytest.raises(CribError, match="row 3"):
        read(xlsx([["Ann", "Bob", "Cy"], [121, 98, 70], [121, 90]], ["C2:C3"]))


def test_several_tabs_are_one_import_and_each_keeps_a_game_that_they_share(crib):
    Path("year.ods").write_bytes(ods(Spring="Ann,Bob / 121,98", Summer="Ann,Bob / 121,98 / 9,121"))
    both = "add --file year.ods --sheet Spring --sheet summer --json"
    assert [crib(both).json["added"], crib(both).json["added"]] == [3, 0]
    assert crib("add --undo --json").json["removed"] == 3
    for tab, games in (("Spring", 1), ("Summer", 2)):
        command = f"add --file year.ods --date 2024-09-01 --different --json --sheet {tab}"
        assert crib(command).json["added"] == games


def test_hands_are_counted_from_a_workbook(crib):
    Path("hands.ods").write_bytes(ods(Hands="Hand,Cut / 5H 5C 5S JD,5D"))
    assert crib("count --file hands.ods --json").json["total"] == 29


@pytest.mark.parametrize("name", KINDS)
def test_a_damaged_workbook_is_refused(crib, name):
    whole = (FOLDER / name).read_bytes()
    for data in (whole[:700], whole[:8] + random.Random(1).randbytes(4000)):
        Path(name).write_bytes(data)
        run = crib("add --file", name)
        assert (run.status, "can't be read as a workbook" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [(workbooks, "_MOST_SECONDS", "too large"), (rows, "_MOST_MEGABYTES", "over the limit")],
)
def test_a_workbook_past_a_limit_is_refused(monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(CribError, match=cause):
        read((FOLDER / "games.xlsx").read_bytes())


def test_a_small_workbook_that_needs_gigabytes_is_refused():
    with pytest.raises(CribError, match="too large"):
        read(ods(100_000, Big="x" * 100_000))


def repacked(workbook, name=lambda name: name, data=lambda data: data):
    """Return a zipped workbook with each part's name and bytes changed."""
    old, new = zipfile.ZipFile(BytesIO(workbook)), BytesIO()
    with zipfile.ZipFile(new, "w") as archive:
        for part in old.namelist():
            info = zipfile.ZipInfo()
            info.filename = name(part)
            archive.writestr(info, data(old.read(part)))
    return new.getvalue()


@pytest.mark.parametrize("cell", ["XFD1048576", "XFD1", "C1048576 H1", "BZZ40"])
def test_a_stray_cell_is_named(cell):
    book, data = openpyxl.Workbook(), BytesIO()
    for row in (["Ann", "Bob"], [121, 98]):
        book.active.append(row)
    for each in cell.split():
        book.active[each] = "x"
    book.save(data)
    with pytest.raises(CribError, match=f"is sound, .* a stray cell .* at {cell.split()[0]}\\."):
        read(data.getvalue())


def test_a_stray_cell_is_named_in_an_ods_file():
    row = b'<table:table-row table:number-rows-repeated="1">'
    gap = b'<table:table-row table:number-rows-repeated="900000"/>'
    far = b'<table:table-cell table:number-columns-repeated="26"/>'
    parts = ods(Games="Ann,Bob / 121,98 / x")
    book = repacked(parts, data=lambda d: (gap + row + far).join(d.rsplit(row, 1)))
    with pytest.raises(CribError, match="at AA900003"):
        read(book)


@pytest.mark.parametrize(
    "change",
    [
        {"name": lambda name: name.replace("/", "\\")},
        {"name": lambda name: name.replace("sheet1", "Sheet1")},
        {
            "name": lambda name: name.replace("xl/", "book/"),
            "data": lambda d: d.replace(b"xl/", b"book/"),
        },
    ],
    ids=["backslashes", "capitals", "outside xl"],
)
def test_an_xlsx_is_read_and_searched_however_its_parts_are_named(change):
    assert len(read(repacked(xlsx([["Ann", "Bob"], [121, 98]]), **change)).games) == 1
    with pytest.raises(CribError, match='"Cy" has #N/A in row 2'):
        read(repacked(xlsx([["Ann", "Bob", "Cy"], [121, 98, "#N/A"]]), **change))


@pytest.mark.parametrize(("redo", "is_read"), [(b"0", True), (b"false", True), (b"1", False)])
def test_a_formula_may_come_to_zero_unless_it_is_still_to_be_worked_out(redo, is_read):
    def saved(data):
        data = data.replace(b"</f><v />", b"</f><v>0</v>").replace(b"</f><v></v>", b"</f><v>0</v>")
        return data.replace(b'fullCalcOnLoad="1"', b'fullCalcOnLoad="%s"' % redo)

    book = repacked(xlsx([["Ann", "Bob"], [2, "=1-1"]]), data=saved)
    assert workbooks.tabs_as_csv(book, "", []).texts["Sheet"].endswith("2,0") == is_read


def test_an_xls_may_have_a_chart_tab():
    book = bytearray((FOLDER / "games.xls").read_bytes())
    book[book.index(b"Empty") - 3] = 2  # the tab's kind, in the workbook's list of tabs
    assert len(read(bytes(book)).games) == 2


@pytest.mark.parametrize("shown", ["Err:502", "#NV", "#¡VALOR!", "Fehler:502", ""])
def test_an_ods_error_is_seen_whatever_its_text(shown):
    book = (FOLDER / "libreoffice_error.ods").read_bytes()
    with pytest.raises(CribError, match=r'"Cy" has .* in row 2'):
        read(repacked(book, data=lambda data: data.replace(b"Err:502", shown.encode())))


@pytest.mark.parametrize("error", ["Err:502", "#NV", "#WERT!", "#¡DIV/0!"])
def test_an_error_is_seen_in_a_csv_file_too(error):
    with pytest.raises(CribError, match=f'"Cy" has {error} in row 2'):
        read(f"Ann,Bob,Cy\n121,98,{error}")


def test_an_ods_error_keeps_its_place_among_tabs_repeats_and_groups():
    error = b'<table:table-cell calcext:value-type="error"/>'
    cell = b'<table:table-cell office:value-type="string"><text:p>!</text:p></table:table-cell>'

    def marked(data):
        data = data.replace(b"<table:table-row ", b"<table:table-row-group><table:table-row ")
        data = data.replace(b"</table:table-row>", b"</table:table-row></table:table-row-group>")
        return data.replace(cell, error)

    book = repacked(ods(3, One="! / error", Two="a / b,c,! / d", Three="!"), data=marked)
    areas = workbook_formats.workbook_format(book).hidden_areas("Two")
    assert list(areas) == [(range(3, 6), range(2, 3), "#ERROR!")]


def xlsb(rows):
    """Return a workbook in Excel's binary format. A cell that is None has an error."""

    def record(kind, data=b""):
        return (
            (bytes([kind]) if kind < 128 else bytes([kind % 128 + 128, kind // 128]))
            + bytes([len(data)])
            + data
        )

    def text(words):
        return struct.pack("<I", len(words)) + words.encode("utf-16-le")

    tab = record(148, struct.pack("<4I", 0, len(rows) - 1, 0, 2)) + record(145)
    for number, row in enumerate(rows):
        tab += record(0, struct.pack("<I13x", number))
        for at, value in enumerate(row):
            place = struct.pack("<I4x", at)
            tab += record(3, place + b"\x2a") if value is None else record(6, place + text(value))
    book = record(156, bytes(8) + text("rId1") + text("Games")) + record(144) + record(132)
    link = '<Relationships><Relationship Id="rId1" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("_rels/.rels", link.format(f"{kinds}officeDocument", "xl/workbook.bin"))
        archive.writestr("xl/workbook.bin", book)
        archive.writestr(
            "xl/_rels/workbook.bin.rels", link.format(f"{kinds}worksheet", "worksheets/sheet1.bin")
        )
        archive.writestr("xl/worksheets/sheet1.bin", tab + record(146) + record(130))
    return data.getvalue()


def test_an_xlsb_is_read_and_searched():
    assert len(read(xlsb([["Ann", "Bob"], ["121", "98"]])).games) == 1
    with pytest.raises(CribError, match='"Cy" has #N/A in row 2'):
        read(xlsb([["Ann", "Bob", "Cy"], ["121", "98", None]]))


def test_a_workbook_that_only_the_search_fails_on_is_still_read(monkeypatch):
    monkeypatch.setattr(workbook_reader, "workbook_format", lambda data: {}["part"])
    assert workbook_reader.read_tabs(ods(Games="Ann,Bob"), []) == ({"Games": "Ann,Bob"}, ["Games"])


def test_a_flag_applies_to_whichever_tab_has_its_column(crib):
    Path("year.ods").write_bytes(
        ods(Spring="Ann,Bob,Owed / 121,98,5", Summer="Sieger,Loser / Cy,Di", Fall="Ed beat Flo")
    )
    tabs = "add --file year.ods --sheet Spring --sheet Summer --sheet Fall"
    assert 'no column "Owing"' in crib(f"{tabs} --ignore Owing").err
    assert crib(f"{tabs} --ignore Owed --column Sieger=Winner --json").json["added"] == 3


@pytest.mark.parametrize("together", [True, False])
def test_two_dated_tabs_hold_each_game_once(crib, together):
    rows = "Date,Winner,Loser,Score / 2025-03-04,Cy,Di,121-5 / 2025-03-04 {},Ann,Bob"
    Path("year.ods").write_bytes(ods(Day=rows.format("14:00"), Night=rows.format("20:30")))
    if not together:
        crib("add --file year.ods --sheet Day")
    command = f"add --file year.ods --sheet Night {'--sheet Day' if together else ''}"
    assert "--different" in crib(command).err
    assert crib(f"{command} --different").status == crib(command).status == 0
    assert len(crib("history --json").json["games"]) == 3


def test_a_true_or_false_cell_is_never_taken_for_a_number_nor_a_comma_for_a_new_cell():
    book = xlsx([[True, 1, 0, False, 'a "b", c']])
    assert workbooks.tabs_as_csv(book, "", []).texts == {"Sheet": 'True,1,0,False,"a ""b"", c"'}
