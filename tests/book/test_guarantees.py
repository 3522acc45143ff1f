"""No command destroys a game, and after an import the book holds each of the sheet's games once."""

import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT

from crib_counter.book import last_add
from crib_counter.cli.commands import add
from crib_counter.record.file import load

OLD_BOOKS = ROOT / "tests/books"  # each was made by its release, from the two sheets beside it


def in_book(crib):
    games = crib("history --json").json["games"]
    return Counter((g["date"][:10], *(side["score"] for side in g["sides"])) for g in games)


def anywhere(home):
    """Every game in the book's folder, kept ones included."""
    games = (load(path).history.state for path in home.rglob("*.crib"))
    return Counter((str(game.date.date()), *game.scores) for game in games)


def interrupted(crib, monkeypatch, command, module, name, calls):
    left, real = iter(range(calls)), getattr(module, name)

    def stop(*arguments, **more):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return real(*arguments, **more)

    with monkeypatch.context() as patch:
        patch.setattr(module, name, stop)
        return crib(command)


@pytest.mark.parametrize("seed", range(12))
def test_both_guarantees_hold_over_any_run_of_commands(crib, home, monkeypatch, seed):
    chance, name, anchor = Random(seed), "Bob", ("2025-03-01", 121, 1)
    rows, typed, seen = [anchor], Counter(), Counter()

    def a_row():
        return f"2025-03-{chance.randint(1, 9):02}", 121, chance.randint(90, 93)

    for step in range(30):
        act = chance.choice("edit edit import import import add rename delete undo stop".split())
        if act == "edit":
            at = chance.randint(1, len(rows))
            rows[at : at + chance.randint(0, 1)] = [a_row() for _ in range(chance.randint(0, 2))]
        lines = ["Date,Ann,Bob", *(",".join(map(str, row)) for row in rows)]
        Path("games.csv").write_text("\n".join(lines))
        if act == "import":
            assert crib("add --file games.csv --replace").status == 0
            from_sheets = Counter({g: n for g, n in in_book(crib).items() if g not in typed})
            assert from_sheets == Counter(rows), (seed, step)
        elif act == "add":
            crib(f"add Cy 121 Di {step + 2} --date 2025-03-05")
            typed["2025-03-05", 121, step + 2] += 1
        elif act == "rename" and crib(f"rename {name} Bob{step}").status == 0:
            name = f"Bob{step}"
        elif act == "delete":
            crib(f"delete {chance.randint(1, 3)} --yes")
        elif act == "undo":
            crib("add --undo")
        elif act == "stop":
            command = "add --file games.csv --replace"
            interrupted(crib, monkeypatch, command, last_add, "_put", chance.randint(0, 2))
        assert seen <= anywhere(home), (seed, step, act)
        seen = anywhere(home)


def test_undo_after_an_add_that_was_stopped_early_takes_back_nothing(crib, monkeypatch):
    crib("add Ann beat Bob")
    assert interrupted(crib, monkeypatch, "add --file -", add, "read_result_file", 0).status == 130
    assert "Nothing was taken back" in crib("add --undo").out
    assert (crib("add --undo").status, in_book(crib).total()) == (2, 1)


def test_each_reply_names_a_way_back_that_works_after_a_rename(crib):
    sheet = "Date,Ann,Bob\n2025-03-04,121,98\n2025-03-05,121,90\n2025-03-06,121,80"
    crib("add --file -", stdin=sheet)
    before = in_book(crib)
    replaced = crib("add --file - --replace", stdin=sheet.rsplit("\n", 2)[0]).out
    crib("rename Bob Robert")
    crib(next(row for row in replaced.splitlines() if "delete --undo" in row).split(": crib")[1])
    assert in_book(crib) == before
    crib("add --file -", stdin="Cy,Robert\n121,1\n121,2")
    way_back = crib("add --undo --json").json["undo"]
    crib("rename Robert Rob")
    assert crib(way_back.removeprefix("crib ")).status == 0
    assert {row["name"] for row in crib("stats --json").json["standings"]} == {"Ann", "Cy", "Rob"}
    assert in_book(crib).total() == 5


def test_a_corrected_row_follows_a_rename(crib):
    crib("add --file -", stdin="Date,Ann,Bob\n2025-03-04,121,98")
    crib("rename Bob Robert")
    crib("add --file - --replace", stdin="Date,Ann,Bob\n2025-03-04,121,88")
    (game,) = crib("history --json").json["games"]
    assert (game["sides"][1]["name"], game["sides"][1]["score"]) == ("Robert", 88)


@pytest.mark.parametrize("flags", ["", "--replace", "--date 2025-03-04"])
def test_two_undated_weeks_each_keep_a_game_that_they_share(crib, flags):
    for name, last in (("week1.txt", "Bob"), ("week2.txt", "Cy"), ("week1.txt", "Bob")):
        Path(name).write_text(f"Ann beat Di\nAnn beat {last}")
        assert crib(f"add --file {name} {flags}").status == 0
    assert in_book(crib).total() == 4


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_a_sheet_that_an_earlier_release_imported_does_not_double(crib, home, release):
    shutil.copytree(OLD_BOOKS / release, home)
    before = in_book(crib)
    for name in ("dated.csv", "undated.csv"):
        assert crib("add --json --file", OLD_BOOKS / name).json["added"] == 0
    mended = (OLD_BOOKS / "dated.csv").read_text().replace("90,", "80,")
    assert crib("add --file -", stdin=mended).status == 2
    assert crib("add --file - --replace --json", stdin=mended).json["replaced"] == 1
    assert in_book(crib).total() == before.total()


def test_what_release_1_2_deleted_or_replaced_comes_back_under_a_new_name(crib, home):
    shutil.copytree(OLD_BOOKS / "1.2.0", home)
    crib("rename Bob Robert")
    assert crib("add --undo --json").json["restored"] == 1
    assert crib("delete --undo 2025-01-01-ed-bob").status == 0
    assert {("2025-01-01", 121, 50), ("2025-01-02", 121, 60)} <= set(in_book(crib))
    assert "Bob" not in crib("stats").out
