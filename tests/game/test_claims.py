from pathlib import Path

import pytest
from helpers import WHOLE_PLAY, Sitting

from crib_counter.record.contents import write_record

FRIENDLY, STRICT, MUGGINS = {}, {"strict": True}, {"muggins": True}


@pytest.mark.parametrize(
    ("rules", "claimed", "scores"),
    [
        (FRIENDLY, 6, [0, 8]),
        (FRIENDLY, 10, [0, 8]),
        (STRICT, 6, [0, 6]),
        (STRICT, 10, [2, 8]),
        (STRICT, 8, [0, 8]),
        (MUGGINS, 6, [2, 6]),
        (MUGGINS, 19, [8, 0]),
        (MUGGINS, 10, [0, 8]),
        (STRICT | MUGGINS, 6, [2, 6]),
    ],
)
def test_a_claim_on_a_hand_of_eight(rules, claimed, scores):
    assert Sitting("cut QH", f"hand 2H 3S KD KC claim {claimed}", **rules).scores == scores


def test_what_comes_with_no_claim_is_pegged_at_its_true_score():
    assert Sitting("cut JH", "7 8", "hand 7 2 3 K", **MUGGINS).scores == [4, 4]


def test_a_claim_in_the_play_covers_the_go_typed_with_it():
    assert Sitting("4 6 5 claim 2", **MUGGINS).scores == [3, 2]
    assert Sitting("K Q 9 go go claim 1", **STRICT).scores == [0, 1]
    assert Sitting("K Q 9 claim 0 8", **STRICT).scores == [0, 1]


def test_a_claim_that_missing_suits_could_make_right_is_pegged_as_claimed():
    assert Sitting("cut 5", "hand 555j claim 29", **STRICT).scores == [0, 29]


def test_a_false_claim_of_game_costs_fifteen_more():
    table = Sitting("set bob 110", "cut QH", "hand 23kk claim 12", **STRICT)
    assert (table.scores, table.state.winner) == ([3, 103], None)


def test_an_overclaim_that_wins_anyway_costs_nothing():
    assert Sitting("set bob 115", "cut QH", "hand 23kk claim 12", **STRICT).scores == [0, 121]


def test_muggins_can_win_the_game():
    assert Sitting("set ann 119", "cut QH", "hand 23kk claim 6", **MUGGINS).scores == [121, 6]


def test_among_three_the_next_player_takes_muggins():
    table = Sitting("cut QH", "hand 23kk claim 6", names=("Ann", "Bob", "Cy"), **MUGGINS)
    assert table.scores == [0, 6, 2]


def test_the_claim_and_the_true_count_are_both_recorded():
    record = write_record(Sitting(*WHOLE_PLAY, "b6", **MUGGINS).saved[-1])
    assert "hand 6 => Bob +6, Ann +2 | held 2H KD 3S KC, true count 8\n" in record


def test_muggins_takes_no_more_than_the_holes_that_could_have_been_pegged():
    table = Sitting("set bob 115", "set ann 116", "cut 5", "hand 5 5 5 K claim 4", **MUGGINS)
    assert (table.scores, table.state.winner) == ([118, 119], None)
    assert Sitting("set bob 118", "4 6 5 claim 2", **MUGGINS).scores == [1, 120]


def test_a_saved_result_stands_though_muggins_would_now_take_less(crib):
    record = "players: Ann, Bob\nrules: muggins\nset bob 115\nset ann 116\ncut 5\n"
    Path("old.crib").write_text(f"{record}hand 5 5 5 K claim 4 => Bob +4, Ann +16")
    assert crib("replay old.crib --json").json["winner"] == "Ann"
