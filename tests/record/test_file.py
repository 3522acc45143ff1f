"""A game is never lost, and nothing is shown as saved that isn't."""

import errno
import os
import subprocess
from pathlib import Path

import pytest
from helpers import CRIB, scores, text

from crib_counter.cli.app import read_command
from crib_counter.game.history import History
from crib_counter.record import file as store
from crib_counter.record.contents import Record
from crib_counter.record.file import holding, load
from crib_counter.rules import Rules
from crib_counter.table.dialogue import say
from crib_counter.table.table import Table

GAME = Path("game.crib")


@pytest.fixture
def table():
    with holding(GAME) as file:
        record = Record(History.begin(Rules(("Ann", "Bob"))))
        file.save(record)
        table = Table(record, file.save, read_command)
        say(table, "a8")
        yield table


class FullFile:
    """A file on a disk that fills part of the way through one of its steps."""

    def __init__(self, file, failing):
        self._file, self._failing = file, failing

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def __getattr__(self, name):
        def step(*arguments):
            result = getattr(self._file, name)(*(data[:20] for data in arguments))
            if name == self._failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return result

        return step


def break_step(patch, step):
    def failing(real, on_call=1):
        calls = []

        def call(*arguments, **options):
            calls.append(arguments)
            if len(calls) == on_call:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        return call

    real_open = Path.open
    if step in ("write", "flush", "close"):
        patch.setattr(Path, "open", lambda path, mode: FullFile(real_open(path, mode), step))
    else:
        owner, name, on_call = {
            "open": (Path, "open", 1),
            "sync": (os, "fsync", 1),
            "compare": (Path, "read_bytes", 1),
            "rename": (Path, "replace", 1),
            "sync folder": (store, "_sync_folder", 1),
        }[step]
        patch.setattr(owner, name, failing(getattr(owner, name), on_call))


@pytest.mark.parametrize("line", ["b5", "undo", "fix 1 a2"])
@pytest.mark.parametrize(
    "step", ["open", "write", "flush", "sync", "close", "compare", "rename", "sync folder"]
)
def test_a_failure_at_any_step_of_a_save_leaves_file_and_table_as_they_were(table, step, line):
    before, history = GAME.read_bytes(), table.history
    with pytest.MonkeyPatch.context() as patch:
        break_step(patch, step)
        reply = say(table, line)
    assert reply.kind == "refused"
    assert text(reply.lines).startswith("Not saved: no space left on device")
    assert (GAME.read_bytes(), table.history) == (before, history)
    assert not list(Path().glob(".*.tmp"))
    assert say(table, line).kind == "said"
    assert load(GAME).history == table.history != history


def test_a_read_only_file_is_reported(table, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "read-only" in text(say(table, "b5").lines)


def test_a_folder_that_cannot_be_made_is_reported_before_the_game_begins(crib, home):
    home.write_text("in the way")
    run = crib("game Ann Bob", stdin="a8")
    assert (run.status, run.out) == (2, "")
    assert "CRIB_HOME" in run.err
    assert "There is no folder" in crib("game Ann Bob --save nowhere/game.crib").err


def test_an_edit_from_outside_is_not_overwritten(table):
    edited = GAME.read_bytes().replace(b"+8", b"+9")
    GAME.write_bytes(edited)
    assert "changed from outside" in text(say(table, "b5").lines)
    assert GAME.read_bytes() == edited


def test_a_file_deleted_from_outside_is_written_again(table):
    GAME.unlink()
    say(table, "b5")
    assert load(GAME).history == table.history


def test_a_record_is_never_saved_past_the_size_that_can_be_read(table, monkeypatch):
    monkeypatch.setattr(store, "RECORD_LIMIT", GAME.stat().st_size)
    assert "limit of 1 MB" in text(say(table, "b5").lines)


def test_a_second_crib_on_the_same_game_is_refused(table):
    second = subprocess.run([CRIB, "resume", GAME], input="b5", capture_output=True, text=True)
    assert second.returncode == 2
    assert "open in another crib" in second.stderr


def test_save_never_overwrites_a_file(crib):
    GAME.write_text("precious")
    assert crib("game Ann Bob --save game.crib").status == 2
    assert GAME.read_text() == "precious"


def test_resume_takes_the_latest_unfinished_game_wherever_it_was_saved(crib, home):
    assert "no unfinished game" in crib("resume").err
    crib("game Ann Bob", stdin="a1")
    os.utime(next(home.glob("*.crib")), (1, 1))
    crib("game Ann Bob --save elsewhere.txt", stdin="a2")
    crib("game Ann Bob", stdin="set a 121")
    (home / "by-hand.crib").write_text("players: Cy, Di\nset cy 121\n")
    assert scores(crib("resume --json", stdin="set b 121")) == [2, 121]
    assert scores(crib("resume --json")) == [1, 0]


def test_a_match_between_games_is_unfinished(crib):
    crib("game Ann Bob --best-of 3", stdin="set a 121")
    assert crib("resume --json", stdin="rematch").json["dealer"] == "Bob"


def test_undo_works_after_a_resume_even_of_a_won_game(crib):
    crib("game Ann Bob --save game.crib", stdin="b3\nset a 115\na8")
    assert scores(crib("resume game.crib --json", stdin="undo\nundo")) == [0, 3]
    assert scores(crib("resume --json")) == [0, 3]


@pytest.mark.slow
@pytest.mark.parametrize("replies", [1, 7, 30])
def test_after_a_kill_the_game_has_every_line_that_was_answered(crib, replies):
    command = [CRIB, "game", "Ann", "Bob"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"a1\n" * 120)
        game.stdin.flush()
        for _ in range(2 + replies):
            game.stdout.readline()
        game.kill()
        answered = replies + game.stdout.read().count(b"Ann +1")
    assert scores(crib("resume --json", stdin="b1")) in ([answered, 1], [answered + 1, 1])


def test_an_empty_game_does_not_hide_the_real_one(crib, home):
    crib("game Ann Bob", stdin="a8")
    os.utime(next(home.glob("*.crib")), (1, 1))
    crib("game ann bob --save empty.crib")
    assert scores(crib("resume --json")) == [8, 0]
    crib("game Cy Di --save later.crib")
    os.utime("later.crib", (2**31, 2**31))
    assert crib("resume --json").json["dealer"] == "Cy"
