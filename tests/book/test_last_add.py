"""An add can be taken back and corrected, and never costs a game, even if it is killed."""

import os
import random
import shlex
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import pytest
from books import BEST_OF_3, SHEET, add, files, results

from crib_counter.cli.main import main
from crib_counter.record.file import holding


def shuffle_times(home, seed=1):
    for path in sorted(home.glob("*.crib")):
        os.utime(path, (time := random.Random(f"{seed}{path.name}").randrange(10**9), time))


@pytest.mark.parametrize(
    "words", ["Di 121 Bob 9", "Di 121 Bob 9 --instead-of 1", "--replace --file -"]
)
def test_a_dry_run_changes_no_record_and_leaves_the_last_add_to_undo(crib, home, words):
    add(crib, SHEET)
    before = files(home)
    run = crib(f"add {words} --dry-run", stdin="Date,Ann,Bob\n2025-03-21,121,7")
    assert (run.status, files(home)) == (0, before)
    assert "Nothing was saved" in run.out
    assert crib("add --undo --json").json["removed"] == 3


def test_undo_takes_back_the_last_add_that_changed_anything_and_no_other(crib, home):
    assert "no add to take back" in crib("add --undo").err
    crib("add Di beat Ed")
    before = files(home)
    add(crib, SHEET)
    add(crib, SHEET)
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
    crib("game --save club.crib", stdin=BEST_OF_3.replace("b5", "").replace("a7", ""))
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


def test_games_of_one_day_keep_their_order_whatever_their_files_times(crib, home):
    home.mkdir()
    (home / "older.crib").write_text("date: 2025-03-04\nplayers: Ann, Bob\nset a 121")
    add(crib, " / ".join(["Date,Ann,Bob", *(f"2025-03-04,121,{score}" for score in range(1, 13))]))
    crib("add Ann 121 Bob 13 --date 2025-03-04")
    crib("game", stdin="date: 2025-03-04\nplayers: Ann, Bob\nb14\nset a 121")
    crib("rename Bob Rob")
    for seed in range(3):
        shuffle_times(home, seed)
        assert [int(row.split()[-1]) for row in results(crib)] == list(range(15))


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_an_import_that_fails_part_way_changes_nothing(crib, home, monkeypatch, failure):
    crib("add Di beat Ed")
    before, rename = files(home), Path.rename

    def fail_on_the_last(path, to):
        if "03-21" in to.name:
            raise failure
        return rename(path, to)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", fail_on_the_last)
        assert add(crib, SHEET).status in (2, 130)
    assert files(home) == before
    crib("add --undo")
    assert (files(home) == before) == isinstance(failure, KeyboardInterrupt)


def test_an_import_leaves_the_name_of_a_game_that_has_just_begun(crib, home):
    home.mkdir()
    with holding(live := home / "2025-03-04-ann-bob.crib"):
        add(crib, SHEET)
    assert (live.exists(), len(results(crib))) == (False, 3)


def test_a_skunk_without_scores_counts(crib):
    for words in ("Ann 121 Cy 3", "Ann beat Di", "Ann skunked Bob", "Ann skunked Ed by 33"):
        crib(f"add {words}")
    ann = crib("stats --json").json["players"][0]
    assert (ann["skunks"], ann["game_points"]) == (3, 11)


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
def test_a_kill_at_any_point_loses_no_game(crib, home, tmp_path, first, command, then):
    home.mkdir()
    crib("game --save", home / "club.crib", stdin=BEST_OF_3)
    add(crib, SHEET)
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
