"""An add is shown, can be taken back and corrected, and never costs a game."""

import csv
import io
import os
import random
import re
import shlex
import shutil
import signal
import sys
from itertools import count, permutations
from pathlib import Path

import pytest
from helpers import CRIB

from crib_counter.book import importing
from crib_counter.cli.main import main
from crib_counter.record.file import holding

SHEET = (
    "Date,Ann,Bob,Cy,Notes / 2025-03-04,121,112,,close / 2025-03-04,90,,121, / 2025-03-21,121,70,,"
)
MATCH = "date: 2026-01-01\nplayers: Ann, Bob\nrules: best of 3\n" + "rematch 2026-01-01\n".join(
    ["# one\nb5\nset a 121\n", "# two\nhand 8\nset b 121\n", "a7 # three\nset a 121\n"]
)


@pytest.fixture
def add(crib):
    def run(sheet, flags="", **more):
        Path("results.csv").write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        return crib(f"add --file results.csv {flags}", **more)

    return run


def results(crib):
    """Each game's date and score, oldest first."""
    rows = crib("history").out.splitlines()[1:-1]
    return [" ".join(re.split("  +", row.strip())[1:3]) for row in reversed(rows)]


def files(home):
    return {path.relative_to(home): path.read_bytes() for path in home.glob("*.crib")}


def shuffle_times(home, seed=1):
    for path in sorted(home.glob("*.crib")):
        os.utime(path, (time := random.Random(f"{seed}{path.name}").randrange(10**9), time))


def test_an_import_says_how_it_was_read_and_a_dry_run_says_the_same(crib, add, home):
    dry = add(SHEET, "--dry-run").out.splitlines()
    assert not home.exists()
    said = add(SHEET).out.splitlines()
    assert (dry[0], said[0], dry[1:-1]) == ("Would add 3 games.", "Added 3 games.", said[1:-1])
    assert '"Ann" is Ann\'s score' in said[1]
    assert "First game: Ann 121, Bob 112, on 4 March 2025." in said
    assert "Dates: 2025-03-04 to 2025-03-21." in said
    assert "New to the book: Ann, Bob and Cy." in said
    assert said[-1].endswith("crib add --undo")


@pytest.mark.parametrize(
    "words", ["Di 121 Bob 9", "Di 121 Bob 9 --instead-of 1", "--replace --file -"]
)
def test_a_dry_run_changes_no_record_and_leaves_the_last_add_to_undo(crib, add, home, words):
    add(SHEET)
    before = files(home)
    run = crib(f"add {words} --dry-run", stdin="Date,Ann,Bob\n2025-03-21,121,7")
    assert (run.status, files(home)) == (0, before)
    assert "Nothing was saved" in run.out
    assert crib("add --undo --json").json["removed"] == 3


def test_undo_takes_back_the_last_add_that_changed_anything_and_no_other(crib, add, home):
    assert "no add to take back" in crib("add --undo").err
    crib("add Di beat Ed")
    before = files(home)
    add(SHEET)
    add(SHEET)
    crib("rename Cy Cyril")
    shuffle_times(home)
    assert "removed 3 games" in crib("add --undo").out
    assert (crib("add --undo").status, files(home)) == (2, before)


def test_undo_leaves_a_game_that_has_been_played_on(crib):
    crib("add Ann 121 Bob 98")
    crib("resume 1", stdin="rematch\na8")
    assert "has changed since" in crib("add --undo").out
    assert len(results(crib)) == 2


@pytest.mark.parametrize(
    "words",
    ["--undo Ann beat Bob", "--undo --dry-run", "Ann beat Bob --me Ann", "--file x --instead-of 1"],
)
def test_flags_that_do_not_go_together_are_refused(crib, words):
    crib("add Ann beat Bob")
    assert (crib(f"add {words}").status, len(results(crib))) == (2, 1)


@pytest.mark.parametrize("older", [False, True], ids=["with an order", "from an older crib"])
@pytest.mark.parametrize("words", ["Bob 121 Ann 88", "Di skunked Ed"])
def test_a_corrected_result_keeps_its_date_and_place_and_can_be_undone(crib, home, older, words):
    for score in (1, 2, 3):
        crib(f"add Ann 121 Bob {score} --date 2025-03-04")
        path = max(home.glob("*.crib"), key=lambda path: (len(path.name), path.name))
        if older:
            path.write_text(path.read_text().replace("# Order: ", "# "))
        os.utime(path, (score, score))
    before, listed = files(home), results(crib)
    assert "the place of Ann 121, Bob 2" in crib(f"add {words} --instead-of 2").out
    shown = "Ann 88, Bob 121" if "88" in words else words
    assert results(crib) == [listed[0], f"2025-03-04 {shown}", listed[2]]
    assert crib("add --undo --json").json["restored"] == 1
    assert (files(home), results(crib)) == (before, listed)


def test_a_correction_keeps_the_game_hole_and_the_record_as_it_was(crib, home):
    crib("add Ann 8 Bob 61 --to 61")
    (was,) = files(home).values()
    assert crib("add Ann 61 Bob 50 --instead-of 1 --json").json["winner"] == "Ann"
    crib("add Cy beat Di")
    (kept,) = home.glob("deleted/*.crib")
    assert kept.read_bytes() == was
    crib("delete --undo", kept.name)
    assert [row[11:] for row in results(crib)] == ["Ann 8, Bob 61", "Cy beat Di"]


def test_a_game_that_has_entries_is_not_replaced_by_a_bare_result(crib):
    crib("game Ann Bob", stdin="a8\nset b 121")
    run = crib("add Ann 121 Bob 9 --instead-of 1")
    assert (run.status, "resume" in run.err, "delete" in run.err) == (2, True, True)


def test_one_game_of_a_match_is_corrected_within_it(crib):
    crib("game --save club.crib", stdin=MATCH.replace("b5", "").replace("a7", ""))
    assert "is a match" in crib("add Bob 121 Ann 9 --instead-of club").err
    assert "between Ann and Bob" in crib("add Cy 121 Ann 9 --instead-of 1").err
    assert "no game 4" in crib("add Bob 121 Ann 9 --instead-of club:4").err
    crib("add Bob 121 Ann 9 --instead-of club:1")
    assert crib("replay club --json").json["match"]["wins"] == [1, 0]  # Bob took the first match
    assert [row[11:] for row in results(crib)] == [
        "Ann 9, Bob 121",
        "Ann 8, Bob 121",
        "Ann 121, Bob 0",
    ]
    crib("add --undo")
    assert crib("replay club --json").json["match"]["winner"] == "Ann"


def test_a_game_that_is_open_is_not_corrected(crib, home):
    crib("add Ann 121 Bob 98")
    with holding(next(home.glob("*.crib"))):
        assert "open in another" in crib("add Ann 121 Bob 88 --instead-of 1").err
    assert crib("add --undo --json").json["removed"] == 1


def test_a_result_that_the_day_has_already_is_added_with_a_remark(crib):
    assert not crib("add Ann 121 Bob 98 --date 2025-03-04 --json").json["notes"]
    assert not crib("add Ann 121 Bob 98 --json").json["notes"]
    assert "already had" in crib("add bob 98 ann 121 --json").json["notes"][0]
    assert len(results(crib)) == 3


@pytest.mark.parametrize(
    ("old", "new", "at", "shown"),
    [
        ("112", "88", 0, "Ann 121, Bob 88"),
        ("121,112", "112,121", 0, "Ann 112, Bob 121"),
        ("Cy", "Cyril", 1, "Ann 90, Cyril 121"),
    ],
)
def test_a_corrected_row_is_noticed_and_replaces_its_game(crib, add, home, old, new, at, shown):
    add(SHEET)
    before, listed, mended = files(home), results(crib), SHEET.replace(old, new)
    refused = add(mended)
    assert (refused.status, "--keep" in refused.err, files(home)) == (2, True, before)
    run = add(mended, "--keep --json").json
    assert (run["added"], run["replaced"]) == (1, 0)
    crib("add --undo")
    run = add(mended, "--replace --json").json
    assert (run["added"], run["replaced"], run["already_there"]) == (0, 1, 2)
    assert results(crib) == [*listed[:at], f"2025-03-04 {shown}", *listed[at + 1 :]]
    assert add(mended, "--json").json["already_there"] == 3
    crib("add --undo")
    assert files(home) == before


def test_replace_leaves_other_days_other_players_and_games_that_were_not_imported(crib, add):
    add(SHEET)
    crib("add Ann 121 Bob 5 --date 2025-04-01")
    other = "Date,Ann,Bob,Di,Ed / 2025-03-04,,,121,112 / 2025-03-05,121,112,, / 2025-04-01,121,6,,"
    Path("other.csv").write_text(other.replace(" / ", "\n"))
    assert crib("add --file other.csv --replace --json").json["replaced"] == 0
    assert len(results(crib)) == 7


def test_among_equal_games_the_one_in_the_row_s_place_is_replaced(crib, add):
    rows = ["Date,Winner,Loser", *["2025-03-04,Ann,Bob"] * 3]
    add(" / ".join(rows))
    rows[1] = "2025-03-04,Bob,Ann"
    add(" / ".join(rows), "--replace")
    assert [row[11:14] for row in results(crib)] == ["Bob", "Ann", "Ann"]


def test_a_result_corrected_in_the_book_is_not_imported_again(crib, add):
    add(SHEET)
    crib("add Ann 121 Bob 77 --instead-of 1")
    for sheet in (SHEET, SHEET.replace("70", "77")):
        assert add(sheet, "--replace --json").json["already_there"] == 3


@pytest.mark.parametrize(("answers", "games"), [("yy", 3), ("ny", 4), ("yn", 3), ("", 3)])
def test_a_person_is_asked_before_games_are_replaced(crib, add, monkeypatch, answers, games):
    add(SHEET)
    said = iter(answers)
    monkeypatch.setattr(importing, "at_terminal", lambda: True)
    monkeypatch.setattr(importing, "agreed", lambda *_: next(said, "") == "y")
    assert "2025-03-04  Ann 121, Bob 112" in add(SHEET.replace("112", "88")).err
    assert (len(results(crib)), "Bob 88" in str(results(crib))) == (games, answers[1:] == "y")


@pytest.mark.slow
def test_the_question_is_put_at_a_real_terminal(crib, add, terminal):
    add(SHEET)
    add(SHEET.replace("112", "88"), "--dry-run")
    screen = terminal(CRIB, "add", "--file", "results.csv")
    screen.shows("Columns:", "Take them out")
    screen.send("y\n").shows("Save 1 new game?")
    assert "Bob 88" in screen.send("y\n").shows("took out 1")


def test_a_deleted_game_that_comes_back_is_named(crib, add):
    add(SHEET)
    crib("delete 1 --yes")
    assert "left the book: Ann 121, Bob 70" in add(SHEET, "--json").json["notes"][-1]


@pytest.mark.parametrize(("heading", "date"), [("Date,", "2025-03-04,"), ("", "")])
def test_only_new_rows_are_added_and_equal_games_both_count(crib, add, heading, date):
    rows = [f"{heading}Dvae,Bob", *[f"{date}121,98"] * 3]
    assert add(" / ".join(rows[:3]), "--json").json["added"] == 2
    crib("rename Dvae Dave")
    again = add(" / ".join(rows), "--json").json
    assert (again["added"], again["already_there"]) == (1, 2)


def test_a_row_imported_by_release_1_1_is_known_by_its_mark(crib, add, home):
    home.mkdir()
    (home / "old.crib").write_text(
        "date: 2025-03-04\nplayers: Anne, Bob\n"
        "# Imported from a sheet: 5ed7ae8fe255\nset b 98\nset a 121"
    )
    assert add("Date,Ann,Bob / 2025-03-04,121,98", "--json").json["already_there"] == 1


def test_games_of_one_day_keep_their_order_whatever_their_files_times(crib, add, home):
    home.mkdir()
    (home / "older.crib").write_text("date: 2025-03-04\nplayers: Ann, Bob\nset a 121")
    add(" / ".join(["Date,Ann,Bob", *(f"2025-03-04,121,{score}" for score in range(1, 13))]))
    crib("add Ann 121 Bob 13 --date 2025-03-04")
    crib("game", stdin="date: 2025-03-04\nplayers: Ann, Bob\nb14\nset a 121")
    crib("rename Bob Rob")
    for seed in range(3):
        shuffle_times(home, seed)
        assert [int(row.split()[-1]) for row in results(crib)] == list(range(15))


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_an_import_that_fails_part_way_changes_nothing(crib, add, home, monkeypatch, failure):
    crib("add Di beat Ed")
    before, rename = files(home), Path.rename

    def fail_on_the_last(path, to):
        if "03-21" in to.name:
            raise failure
        return rename(path, to)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", fail_on_the_last)
        assert add(SHEET).status in (2, 130)
    assert files(home) == before
    crib("add --undo")
    assert (files(home) == before) == isinstance(failure, KeyboardInterrupt)


def test_an_import_leaves_the_name_of_a_game_that_has_just_begun(crib, add, home):
    home.mkdir()
    with holding(live := home / "2025-03-04-ann-bob.crib"):
        add(SHEET)
    assert (live.exists(), len(results(crib))) == (False, 3)


def test_a_skunk_without_scores_counts(crib):
    for words in ("Ann 121 Cy 3", "Ann beat Di", "Ann skunked Bob", "Ann skunked Ed by 33"):
        crib(f"add {words}")
    ann = crib("stats --json").json["players"][0]
    assert (ann["skunks"], ann["game_points"]) == (3, 11)


def test_history_s_sheet_imports_to_the_same_standings_and_has_no_formula(crib, home):
    for words in (
        "@Ann 121 +Zoë 60",
        "@Ann and Cy 121 Bob and Di 98",
        "Cy 30 Bob 61 --to 61",
        "Cy 100 Bob 121 Total 90",
        "Di beat Bob --date 2025-03-04",
        "Di skunked Bob",
        "Di double skunked Cy",
    ):
        assert crib(f"add {words}").status == 0
    (home / "odd.crib").write_text("players: -Ed, A/B\nset A/B 121\nrematch\nset A/B 5\n")
    export = crib("history --csv")
    assert "1 unfinished game" in export.err
    for sheet in (export.out, crib("stats --csv").out):
        assert sheet.startswith("\ufeff")
        cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row if cell]
        assert all(cell[0] not in "=+-@" or cell[1:].isdigit() for cell in cells)
    assert crib("--book copy add --file -", stdin=export.out).status == 0
    assert crib("--book copy stats --csv").out == crib("stats --csv").out
    assert crib("add --file - --json", stdin=export.out).json["added"] == 0


@pytest.mark.parametrize("deleting", [(1,), (2,), (3,), (3, 2), (2, 1), (1, 2), (2, 2, 1)])
def test_deleted_games_go_back_into_their_match_in_any_order(crib, home, deleting):
    crib("game", stdin=MATCH)
    before = files(home)
    for order in list(permutations(range(len(deleting))))[:3]:
        ways_back = [crib(f"delete {number} --yes --json").json["undo"] for number in deleting]
        for at in order:
            assert crib(ways_back[at].removeprefix("crib ")).status == 0
        assert files(home) == before


def test_a_game_that_an_older_crib_deleted_goes_back_into_its_match(crib, home):
    (home / "deleted").mkdir(parents=True)
    (home / "club.crib").write_text("players: Ann, Bob\nrules: best of 3\nset a 121")
    (home / "deleted/club-game-1.crib").write_text("players: Ann, Bob\nb5\nset a 121")
    crib("delete --undo club-game-1")
    assert crib("replay club --json").json["match"]["winner"] == "Ann"


def test_a_game_that_no_longer_fits_its_match_comes_back_on_its_own(crib, home):
    crib("game Ann Bob --best-of 5", stdin="set a 121\nrematch\nb8")
    way_back = crib("delete 1 --yes --json").json["undo"]
    crib("resume", stdin="rematch\nset b 121")
    assert "back in the book" in crib(way_back.removeprefix("crib ")).out
    assert len(results(crib)) == 3


def killed(command, changes):
    """Run a command in a child that is killed just before its nth change to any file."""
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] != 0
    so_far = count()

    def watch(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        changing = writes or event in ("os.rename", "os.remove", "os.utime", "os.mkdir")
        if changing and next(so_far) == changes:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    try:
        main(shlex.split(command))
    finally:
        os._exit(0)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("first", "command", "then"),
    [
        ("", "add --file mended.csv --replace", "add --file mended.csv --replace"),
        ("add --undo", "add --file mended.csv", "add --undo"),
        ("", "add Ann 121 Bob 3 --instead-of 2", "add Ann 121 Bob 3 --instead-of 2"),
        ("add --file mended.csv --replace", "add --undo", "add --undo"),
        ("", "delete club:2 --yes", "delete --undo club-game-2"),
        ("delete club:2 --yes", "delete --undo club-game-2", "delete --undo club-game-2"),
    ],
)
def test_a_kill_at_any_point_loses_no_game(crib, add, home, tmp_path, first, command, then):
    home.mkdir()
    crib("game --save", home / "club.crib", stdin=MATCH)
    add(SHEET)
    mended = SHEET.replace("112", "88").replace("Cy", "Cyril") + " / 2025-05-05,121,1,," * 2
    Path("mended.csv").write_text(mended.replace(" / ", "\n"))
    crib(first or "history")
    start, before = shutil.copytree(home, tmp_path / "start"), results(crib)
    crib(command)
    after = results(crib)
    for changes in count():
        shutil.rmtree(home)
        shutil.copytree(start, home)
        if not killed(command, changes):
            break
        now = results(crib)
        assert set(before) & set(after) <= set(now) <= {*before, *after}, changes
        assert set(before) <= set(now) or list(home.glob("deleted/**/*.crib"))
        crib(then)
        assert sorted(results(crib)) == sorted(after if then == command else before), changes
    assert changes > 5
