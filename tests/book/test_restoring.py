"""What has left the book comes back to where it was, and counts once."""

from itertools import permutations

import pytest
from books import BEST_OF_3, SHEET, add, files, games, keep, pasted, results


def test_a_record_that_is_not_utf_8_is_kept_before_it_is_rewritten(crib, home):
    original = "players: Ann, Bob\n# Привет\na8\n".encode("cp1251")
    home.mkdir()
    (home / "old.crib").write_bytes(original)
    assert "delete --undo old-original.crib" in "".join(crib("resume old", stdin="b2")[1:])
    crib("rename Bob Rob")
    assert files(home / "deleted") == {"old-original.crib": original}
    crib("delete --undo old-original")
    assert files(home) == {"old.crib": original}


@pytest.mark.parametrize("deleting", [(1,), (2,), (3,), (3, 2), (2, 1), (1, 2), (2, 2, 1)])
def test_deleted_games_go_back_into_their_match_in_any_order(crib, home, deleting):
    crib("game", stdin=BEST_OF_3)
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


@pytest.mark.parametrize("ending", ["original", "replaced", "game-1", "game-2", "original-2"])
@pytest.mark.parametrize("order", ["", "# Order: 1798589781464872719\n"])
def test_a_user_s_own_file_comes_back_as_it_was_whatever_its_name(crib, home, ending, order):
    keep(home, "friday.crib", f"players: Ann, Bob\n{order}a8")
    keep(home, f"friday-{ending}.crib", f"players: Ann, Bob\n{order}b5\nset b 121")
    before = files(home)
    for name in (f"friday-{ending}", "friday"):
        pasted(crib, crib(f"delete {name} --yes --json").json["undo"])
        assert files(home) == before
    assert not list(home.glob("deleted/*friday*")) + list(home.glob("deleted/.friday*"))


def test_a_game_finds_its_match_under_another_name(crib, home):
    crib("game", stdin=BEST_OF_3)
    way_back = crib("delete 2 --yes --json").json["undo"]
    next(home.glob("*.crib")).rename(home / "final.crib")
    assert "back in its match, final.crib" in pasted(crib, way_back).out


@pytest.mark.parametrize("name", ["results.csv", "copy.csv"])
@pytest.mark.parametrize("first", ["sheet", "typed", "table"])
def test_a_game_that_a_sheet_added_again_comes_back_once(crib, first, name):
    sheet = "Date,Ann,Bob / 2025-03-04,121,98"
    if first == "sheet":
        add(crib, sheet)
    elif first == "typed":
        crib("add Ann 121 Bob 98 --date 2025-03-04")
    else:
        crib("game", stdin="date: 2025-03-04\nplayers: Ann, Bob\nset b 98\nset a 121")
    ways_back = []
    for _ in range(2):
        ways_back.append(crib("delete 1 --yes --json").json["undo"])
        assert "brings back" in add(crib, sheet, name=name).out
    for way_back in ways_back:
        assert "already" in pasted(crib, way_back).out
    assert len(games(crib)) == 1
    crib("delete 1 --yes")
    pasted(crib, ways_back[0])
    pasted(crib, ways_back[1])
    assert len(games(crib)) == 1


@pytest.mark.parametrize("again", [False, True])
@pytest.mark.parametrize("deleted", [1, 2])
def test_two_equal_games_are_two_after_any_way_back(crib, deleted, again):
    sheet = "Winner,Loser / Ann,Bob / Ann,Bob"
    add(crib, sheet)
    ways_back = [crib("delete 1 --yes --json").json["undo"] for _ in range(deleted)]
    if again:
        add(crib, sheet)
    for way_back in ways_back:
        assert pasted(crib, way_back).status == 0
    assert len(games(crib)) == 2


def test_an_undone_import_that_was_made_again_comes_back_once(crib):
    add(crib, SHEET)
    way_back = crib("add --undo --json").json["undo"]
    add(crib, SHEET.rpartition(" / ")[0])
    assert "Brought back 1 game. The book has the other 2" in pasted(crib, way_back).out
    assert len(games(crib)) == 3


def test_a_game_that_a_sheet_may_have_added_again_is_asked_about(crib):
    crib("add Ann 121 Bob 98 --date 2025-03-04")
    way_back = crib("delete 1 --yes --json").json["undo"]
    add(crib, "Date,Winner,Loser / 2025-03-04,Ann,Bob")
    run = pasted(crib, way_back)
    assert (run.status, "--yes" in run.err, len(games(crib))) == (2, True, 1)
    assert (pasted(crib, f"{way_back} --yes").status, len(games(crib))) == (0, 2)
