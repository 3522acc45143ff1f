"""The chance of winning."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from helpers import Sitting, text
from hypothesis import given, settings
from hypothesis import strategies as st

from crib_counter.coach.chances import dealer_wins, percent, present_chance_lines, read_score
from crib_counter.errors import CribError
from tools.chances import COACH, GAME, chances_csv, forecasts, simulate, work_back
from tools.players import DEALER, PONE, by_rule, two_ahead


def test_the_first_dealer_wins_a_little_more_often():
    assert 0.55 <= dealer_wins(0, 0) <= 0.57


def test_a_point_more_never_hurts():
    for other in range(121):
        assert all(a <= b for a, b in pairwise(dealer_wins(own, other) for own in range(121)))
        assert all(a >= b for a, b in pairwise(dealer_wins(other, own) for own in range(121)))


def test_pone_counts_first_but_the_dealer_always_pegs():
    assert dealer_wins(113, 113) < 0.45
    assert dealer_wins(120, 110) > 0.99
    assert dealer_wins(120, 120) > 0.5


def test_working_back_gives_a_known_answer():
    # Each deal gives one point, to either player, or one to pone and then one to the dealer.
    wins = work_back([((DEALER, 1),), ((PONE, 1),), ((PONE, 1), (DEALER, 1))], game=2)
    assert wins[1, 1] == pytest.approx(1 / 3)
    assert wins[1, 2] == pytest.approx(2 / 3 + 1 / 3 * (1 - 1 / 3))


@pytest.mark.slow
def test_the_chances_come_true_in_fresh_games():
    outcomes = simulate(150, seed=1, player=by_rule(two_ahead))
    cases = [each for game in forecasts(outcomes, 1000, Random(1), dealer_wins) for each in game]
    for quarter in range(4):
        said, won = zip(*(case for case in cases if int(case[0] * 4) == quarter), strict=True)
        assert fmean(won) == pytest.approx(fmean(said), abs=0.05)


def test_the_table_is_written_as_it_is_read():
    holes = range(GAME)
    wins = {(GAME - a, GAME - b): dealer_wins(a, b) for a in holes for b in holes}
    assert chances_csv(wins) == (COACH / "chances.csv").read_text("utf-8")


def said(*lines, **rules):
    return text(present_chance_lines(Sitting(*lines, **rules).state))


def test_the_table_has_the_chance_as_the_present_deal_started():
    bob = dealer_wins(8, 20)
    assert said("hand 8", "hand 12", "crib 8", "cut J").splitlines() == [
        "At the start of deal 2, Bob's crib:",
        f"  Ann {percent(1 - bob)} (on 20), Bob {percent(bob)} (on 8)",
    ]


def test_a_game_taken_up_part_way_starts_from_the_pegs_as_set():
    assert f"Ann {percent(dealer_wins(95, 102))} (on 95)" in said("set ann 95", "set bob 102")


def test_where_points_hide_the_deals_either_player_may_be_dealer():
    lines = said("ann 25", "bob 28", "ann 24").splitlines()
    assert lines[::2] == ["If Ann deals now:", "If Bob deals now:"]
    assert f"Bob {percent(dealer_wins(28, 49))} (on 28)" in lines[3]


@pytest.mark.parametrize("rules", [{"names": ("Ann", "Bob", "Cy")}, {"target": 61}])
def test_other_games_have_no_chance(rules):
    assert "only for two players, six cards, to 121" in said(**rules)


@pytest.mark.parametrize(
    "typed",
    ["103-96", "103 96", "103 to 96", "103:96", " 103 - 96 ", "103\u201396", "103/96", "103 V 96"],
)
def test_a_score_is_read_as_people_type_it(typed):
    assert read_score(typed) == (103, 96)


@settings(max_examples=50)
@given(st.text("0123456789 -:.toal²٣", max_size=9))
def test_any_text_is_two_whole_scores_or_is_refused(typed):
    try:
        score = read_score(typed)
    except CribError as error:
        assert "--score 103-96" in str(error)
    else:
        assert [type(hole) for hole in score] == [int, int]
        assert all(str(hole) in typed.replace("²", "2") for hole in score)
