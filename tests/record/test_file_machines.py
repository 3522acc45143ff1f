"""Drives, locks, pipes and shells as they really are. Other systems' habits are acted out."""

import errno
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import filelock
import pytest
from helpers import CRIB, scores

from crib_counter.display import output
from crib_counter.record import file as store
from crib_counter.record.file import InUse, clear_lock, holding, load
from crib_counter.table import sitting as live

posix = pytest.mark.skipif(os.name != "posix", reason="acted out with POSIX calls")
DAMAGED = "players: Cy, Di\nCy +3\nwhat?\n"


def failing(number):
    def call(*arguments, **options):
        raise OSError(number, os.strerror(number))

    return call


@pytest.fixture
def before_leaving(monkeypatch, tmp_path):
    """Has something happen between a piped game's last line and its parting words."""
    real = live.from_pipe
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def arrange(event):
        def once(*arguments):
            monkeypatch.setattr(live, "from_pipe", real)
            real(*arguments)
            event()

        monkeypatch.setattr(live, "from_pipe", once)

    return arrange


@posix
@pytest.mark.parametrize("flags", ["", "--save home/kept.txt"])
def test_a_game_deleted_with_its_folder_is_written_again(crib, home, before_leaving, flags):
    home.mkdir()
    before_leaving(lambda: shutil.rmtree(home))
    assert "crib resume" in crib(f"game Ann Bob {flags}", stdin="a8\nquit").out
    assert scores(crib("resume --json")) == [8, 0]


@posix
@pytest.mark.parametrize("spoilt", ["emptied", "blocked"])
def test_a_game_whose_file_is_spoilt_is_kept_elsewhere(crib, home, before_leaving, spoilt):
    def spoil():
        if spoilt == "emptied":
            next(home.glob("*.crib")).write_text("")
        else:
            shutil.rmtree(home)
            home.write_text("in the way")

    before_leaving(spoil)
    run = crib("game Ann Bob", stdin="a8")
    assert (run.status, "saved" in run.out.lower(), run.err[:9]) == (2, False, "Not saved")
    assert scores(crib(run.err.splitlines()[-1].removeprefix("  crib "), "--json")) == [8, 0]


@posix
def test_a_game_written_again_is_locked_again(crib, home):
    crib("game Ann Bob", stdin="a8")
    path = next(home.glob("*.crib"))
    with holding(path) as file:
        record = file.load()
        shutil.rmtree(home)
        file.save(record)
        assert "open in another crib" in crib("resume").err


@pytest.mark.parametrize(
    ("number", "mend"),
    [
        (errno.ENOSPC, "Free some space"),
        (errno.EROFS, "Make the drive writable"),
        (errno.EACCES, "Check the permissions"),
        (errno.EIO, "Check the device"),
    ],
)
def test_a_failed_save_gives_the_mend_for_its_cause(crib, monkeypatch, number, mend):
    monkeypatch.setattr(os, "fsync", failing(number))
    err = crib("game Ann Bob", stdin="a8").err
    assert os.strerror(number).lower() in err
    assert mend in err


@posix
@pytest.mark.parametrize("length", [248, 300])
def test_a_name_that_is_too_long_is_called_that(crib, length):
    assert "Choose a shorter name" in crib("game Ann Bob --save", "x" * length + ".crib").err


@posix
def test_a_drive_without_locks_is_called_that(crib, home, monkeypatch):
    monkeypatch.setattr("fcntl.flock", failing(errno.ENOLCK))
    assert "can't lock files" in crib("game Ann Bob").err
    assert not list(home.iterdir())


def test_names_are_not_tried_without_end(crib, monkeypatch):
    def busy(lock, *arguments):
        raise filelock.Timeout(lock.lock_file)

    monkeypatch.setattr(filelock.FileLock, "acquire", busy)
    assert "No name for this game can be locked" in crib("game Ann Bob").err


def test_a_save_outwaits_a_reader_that_holds_the_record(crib, monkeypatch):
    real, tries = Path.replace, []

    def replace(draft, path):
        tries.append(draft)
        return real(draft, path) if len(tries) % 3 == 0 else failing(errno.EACCES)()

    monkeypatch.setattr(Path, "replace", replace)
    assert crib("game Ann Bob --save g.crib", stdin="a8").status == 0
    assert len(load(Path("g.crib")).history.steps) == 1
    monkeypatch.setattr(Path, "replace", failing(errno.EACCES))
    monkeypatch.setattr(store.time, "sleep", lambda seconds: None)
    assert "that has it open" in crib("resume", stdin="b1").err


@posix
@pytest.mark.parametrize(("refusal", "status"), [(None, 0), (errno.ENOTSUP, 0), (errno.EIO, 2)])
def test_on_macos_a_save_reaches_the_drive_itself(crib, monkeypatch, refusal, status):
    asked = []
    monkeypatch.setattr(store, "sys", type("Mac", (), {"platform": "darwin"}))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        "fcntl.fcntl", lambda _, job: asked.append(job) or (refusal and failing(refusal)())
    )
    assert crib("game Ann Bob --save g.crib").status == status
    assert set(asked) == {51}


@posix
def test_one_file_with_two_paths_is_one_game(crib, home):
    crib("game Ann Bob", stdin="a8")
    os.link(next(home.glob("*.crib")), "other.crib")
    crib("resume other.crib")
    assert len(crib("history --json").json["games"]) == 1


def test_a_game_opened_from_another_book_stays_in_its_own(crib, home):
    crib("--book club game Ann Bob", stdin="a8")
    assert scores(crib("resume --json", next(home.glob("books/club/*.crib")))) == [8, 0]
    assert not crib("history --json").json["games"]


def test_plain_resume_names_a_damaged_record_and_goes_on(crib, home):
    crib("game Ann Bob", stdin="a8")
    (home / "bad.crib").write_text(DAMAGED)
    os.utime(home / "bad.crib", (2**31, 2**31))
    run = crib("resume --json")
    assert scores(run) == [8, 0]
    assert "bad.crib, line 3" in run.err
    assert "--salvage" in run.err
    assert scores(crib("resume --salvage --json", stdin="set di 121")) == [3, 121]
    for flags in ("", "--salvage"):
        run = crib(f"resume --json {flags}")
        assert (scores(run), "was salvaged" in run.err) == ([8, 0], True)
    assert (home / "bad.crib").read_text() == DAMAGED


@pytest.mark.parametrize("typed", ["", "help\nquit", "a8\nundo", "nonsense"])
def test_a_game_in_which_nothing_was_entered_leaves_nothing(crib, home, typed):
    assert "crib resume" not in crib("game Ann Bob", stdin=typed).out
    assert not list(home.glob("*.crib*"))


def test_an_empty_game_leaves_no_record_even_if_it_is_killed(crib, home):
    command = [CRIB, "game", "Ann", "Bob"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        crib("game Ann Bob", stdin="a8")
        game.kill()
    assert [path.name[10:] for path in home.glob("*.crib")] == ["-ann-bob-2.crib"]


def test_an_empty_game_is_kept_if_it_has_a_comment_or_was_given_a_name(crib, home):
    crib("game Ann Bob", stdin="# at the club")
    assert len(list(home.glob("*.crib"))) == 1
    crib("game Cy Di --save named.crib")
    crib("resume named.crib")
    assert load(Path("named.crib")).history.rules.players == ("Cy", "Di")


def test_lock_files_are_cleared_away_unless_they_are_held(crib, home, tmp_path):
    crib("game Ann Bob --save far.txt", stdin="a8")
    for old in (home / ".old.crib.lock", Path(".far.txt.lock"), home / ".not-ours.lock"):
        old.touch()
    with holding(home / "live.crib"):
        crib("game Ann Bob", stdin="set a 121")
        left = {path.name for path in tmp_path.rglob("*.lock")}
    assert left == {".live.crib.lock", ".not-ours.lock"}


@posix
def test_a_lock_cleared_away_as_it_is_taken_still_keeps_others_out(monkeypatch):
    import fcntl

    game, real = Path("game.crib").absolute(), fcntl.flock

    def cleared_first(*arguments):
        monkeypatch.setattr(fcntl, "flock", real)
        clear_lock(game)
        real(*arguments)

    monkeypatch.setattr(fcntl, "flock", cleared_first)
    with holding(game), pytest.raises(InUse), holding(game):
        pass


def test_a_closed_pipe_is_quiet_as_windows_reports_it(crib, monkeypatch):
    monkeypatch.setattr(output, "show", failing(errno.EINVAL))
    monkeypatch.setattr(os, "dup2", lambda *descriptors: None)
    assert crib("count 23kkq") == (141, "", "")


@posix
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("count 23kkq >&-", 0, ""),
        ("count 23kkq --claim 1 >&- 2>&-", 1, ""),
        ("count x 2>&-", 2, ""),
        ("game Ann Bob <&- >&-", 0, ""),
        ("count 23kkq 1</dev/null", 2, "Check the command's < and >"),
        *([("count 23kkq >/dev/full", 2, "Free some space")] if sys.platform == "linux" else []),
    ],
)
def test_a_stream_that_is_closed_or_full_is_no_fault_of_crib_s(line, status, said):
    run = subprocess.run(f"{shlex.quote(CRIB)} {line}", shell=True, capture_output=True, text=True)
    assert (run.returncode, bool(run.stderr)) == (status, bool(said))
    assert said in run.stderr


@posix
@pytest.mark.parametrize("setting", [{"CRIB_ASCII": "1"}, {"PYTHONIOENCODING": "ascii"}])
def test_the_command_to_paste_works_in_ascii_mode(setting):
    command = [CRIB, "game", "Ann", "Bob", "--save", "José & Zoë.crib"]
    out = subprocess.check_output(command, input=b"a8", env={**os.environ, **setting})
    assert Path(shlex.split(out.decode().splitlines()[-1])[-1]).exists()
