"""The cache is only ever a copy of what the records say."""

import os
import shutil
import subprocess
import sys

import pytest
from books import MATCH, games, keep
from helpers import CASES

import crib_counter
from crib_counter.book import games as book
from crib_counter.book.summaries import CACHE


def test_the_cache_notices_an_edit_that_keeps_size_and_time(crib, home):
    path = keep(home, "a.crib", "players: Ann, Bob\nset a 121")
    before = path.stat()
    assert games(crib)[0]["winner"] == "Ann"
    keep(home, "a.crib", "players: Ann, Bob\nset b 121")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert games(crib)[0]["winner"] == "Bob"


def test_a_cache_that_is_damaged_gone_or_another_version_s_is_made_again(crib, home, monkeypatch):
    keep(home, "a.crib", (CASES / "every_card.crib").read_text())
    read, summarize = [], book._summarize
    monkeypatch.setattr(book, "_summarize", lambda path: read.append(path) or summarize(path))
    first, cache = crib("stats --json"), home / CACHE
    assert (crib("stats --json"), len(read)) == (first, 1)
    spoilers = [
        lambda: cache.write_bytes(cache.read_bytes().replace(b"114", b"113")),
        lambda: cache.write_bytes(cache.read_bytes()[:99]),
        lambda: monkeypatch.setattr(crib_counter, "__version__", "99"),
        cache.unlink,
        lambda: (cache.unlink(), cache.mkdir()),
    ]
    for times, spoil in enumerate(spoilers, 2):
        spoil()
        assert (crib("stats --json"), len(read)) == (first, times)


@pytest.mark.slow
def test_the_cache_notices_a_change_to_the_code_that_fills_it(home, tmp_path):
    package = shutil.copytree(crib_counter.__path__[0], tmp_path / "copy/crib_counter")
    keep(home, "a.crib", "players: Ann, Bob\nb 29\nset a 121")

    def points():
        command = [sys.executable, "-m", "crib_counter", "stats", "--csv"]
        return subprocess.check_output(command, cwd=package.parent).splitlines()[1].split(b",")[4]

    assert points() == b"3"
    with (package / "rules.py").open("a") as rules:
        rules.write("SKUNK_GAME_POINTS = 4\n")
    assert points() == b"4"


def test_a_book_that_has_been_read_needs_no_slow_library(crib, home):
    keep(home, "club.crib", MATCH)
    crib("history")
    script = "from crib_counter.cli.main import *; main(['history']); main(['stats']); "
    run = subprocess.run(
        [sys.executable, "-c", f"{script}print(*sys.modules)"], capture_output=True, text=True
    )
    assert "Standings" in run.stdout
    assert not {"chardet", "filelock", "rich", "crib_counter.game.apply"} & {*run.stdout.split()}
