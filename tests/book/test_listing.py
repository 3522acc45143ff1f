"""Choosing games, listing them and writing them to a file."""

import csv
import io
import os
from pathlib import Path

import pytest
from books import MATCH, games, keep
from helpers import CRIB

from crib_counter.book import listing


def test_both_dates_are_inclusive_and_a_game_keeps_its_number(crib):
    for day, loser in enumerate(["Bob", "Cy", "Bob", "Bob"], 1):
        crib(f"add Ann beat {loser} --date '2026-01-0{day} 23:30'")
    between = "--since 2026-01-02 --until '3 Jan 2026'"
    assert [game["number"] for game in games(crib, between)] == [2, 3]
    assert [game["number"] for game in games(crib, "bob")] == [1, 2, 4]
    assert crib(f"stats Bob {between} --json").json["games"] == 1
    assert "Swap" in crib("stats --since 2026-02-01 --until 2026-01-01").err
    assert "no saved games with Di" in crib("history Di").out


def test_a_terminal_gets_the_latest_screenful(crib, terminal):
    crib("add --file -", stdin="Ann,Bob\n" + "121,98\n" * 40)
    screen = terminal(CRIB, "history", columns=40).shows("--all", "kept in")
    assert [row.split()[0] for row in screen.splitlines()[:3]] == ["#", "1", "2"]
    assert len(crib("history").out.splitlines()) == 42


def test_since_and_until_take_a_year_or_a_month(crib):
    for day in ("2024-12-31", "2025-01-01", "2025-02-28", "2025-03-01"):
        crib(f"add Ann beat Bob --date {day}")
    for flags, number in (("--since 2025", 3), ("--until 2024", 1), ("--until 2025-02", 3)):
        assert len(games(crib, flags)) == number


@pytest.mark.parametrize("command", ["history", "stats"])
def test_output_writes_what_would_be_printed_in_a_form_that_excel_reads(crib, command, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, os.getcwd())
    crib("add José 121 Zoë 98")
    for flag, name in (("--csv", "a.txt"), ("", "a.CSV"), ("--json", "a.txt"), ("", "a.txt")):
        assert crib(f"{command} {flag} --overwrite --output ~/{name}")[:2] == (0, "")
        printed = crib(f"{command} {'--csv' if name == 'a.CSV' else flag}").out
        assert (
            Path(name).read_bytes().decode().lstrip("\ufeff").split()
            == printed.lstrip("\ufeff").split()
        )
    assert Path("a.CSV").read_bytes().startswith(b"\xef\xbb\xbf")
    assert "Not saved" in crib(f"{command} --output nowhere/a.csv").err


@pytest.mark.parametrize("command", ["history", "stats --csv"])
def test_output_replaces_no_file_unasked_and_writes_no_false_workbook(crib, command, monkeypatch):
    crib("add Ann beat Bob")
    for name in ("games.csv", "games.XLSX"):
        Path(name).write_text("ours")
        assert (crib(f"{command} --output {name}").status, Path(name).read_text()) == (2, "ours")
    assert ".csv" in crib(f"{command} --output games.XLSX --overwrite").err
    monkeypatch.setattr(listing, "at_terminal", lambda: True)
    for answer in "ny":
        crib(f"{command} --output games.csv", stdin=answer)
        assert (Path("games.csv").read_text() == "ours") == (answer == "n")


def test_output_never_overwrites_a_saved_game(crib, home):
    crib("--book club game Ann Bob --save club.txt", stdin="a8")
    Path("mine.txt").write_text("players: Ann, Bob\na8")
    crib("resume mine.txt")
    for path in (keep(home, "a.CRIB", MATCH), Path("club.txt"), Path("mine.txt")):
        before = path.read_bytes()
        assert "saved game" in crib("history --csv --overwrite --output", path).err
        assert path.read_bytes() == before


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
    assert crib("add --file - --same --json", stdin=export.out).json["added"] == 0


@pytest.mark.parametrize("command", ["history", "stats"])
def test_a_pair_is_found_as_it_is_shown(crib, command):
    for words in ("Ann and Cy 121 Bob and Di 98", "Ann and Bob 121 Cy and Di 9"):
        crib(f"add {words}")
    crib("game A/B Cy", stdin="set c 121")
    for names, found in (
        ("'Ann & Cy'", 1),
        ("'cy and ann' 'Bob & Di'", 1),
        ("Ann Cy", 2),
        ("A/B", 1),
    ):
        listed = crib(f"{command} {names} --json").json["games"]
        assert (len(listed) if command == "history" else listed) == found, names


def test_a_full_disk_leaves_the_file_that_output_would_replace(crib, monkeypatch, tmp_path):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    crib("add Ann beat Bob")
    Path("games.csv").write_text("ours")
    monkeypatch.setattr(os, "fsync", full)
    run = crib("history --output games.csv --overwrite")
    assert (run.status, "Free some space" in run.err) == (2, True)
    assert [path.read_text() for path in tmp_path.glob("*games*")] == ["ours"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_output_keeps_a_file_s_link_and_mode_and_may_be_a_device(crib):
    crib("add Ann beat Bob")
    Path("real.csv").touch(0o600)
    Path("link.csv").symlink_to("real.csv")
    crib("history --output link.csv --overwrite")
    assert Path("link.csv").is_symlink() and "Ann" in Path("real.csv").read_text()
    assert Path("real.csv").stat().st_mode & 0o777 == 0o600
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert crib("history --csv --output pipe").status == 0
    assert b"Ann" in os.read(reader, 1000)
    os.close(reader)
