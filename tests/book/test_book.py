import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import CASES, CRIB, ROOT

import crib_counter
from crib_counter.book import games as book
from crib_counter.book import listing, renaming
from crib_counter.book.summaries import CACHE
from crib_counter.record.file import holding
from crib_counter.record.folder import Book

MATCH = """# At the club
date: 2026-01-01
players: Ann, Bob
rules: best of 5
set b 100
set a 121
rematch 2026-01-02
# the second
hand 8
set b 121
rematch 2026-01-03
hand 12  # the third
set a 121
"""


@pytest.fixture
def keep(home):
    home.mkdir()

    def write(name, text):
        (home / name).write_text(text, encoding="utf-8")
        return home / name

    return write


def games(crib, words=""):
    return crib(f"history {words} --json").json["games"]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.crib")}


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


def test_a_game_is_picked_by_number_name_or_path(crib, keep):
    path = keep("club.crib", MATCH)
    keep("2025.crib", "date: 2025-01-01\nplayers: Cy, Di\nc8")

    def scores(game):
        return [side["score"] for side in crib(f"replay {game} --json").json["sides"]]

    for game in ("", "1", "club", "club.crib", "CLUB", path):
        assert scores(game) == [121, 12]
    assert scores("2") == scores("club:2") == [8, 121]
    assert scores("4") == scores("2025") == [8, 0]
    assert [crib(f"replay {game}").out.count("Scoresheet") for game in ("club", "2")] == [3, 1]
    for game, cause in (("5", "has 4 games"), ("0", "no game 0"), ("club:4", "has 3 games")):
        assert cause in crib(f"replay {game}").err


def test_the_scoresheet_has_a_row_a_deal(crib):
    rows = crib("replay", CASES / "every_card.crib").out.partition("Scoresheet\n")[2].splitlines()
    assert rows[0].split() == "Deal Dealer Play Hand Crib Ann Play Hand Crib Bob".split()
    assert rows[1].split() == "1 Ann 5 6 8 19 1 2 - 3".split()
    assert rows[-1].split() == "12 Bob - - - 114 2 3 - 121".split()


def test_the_cache_notices_an_edit_that_keeps_size_and_time(crib, keep):
    path = keep("a.crib", "players: Ann, Bob\nset a 121")
    before = path.stat()
    assert games(crib)[0]["winner"] == "Ann"
    keep("a.crib", "players: Ann, Bob\nset b 121")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert games(crib)[0]["winner"] == "Bob"


def test_a_cache_that_is_damaged_gone_or_another_version_s_is_made_again(
    crib, keep, home, monkeypatch
):
    keep("a.crib", (CASES / "every_card.crib").read_text())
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
def test_the_cache_notices_a_change_to_the_code_that_fills_it(keep, tmp_path):
    package = shutil.copytree(crib_counter.__path__[0], tmp_path / "copy/crib_counter")
    keep("a.crib", "players: Ann, Bob\nb 29\nset a 121")

    def points():
        command = [sys.executable, "-m", "crib_counter", "stats", "--csv"]
        return subprocess.check_output(command, cwd=package.parent).splitlines()[1].split(b",")[4]

    assert points() == b"3"
    with (package / "rules.py").open("a") as rules:
        rules.write("SKUNK_GAME_POINTS = 4\n")
    assert points() == b"4"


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


def test_a_record_that_is_not_utf_8_is_kept_before_it_is_rewritten(crib, home):
    original = "players: Ann, Bob\n# Привет\na8\n".encode("cp1251")
    home.mkdir()
    (home / "old.crib").write_bytes(original)
    assert "delete --undo old-original.crib" in "".join(crib("resume old", stdin="b2")[1:])
    crib("rename Bob Rob")
    assert files(home / "deleted") == {"old-original.crib": original}
    crib("delete --undo old-original")
    assert files(home) == {"old.crib": original}


def test_output_never_overwrites_a_saved_game(crib, keep):
    crib("--book club game Ann Bob --save club.txt", stdin="a8")
    Path("mine.txt").write_text("players: Ann, Bob\na8")
    crib("resume mine.txt")
    for path in (keep("a.CRIB", MATCH), Path("club.txt"), Path("mine.txt")):
        before = path.read_bytes()
        assert "saved game" in crib("history --csv --overwrite --output", path).err
        assert path.read_bytes() == before


def test_the_regulars_come_from_a_glance_at_an_unread_book(crib, keep):
    for day in range(1, 21):
        path = keep(f"{day}.crib", f"date: 2026-01-{day:02}\nplayers: Ann, B{day}\nrules: to 61")
        os.utime(path, (day, day))
    players, rules = book.regulars(Book())
    assert (players[:3], rules.players, rules.target) == (["Ann", "B20", "B19"], ("Ann", "B20"), 61)
    assert "B1" not in players
    crib("history")
    assert "B1" in book.regulars(Book()).players


def test_a_book_that_has_been_read_needs_no_slow_library(crib, keep):
    keep("club.crib", MATCH)
    crib("history")
    script = "from crib_counter.cli.main import *; main(['history']); main(['stats']); "
    run = subprocess.run(
        [sys.executable, "-c", f"{script}print(*sys.modules)"], capture_output=True, text=True
    )
    assert "Standings" in run.stdout
    assert not {"chardet", "filelock", "rich", "crib_counter.game.apply"} & {*run.stdout.split()}


@pytest.mark.parametrize("name", ["Alf", "K", "Q A", "Winner", "B2", "Queen", "Åsa"])
def test_a_rename_keeps_every_result_and_comment(crib, keep, home, name):
    keep("club.crib", MATCH)
    keep("short.crib", "players: Ann, Bob\na8 # lucky\nb2\ncut 5\nbob: K\nA\nK 9.\nb+3\n")
    for number, path in enumerate(sorted((ROOT / "tests/records").glob("*.crib"))):
        (home / f"{number}.crib").write_bytes(path.read_bytes())
    keep("cy.crib", "players: Cy, Bobby\n")
    untouched = files(home)["cy.crib"]
    before = crib("history --json").out
    assert crib("rename bob", name).status == 0
    assert "Bob" not in {player["name"] for player in crib("stats --json").json["players"]}
    assert crib("rename", name, "Bob").status == 0
    assert crib("history --json").out == before
    assert files(home)["cy.crib"] == untouched
    assert b"# lucky" in files(home)["short.crib"]
    assert files(home)["club.crib"].count(b"# the ") == 2


def test_a_rename_merges_unless_both_sat_in_one_game(crib, home):
    crib("add Dvae 121 Ann 98")
    crib("add Dave 121 Bob 98")
    before = files(home)
    for words, cause in (("Dvae ann", "both sat"), ("Dv Dave", "No game has"), ("Dvae go", "own")):
        assert cause in crib(f"rename {words}").err
    with holding(next(home.glob("*dvae*.crib"))):
        assert "open in another" in crib("rename Dvae Dave").err
    assert files(home) == before
    assert crib("rename dvae dave --json").json["merged"]
    best = crib("stats --json").json["standings"][0]
    assert (best["name"], best["wins"]) == ("Dave", 2)


def test_a_rename_that_is_cut_short_can_be_run_again(crib, monkeypatch):
    crib("add --file -", stdin="Dvae,Bob\n121,98\n121,90\n121,80")
    done, renamed = [], renaming._rename_in

    def stop_at_the_second(*arguments):
        done.append(arguments)
        if len(done) == 2:
            raise KeyboardInterrupt
        return renamed(*arguments)

    monkeypatch.setattr(renaming, "_rename_in", stop_at_the_second)
    assert crib("rename Dvae Dave").status == 130
    assert crib("rename Dvae Dave --json").json["games"] == 2
    assert [game["winner"] for game in games(crib)] == ["Dave"] * 3


def test_delete_shows_the_game_asks_and_says_how_to_bring_it_back(crib, home):
    crib("add Ann 121 Bob 98")
    before = files(home)
    assert "Ann 121, Bob 98" in crib("delete 1", stdin="n\n").err
    assert "--yes" in crib("delete 1").err
    assert files(home) == before
    way_back = crib("delete 1", stdin="Y\n").out.splitlines()[-1]
    assert (games(crib), files(home / "deleted")) == ([], before)
    crib("add Ann 121 Bob 99")  # which takes the same name
    assert crib(way_back.replace("crib ", "", 1)).status == 0
    assert sorted(game["sides"][1]["score"] for game in games(crib)) == [98, 99]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_deleting_one_game_of_a_match_leaves_the_others_as_they_were(crib, keep, home, number):
    def told():
        return [(game["date"], game["sides"], game["dealer"]) for game in games(crib)]

    keep("club.crib", MATCH)
    before = told()
    gone = Path(crib(f"delete {number} --yes --json").json["deleted"])
    assert told() == before[: number - 1] + before[number:]
    crib("delete --undo", gone.name)
    assert told() == before
    assert b"".join(files(home).values()).count(b"# the ") == 2


def test_delete_takes_a_damaged_record_but_no_other_file_and_no_game_in_play(crib, keep):
    Path("notes.txt").write_text("milk")
    assert (crib("delete notes.txt --yes").status, Path("notes.txt").exists()) == (2, True)
    path = keep("bad.crib", "players: Ann, Bob\nKX")
    with holding(path):
        assert "open in another" in crib("delete bad --yes").err
    assert (crib("delete bad --yes").status, path.exists()) == (0, False)
