"""Deleting a game, of a match too."""

from pathlib import Path

import pytest
from books import MATCH, files, games, keep

from crib_counter.record.file import holding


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
def test_deleting_one_game_of_a_match_leaves_the_others_as_they_were(crib, home, number):
    def told():
        return [(game["date"], game["sides"], game["dealer"]) for game in games(crib)]

    keep(home, "club.crib", MATCH)
    before = told()
    gone = Path(crib(f"delete {number} --yes --json").json["deleted"])
    assert told() == before[: number - 1] + before[number:]
    crib("delete --undo", gone.name)
    assert told() == before
    assert b"".join(files(home).values()).count(b"# the ") == 2


def test_delete_takes_a_damaged_record_but_no_other_file_and_no_game_in_play(crib, home):
    Path("notes.txt").write_text("milk")
    assert (crib("delete notes.txt --yes").status, Path("notes.txt").exists()) == (2, True)
    path = keep(home, "bad.crib", "players: Ann, Bob\nKX")
    with holding(path):
        assert "open in another" in crib("delete bad --yes").err
    assert (crib("delete bad --yes").status, path.exists()) == (0, False)
