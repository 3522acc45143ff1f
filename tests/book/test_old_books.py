"""The book of every earlier release opens whole, and its sheets import again without doubling."""

import shutil

import pytest
from books import add, files, in_book, in_zone, pasted, results
from helpers import ROOT

OLD_BOOKS = ROOT / "tests/books"  # each was made by its release, from the sheets beside it
SHEETS = {
    "1.1.0": ["dated.csv", "undated.csv"],
    "1.2.0": ["dated.csv", "undated.csv"],
    "2.0.0": ["dated.csv", "undated.csv", "timed.csv"],
}
FROM_SHEETS = "Ann 121, Bob 98; Ann 121, Bob 98; Ann 90, Bob 121"
# Each book's games, oldest first, as its own release listed them.
LISTED = {
    "1.0.0": "Ann 121, Bob 98; Ann 7, Bob 121; Cy 4, Di 0",
    "1.1.0": f"Flo 121, Bob 60; {FROM_SHEETS}; Cy beat Di; Di beat Cy",
    "1.2.0": f"Flo 121, Bob 66; {FROM_SHEETS}; Cy beat Di; Di beat Cy",
    "2.0.0": f"Flo 121, Bob 66; Ivy 121, Jo 5; Ivy 121, Jo 9; {FROM_SHEETS}; Gus beat Harry; "
    "Harry beat Gus; Cy beat Di; Di beat Cy",
}


@pytest.mark.parametrize("release", LISTED)
def test_a_book_opens_whole(crib, home, release):
    shutil.copytree(OLD_BOOKS / release, home)
    before, listed = files(home), LISTED[release].split("; ")
    assert sorted(row[11:] for row in results(crib)) == sorted(listed)
    for number in range(1, len(listed) + 1):
        assert crib(f"replay {number}")[::2] == (0, "")
    assert (crib("stats").err, files(home)) == ("", before)


@pytest.mark.parametrize("renamed", [False, True])
@pytest.mark.parametrize("release", SHEETS)
@in_zone("CST6")  # where the time with a zone in timed.csv is on the day before
def test_its_sheets_import_again_without_doubling(crib, home, release, renamed):
    shutil.copytree(OLD_BOOKS / release, home)
    before = in_book(crib)
    if renamed:
        crib("rename Bob Robert")
        crib("rename Cy Cyril")
    for name in SHEETS[release] * 2:
        assert crib("add --json --file", OLD_BOOKS / name).json["added"] == 0
    assert in_book(crib) == before


@pytest.mark.parametrize("release", SHEETS)
def test_a_corrected_sheet_replaces_the_game_that_it_imported(crib, home, release):
    shutil.copytree(OLD_BOOKS / release, home)
    before = in_book(crib)
    mended = (OLD_BOOKS / "dated.csv").read_text().replace("90,", "80,")
    assert crib("add --file -", stdin=mended).status == 2
    assert crib("add --file - --replace --json", stdin=mended).json["replaced"] == 1
    assert in_book(crib).total() == before.total()


@pytest.mark.parametrize("release", SHEETS)
@pytest.mark.parametrize("name", ["2025-03-04-ann-bob", "2025-03-11-ann-bob"])
def test_a_game_that_is_deleted_and_imported_again_comes_back_once(crib, home, release, name):
    shutil.copytree(OLD_BOOKS / release, home)
    before, way_back = in_book(crib), crib(f"delete {name} --yes --json").json["undo"]
    assert crib("add --json --file", OLD_BOOKS / "dated.csv").json["added"] == 1
    assert (pasted(crib, way_back).status, in_book(crib)) == (0, before)


def test_what_release_2_0_kept_goes_back_to_its_place(crib, home):
    shutil.copytree(OLD_BOOKS / "2.0.0", home)
    assert "in the place of" in crib("delete --undo 2025-01-02-flo-bob-replaced").out
    assert "back in its match" in crib("delete --undo 2026-12-31-ivy-jo-game-2").out
    listed = [row[11:] for row in results(crib)]
    assert listed[:4] == ["Flo 121, Bob 60", "Ivy 121, Jo 5", "Ivy 7, Jo 121", "Ivy 121, Jo 9"]


def test_a_row_imported_by_release_1_1_is_known_by_its_mark(crib, home):
    home.mkdir()
    (home / "old.crib").write_text(
        "date: 2025-03-04\nplayers: Anne, Bob\n"
        "# Imported from a sheet: 5ed7ae8fe255\nset b 98\nset a 121"
    )
    assert add(crib, "Date,Ann,Bob / 2025-03-04,121,98", "--json").json["already_there"] == 1


@pytest.mark.parametrize("release", ["1.2.0", "2.0.0"])
def test_what_a_release_deleted_or_replaced_comes_back_under_a_new_name(crib, home, release):
    shutil.copytree(OLD_BOOKS / release, home)
    crib("rename Bob Robert")
    assert crib("add --undo --json").json["restored"] == 1
    assert crib("delete --undo 2025-01-01-ed-bob").status == 0
    assert {("2025-01-01", 121, 50), ("2025-01-02", 121, 60)} <= set(in_book(crib))
    assert "Bob" not in crib("stats").out
