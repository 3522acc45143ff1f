"""A false claim of game costs 15 holes, even when the opponent's award wins (ACC rule 8.4)."""

from pathlib import Path

import pytest
from helpers import Sitting

from crib_counter.game.results import skunk

FALSE_CLAIM = ("cut qh", "hand 2h 4s 7d 9c claim 20")  # worth 2


@pytest.mark.parametrize(
    ("ann", "scores", "winner"),
    [(117, [121, 88], 0), (103, [121, 88], 0), (102, [120, 88], None), (50, [68, 88], None)],
)
def test_the_setback_is_taken_whether_or_not_the_award_wins(ann, scores, winner):
    table = Sitting("set bob 101", f"set ann {ann}", *FALSE_CLAIM, strict=True)
    assert (table.scores, table.state.winner) == (scores, winner)
    assert skunk(table.state, 1) == (winner is not None)


def test_it_is_taken_in_the_play_and_among_partners():
    names = ("Ann", "Bob", "Cy", "Di")
    table = Sitting("set bob 119", "set ann 120", "cut 2", "7 claim 2", names=names, strict=True)
    assert table.scores == [121, 104]


def test_the_game_reopens_as_it_ended_and_one_saved_without_the_setback_stands(crib):
    lines = "\n".join(("set bob 101", "set ann 117", *FALSE_CLAIM))
    ended = crib("game Ann Bob --strict --save new.crib --json", stdin=lines).json
    assert crib("replay new.crib --json").json == ended
    Path("old.crib").write_text(f"players: Ann, Bob\nrules: strict\n{lines} => Bob +2, Ann +18")
    assert [side["score"] for side in crib("replay old.crib --json").json["sides"]] == [121, 103]
