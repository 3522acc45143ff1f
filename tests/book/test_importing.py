"""An import says how it read its sheet, and adds only what is new."""

import re
from pathlib import Path

import pytest
from books import SHEET, add, files, in_zone, results


def test_an_import_says_how_it_was_read_and_a_dry_run_says_the_same(crib, home):
    dry = add(crib, SHEET, "--dry-run").out.splitlines()
    assert not home.exists()
    said = add(crib, SHEET).out.splitlines()
    assert (dry[0], said[0], dry[1:-1]) == ("Would add 3 games.", "Added 3 games.", said[1:-1])
    assert '"Ann" is Ann\'s score' in said[1]
    assert "First game: Ann 121, Bob 112, on 4 March 2025." in said
    assert "Dates: 2025-03-04 to 2025-03-21." in said
    assert "New to the book: Ann, Bob and Cy." in said
    assert said[-1].endswith("crib add --undo")


@pytest.mark.parametrize(
    ("old", "new", "at", "shown"),
    [
        ("112", "88", 0, "Ann 121, Bob 88"),
        ("121,112", "112,121", 0, "Ann 112, Bob 121"),
        ("Cy", "Cyril", 1, "Ann 90, Cyril 121"),
    ],
)
def test_a_corrected_row_is_noticed_and_replaces_its_game(crib, home, old, new, at, shown):
    add(crib, SHEET)
    before, listed, mended = files(home), results(crib), SHEET.replace(old, new)
    refused = add(crib, mended)
    assert (refused.status, "--keep" in refused.err, files(home)) == (2, True, before)
    run = add(crib, mended, "--keep --json").json
    assert (run["added"], run["replaced"]) == (1, 0)
    crib("add --undo")
    run = add(crib, mended, "--replace --json").json
    assert (run["added"], run["replaced"], run["already_there"]) == (0, 1, 2)
    assert results(crib) == [*listed[:at], f"2025-03-04 {shown}", *listed[at + 1 :]]
    assert add(crib, mended, "--json").json["already_there"] == 3
    crib("add --undo")
    assert files(home) == before


def test_replace_leaves_other_days_other_players_and_games_that_were_not_imported(crib):
    add(crib, SHEET)
    crib("add Ann 121 Bob 5 --date 2025-04-01")
    other = "Date,Ann,Bob,Di,Ed / 2025-03-04,,,121,112 / 2025-03-05,121,112,, / 2025-04-01,121,6,,"
    Path("other.csv").write_text(other.replace(" / ", "\n"))
    assert crib("add --file other.csv --replace --json").json["replaced"] == 0
    assert len(results(crib)) == 7


def test_among_equal_games_the_one_in_the_row_s_place_is_replaced(crib):
    rows = ["Date,Winner,Loser", *["2025-03-04,Ann,Bob"] * 3]
    add(crib, " / ".join(rows))
    rows[1] = "2025-03-04,Bob,Ann"
    add(crib, " / ".join(rows), "--replace")
    assert [row[11:14] for row in results(crib)] == ["Bob", "Ann", "Ann"]


def test_a_result_corrected_in_the_book_is_not_imported_again(crib):
    add(crib, SHEET)
    crib("add Ann 121 Bob 77 --instead-of 1")
    for sheet in (SHEET, SHEET.replace("70", "77")):
        assert add(crib, sheet, "--replace --json").json["already_there"] == 3


def test_a_deleted_game_that_comes_back_is_named(crib):
    add(crib, SHEET)
    crib("delete 1 --yes")
    assert "left the book: Ann 121, Bob 70" in add(crib, SHEET, "--json").json["notes"][-1]


@pytest.mark.parametrize(("heading", "date"), [("Date,", "2025-03-04,"), ("", "")])
def test_only_new_rows_are_added_and_equal_games_both_count(crib, heading, date):
    rows = [f"{heading}Dvae,Bob", *[f"{date}121,98"] * 3]
    assert add(crib, " / ".join(rows[:3]), "--json").json["added"] == 2
    crib("rename Dvae Dave")
    again = add(crib, " / ".join(rows), "--json").json
    assert (again["added"], again["already_there"]) == (1, 2)


def test_a_corrected_row_follows_a_rename(crib):
    crib("add --file -", stdin="Date,Ann,Bob\n2025-03-04,121,98")
    crib("rename Bob Robert")
    crib("add --file - --replace", stdin="Date,Ann,Bob\n2025-03-04,121,88")
    (game,) = crib("history --json").json["games"]
    assert (game["sides"][1]["name"], game["sides"][1]["score"]) == ("Robert", 88)


@pytest.mark.parametrize("when", ["2025-03-05T02:30:00Z", "5 Mar 2025 03:30 +01:00"])
@in_zone("CST6")
def test_a_time_with_a_zone_is_on_its_local_day(crib, when):
    crib("add Ann 121 Bob 98 --date", when)
    assert add(crib, f"Date,Ann,Bob / {when},121,98 / {when},121,5", "--json").json["added"] == 1
    assert results(crib) == ["2025-03-04 Ann 121, Bob 98", "2025-03-04 Ann 121, Bob 5"]


@pytest.mark.parametrize("spoilt", ['"names": 5', '"names": [5]', '"names": {', '"nmes": []'])
def test_an_origin_or_an_answer_that_has_been_edited_doubles_nothing(crib, home, spoilt):
    for name in ("results.csv", "copy.csv"):
        add(crib, SHEET, name=name)
    for path in home.glob("*.crib"):
        path.write_text(re.sub(r'"names": \[.*\]', spoilt, path.read_text()))
    next(home.glob("imports/*.json")).write_text(f'{{"same": [["a", {{{spoilt}}}]]}}')
    assert add(crib, SHEET, "--json").json["already_there"] == 3
