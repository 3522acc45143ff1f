"""A rename changes nothing but a name, and can be taken back."""

from pathlib import Path
from random import Random

import pytest
from books import BEST_OF_3, MATCH, add, files, games, keep, pasted
from helpers import ROOT

from crib_counter.book import renaming
from crib_counter.record.file import holding


@pytest.mark.parametrize("name", ["Alf", "K", "Q A", "Winner", "B2", "Queen", "Åsa"])
def test_a_rename_keeps_every_result_and_comment(crib, home, name):
    keep(home, "club.crib", MATCH)
    keep(home, "short.crib", "players: Ann, Bob\na8 # lucky\nb2\ncut 5\nbob: K\nA\nK 9.\nb+3\n")
    for number, path in enumerate(sorted((ROOT / "tests/records").glob("*.crib"))):
        (home / f"{number}.crib").write_bytes(path.read_bytes())
    keep(home, "cy.crib", "players: Cy, Bobby\n")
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


def winners(crib):
    return [game["winner"] for game in reversed(games(crib))]


def test_undo_parts_two_players_whom_a_rename_merged(crib, home):
    for words in ("Dan 121 Ann 1", "Don 121 Ann 2", "dan 121 Ann 3", "Dan 121 Ann 4"):
        crib(f"add {words}")
    before, way_back = files(home), crib("delete 1 --yes --json").json["undo"]
    assert "crib rename --undo" in crib("rename Dan Don").out
    assert crib("rename --undo --json").json == {"old": "Don", "new": "Dan", "games": 2}
    pasted(crib, way_back)
    assert files(home) == before
    assert "no rename to take back" in crib("rename --undo").err


@pytest.mark.parametrize("seed", range(5))
def test_any_renames_are_taken_back_latest_first(crib, home, seed):
    chance, names = Random(seed), ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
    for _ in range(3):
        crib("add {} beat {}".format(*chance.sample(names[:4], 2)))
    crib("game", stdin=BEST_OF_3)
    earlier = []
    while len(earlier) < 4:
        before = files(home)
        if crib("rename {} {}".format(*chance.sample(names, 2))).status == 0:
            earlier.append(before)
    for before in reversed(earlier):
        assert files(home) != before
        crib("rename --undo")
        assert files(home) == before


def test_undo_reaches_rows_that_followed_the_rename_but_not_games_with_the_new_name(crib):
    add(crib, "Date,Dan,Ann / 2025-03-04,121,1")
    crib("rename Dan Don")
    crib("add Don 121 Ann 2 --date 2025-03-05")
    add(crib, "Date,Dan,Ann / 2025-03-04,121,1 / 2025-03-06,121,3")
    assert winners(crib) == ["Don"] * 3
    crib("rename --undo")
    assert winners(crib) == ["Dan", "Don", "Dan"]


@pytest.mark.parametrize("number", [1, 3])
def test_undo_reaches_both_parts_of_a_match_that_was_split_since(crib, number):
    crib("game", stdin=BEST_OF_3)
    crib("rename Ann Anna")
    gone = crib(f"delete {number} --yes --json").json["deleted"]
    crib("rename --undo")
    assert (sorted(winners(crib)), "Anna" in Path(gone).read_text()) == (["Ann", "Bob"], False)


@pytest.mark.parametrize("words", ["", "Ann", "Ann Bob --undo"])
def test_a_rename_needs_two_names_or_else_undo_alone(crib, words):
    crib("add Ann beat Cy")
    assert (crib(f"rename {words}").status, winners(crib)) == (2, ["Ann"])
