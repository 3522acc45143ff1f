"""Each row is known, doubtful or new, and a sheet takes out only what is its own."""

import shutil

import pytest
from books import add, games, in_book, results

from crib_counter.record.folder import Book

SCORED, BARE = "Date,Ann,Bob / {},121,98", "Date,Winner,Loser / {},Ann,Bob"
SEASON = "Date,Ann,Bob / 2025-01-05,121,1 / 2025-02-05,121,2 / 2025-03-05,121,3 / 2025-04-05,121,4"
LOG = "Date,Opponent,My score,Their score"


@pytest.mark.parametrize("names", [("a.csv", "b.csv"), ("-", "b.csv"), ("-", "-")])
@pytest.mark.parametrize(("flag", "number"), [("--same", 1), ("--different", 2)])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (BARE.format("2025-03-04 14:00"), BARE.format("2025-03-04 20:30")),
        (SCORED.format("2025-03-04"), BARE.format("2025-03-04")),
        (BARE.format("2025-03-04"), SCORED.format("2025-03-04")),
        (SCORED.format("2025-03-04"), "Ann,Bob / 121,98"),
        ("Ann,Bob / 121,98", SCORED.format("2025-03-04")),
        (SCORED.format("2025-03-04"), "Ann beat Bob"),
    ],
)
def test_a_doubtful_row_needs_an_answer_once(crib, first, second, flag, number, names):
    add(crib, first, name=names[0])
    run = add(crib, second, "--yes", names[1])
    assert (run.status, len(games(crib))) == (2, 1)
    assert all(words in run.err for words in ("may be Ann", "--same", "--different"))
    assert add(crib, second, flag, names[1]).status == 0
    for sheet, name in ((second, names[1]), (first, names[0])):
        assert add(crib, sheet, "--json", name).json["already_there"] == 1
    assert len(games(crib)) == number


def test_a_typed_game_is_known_by_its_scores_and_doubtful_without(crib):
    crib("add Ann 121 Bob 98 --date 2025-03-04")
    assert add(crib, SCORED.format("2025-03-04"), "--json").json["already_there"] == 1
    dry = add(crib, BARE.format("2025-03-04"), "--dry-run --json", "wins.csv").json
    assert (dry["added"], dry["doubtful"][0]["may_be"]) == (0, ["Ann 121, Bob 98, 2025-03-04"])
    crib("add Ann 121 Bob 88 --instead-of 1")
    assert add(crib, SCORED.format("2025-03-04"), "--json").json["already_there"] == 1


@pytest.mark.parametrize(
    "row", ["2025-03-05,Ann,Bob,", "2025-03-04,Bob,Ann,", "2025-03-04,Ann,Bob,121-97"]
)
def test_another_day_winner_or_score_is_a_new_game(crib, row):
    add(crib, SCORED.format("2025-03-04"), name="first.csv")
    assert add(crib, f"Date,Winner,Loser,Score / {row}", "--json").json["added"] == 1


def test_same_skips_no_more_rows_than_the_book_has_games(crib):
    crib("add Ann 121 Bob 98 --date 2025-03-04")
    sheet = BARE.format("2025-03-04") + " / 2025-03-04,Ann,Bob"
    assert add(crib, sheet, "--same --json").json["added"] == 1


def test_an_undated_sheet_that_is_downloaded_again_doubles_nothing(crib):
    tally = "Ann,Bob / 121,98 / 90,121"
    add(crib, tally, name="tally.csv")
    assert add(crib, f"{tally} / 121,7", name="tally (1).csv").err.count("from tally.csv") == 2
    assert add(crib, f"{tally} / 121,7", "--same --json", "tally (1).csv").json["added"] == 1


def test_a_dated_sheet_that_is_downloaded_again_is_known_with_its_bare_wins(crib):
    sheet = "Date,Ann,Bob,Winner / 2025-03-04,121,98, / 2025-03-05,,,Bob"
    add(crib, sheet, name="games.csv")
    assert add(crib, sheet, "--json", "games (1).csv").json["already_there"] == 2


def test_undo_forgets_a_wrong_answer(crib):
    crib("add Ann 121 Bob 98 --date 2025-03-04")
    add(crib, BARE.format("2025-03-04"), "--same")
    assert "forgot" in crib("add --undo").out
    assert add(crib, BARE.format("2025-03-04"), "--different --json").json["added"] == 1


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        ("3/4/2025,121,98", "games.csv"),
        ("3/4/2025,121,98 / 3/5/2025,90,121", "games.csv"),
        ("1/12/2025,121,98 / 12/1/2025,90,121 / 3/5/2025,5,121", "games.csv"),
        ("3/4/2025,121,98 / 3/5/2025,90,121", "-"),
    ],
)
def test_a_sheet_whose_dates_moved_is_a_new_version(crib, rows, name):
    add(crib, f"Date,Ann,Bob / {rows}", "--month-first", name)
    assert add(crib, f"Date,Ann,Bob / {rows}", "--day-first", name).status == 2
    add(crib, f"Date,Ann,Bob / {rows}", "--day-first --replace", name)
    moved = in_book(crib)
    shutil.rmtree(Book().folder)
    add(crib, f"Date,Ann,Bob / {rows}", "--day-first", name)
    assert moved == in_book(crib)


def test_a_sheet_given_another_date_is_a_new_version(crib):
    add(crib, "Ann,Bob / 121,98", "--date 2025-03-04")
    assert add(crib, "Ann,Bob / 121,98", "--date 2025-03-11").status == 2
    add(crib, "Ann,Bob / 121,98", "--date 2025-03-11 --replace")
    assert results(crib) == ["2025-03-11 Ann 121, Bob 98"]


@pytest.mark.parametrize("flags", ["", "--replace"])
@pytest.mark.parametrize("names", [("ann.csv", "bob.csv"), ("log.csv", "log.csv"), ("-", "-")])
def test_one_player_s_log_leaves_another_s(crib, names, flags):
    add(crib, f"{LOG} / 2025-03-04,Bob,121,98 / 2025-03-04,Cy,121,50", "--me Ann", names[0])
    run = add(
        crib, f"{LOG} / 2025-03-04,Ann,98,121 / 2025-03-04,Di,121,7", f"--me Bob {flags}", names[1]
    )
    assert (run.status, len(games(crib))) == (0, 3)


@pytest.mark.parametrize(
    ("log", "me"),
    [
        (f"{LOG} / 2025-03-04,Ann,98,121", "--me Bob"),
        ("Date,Player,Opponent,Score / 2025-03-04,Bob,Ann,98-121", ""),
    ],
)
@pytest.mark.parametrize("name", ["club.csv", "bob.csv"])
def test_a_log_takes_out_no_game_that_its_keeper_did_not_play(crib, log, me, name):
    add(crib, "Date,Ann,Bob,Cy / 2025-03-04,121,98, / 2025-03-04,121,,50", name="club.csv")
    assert add(crib, log, f"{me} --replace --json", name).json["replaced"] == 0


@pytest.mark.parametrize("names", [("season.csv", "recent.csv"), ("-", "-")])
def test_a_sheet_of_another_name_takes_out_nothing_outside_its_dates(crib, names):
    add(crib, SEASON, name=names[0])
    for rows in ("03-05,121,3 / 2025-04-05,121,4", "04-05,121,4 / 2025-05-05,121,5") * 2:
        assert add(crib, f"Date,Ann,Bob / 2025-{rows}", "--replace", names[1]).status == 0
        assert {scores[2] for scores in in_book(crib)} >= {1, 2, 3, 4}


def test_a_log_and_a_sheet_of_everyone_s_games_are_no_versions_of_each_other(crib):
    add(crib, f"{LOG} / 2025-03-04,Bob,121,98 / 2025-03-04,Bob,121,1", "--me Ann", "ann.csv")
    assert add(crib, "Date,Ann,Bob / 2025-03-04,121,98 / 2025-03-04,121,2").status == 0
    assert len(games(crib)) == 3


def test_a_log_is_the_same_sheet_after_its_keeper_is_renamed(crib):
    log = "Date,Opponent,Result / 2025-03-04,Bob,W"
    add(crib, log, "--me Ann")
    crib("rename Ann Anna")
    assert add(crib, log, "--me Anna --json").json["already_there"] == 1


def test_a_corrected_copy_names_the_file_whose_game_it_would_take_out(crib):
    add(crib, SEASON, name="season.csv")
    mended = SEASON.replace("121,2", "121,22")
    assert "came from season.csv" in add(crib, mended, name="season (1).csv").err
    assert add(crib, mended, "--replace --json", "season (1).csv").json["replaced"] == 1


@pytest.mark.parametrize("name", ["season.csv", "other.csv"])
def test_keep_is_remembered(crib, name):
    add(crib, SEASON, name="season.csv")
    shorter = SEASON.replace("2025-02-05,121,2 / ", "")
    assert [add(crib, shorter, flags, name).status for flags in ("", "--keep", "")] == [2, 0, 0]
    assert add(crib, f"{shorter} / 2025-05-05,121,5", "--replace", name).status == 0
    assert len(games(crib)) == 5


def test_a_row_is_known_whichever_name_it_uses_after_a_rename(crib):
    crib("add Ann 121 Bob 98 --date 2025-03-04")
    crib("rename Bob Robert")
    crib("add Ann 121 Robert 5 --date 2025-03-05")
    for name in ("Bob", "Robert"):
        sheet = f"Date,Ann,{name} / 2025-03-04,121,98 / 2025-03-05,121,5 / 2025-03-06,121,6"
        add(crib, sheet, name=f"{name}.csv")
    assert [row[11:] for row in results(crib)] == [f"Ann 121, Robert {n}" for n in (98, 5, 6)]


def test_a_sheet_with_both_the_old_name_and_the_new_has_two_people(crib):
    sheet = "Date,Winner,Loser / 2025-03-04,Ann,Bob"
    add(crib, sheet)
    crib("rename Bob Robert")
    assert add(crib, f"{sheet} / 2025-03-05,Bob,Robert / 2025-03-06,Ann,Bob").status == 0
    assert [row[11:] for row in results(crib)] == [
        "Ann beat Robert",
        "Bob beat Robert",
        "Ann beat Bob",
    ]


def test_a_sheet_keeps_its_own_bob_when_the_book_has_a_new_one(crib):
    add(crib, "Date,Ann,Bob / 2025-03-04,121,1")
    crib("rename Bob Robert")
    crib("add Ann 121 Bob 2 --date 2025-03-05")
    add(crib, "Date,Ann,Bob / 2025-03-04,121,1 / 2025-03-06,121,3")
    add(crib, "Date,Ann,Bob / 2025-03-07,121,4", name="new.csv")
    assert [row.split()[-2] for row in results(crib)] == ["Robert", "Bob", "Robert", "Bob"]


@pytest.mark.parametrize("layout", [SCORED, BARE])
def test_a_sheet_that_has_grown_and_turned_day_first_is_a_new_version(crib, layout):
    add(crib, layout.format("1/11/2025"), "--month-first")
    grown = f"{layout.format('1/11/2025')} / {layout.split(' / ')[1].format('13/11/2025')}"
    assert "--replace" in add(crib, grown).err
    add(crib, grown, "--replace")
    assert sorted(game["date"][:10] for game in games(crib)) == ["2025-11-01", "2025-11-13"]


@pytest.mark.parametrize("flag", ["", "--replace"])
def test_a_game_that_was_kept_is_safe_from_a_copy_of_its_sheet(crib, flag):
    add(crib, SEASON)
    shorter = SEASON.replace(" / 2025-02-05,121,2", "")
    add(crib, shorter, "--keep")
    assert add(crib, shorter, flag, "results (1).csv").status == 0
    assert len(games(crib)) == 4


def test_one_game_with_its_day_and_month_swapped_is_only_chance(crib):
    add(crib, BARE.format("2025-03-04") + " / 2025-03-20,Bob,Ann")
    assert add(crib, BARE.format("2025-04-03"), "--replace").status == 0
    assert len(games(crib)) == 3
