"""Workbooks give the rows that their CSV would, and a bad one is refused without harm."""

import random
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from result_promises import read

from crib_counter import CribError
from crib_counter.sheets import rows, workbooks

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
        assert (
            crib("add --file year.ods --date 2024-09-01 --json --sheet", tab).json["added"] == games
        )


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


def test_a_small_workbook_that_needs_gigabytes_is_refused():
    for data in ((FOLDER / "far_cell.xlsx").read_bytes(), ods(100_000, Big="x" * 100_000)):
        with pytest.raises(CribError, match="too large"):
            read(data)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [(workbooks, "_MOST_SECONDS", "too large"), (rows, "_MOST_MEGABYTES", "over the limit")],
)
def test_a_workbook_past_a_limit_is_refused(monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(CribError, match=cause):
        read((FOLDER / "games.xlsx").read_bytes())
