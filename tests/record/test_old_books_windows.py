"""On Windows the book is kept outside AppData."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest

from crib_counter.record import folder


class Windows:
    """The module `sys`, as it would be there."""

    platform = "win32"

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.fixture
def on_windows(crib, home, tmp_path, monkeypatch):
    """A user whose earlier release left a game and a named book in AppData."""
    crib("add Ann 121 Bob 98")
    crib("--book club add Cy 121 Di 90")
    (tmp_path / "AppData").mkdir()
    shutil.move(home, tmp_path / "AppData/crib")
    monkeypatch.delenv("CRIB_HOME")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "AppData"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(folder, "sys", Windows())
    return tmp_path / "AppData/crib", tmp_path / ".crib"


def files_in(book):
    return {path.relative_to(book): path.read_bytes() for path in book.rglob("*.crib")}


def test_an_old_book_is_copied_once_and_left_as_it_was(crib, on_windows):
    old, new = on_windows
    before, first = files_in(old), crib("history")
    assert str(new) in first.err and str(old) in first.err and "Ann 121" in first.out
    assert files_in(new) == before and len(before) == 2
    crib("delete 1 --yes")
    assert "copied" not in crib("history").err
    assert crib("history --json").json["games"] == [] and files_in(old) == before


def test_a_copy_that_is_cut_short_leaves_no_part_of_a_book(crib, on_windows):
    def full(old, new, ignore):
        new.mkdir()
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shutil, "copytree", full)
        assert crib("history").status == 2
    assert not on_windows[1].exists()
    assert "Ann 121" in crib("history").out


@pytest.mark.parametrize("number", [errno.EACCES, errno.ENOSPC])
def test_a_file_that_can_t_be_read_is_named_but_a_full_disk_stops_the_copy(
    crib, on_windows, monkeypatch, number
):
    def copy(source, to, **options):
        if "cy-di" in os.fspath(source):
            Path(to).write_text("half")
            raise OSError(number, os.strerror(number))
        return real(source, to, **options)

    (old, new), real = on_windows, shutil.copyfile
    before = files_in(old)
    monkeypatch.setattr(shutil, "copyfile", copy)
    run = crib("history")
    assert files_in(old) == before
    if number == errno.ENOSPC:
        assert (run.status, new.exists()) == (2, False)
    else:
        assert "Ann 121" in run.out and "cy-di.crib couldn't be copied" in run.err
        assert len(files_in(new)) == 1
