"""Advice by the board: throws and lays that are ranked by the chance of winning."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crib_counter import parse_cards, score_play
from crib_counter.cards import PACK
from crib_counter.coach.chances import dealer_wins, read_score
from crib_counter.coach.discards import rank_throws
from crib_counter.coach.lays import rank_lays
from crib_counter.errors import CribError
from tools import endgames, reference


def lays(crib, command):
    run = crib(f"peg {command} --json")
    assert run.status == 0, run
    return run.json["advice"]


def wins(crib, command):
    return {each["card"]: each["wins"] for each in lays(crib, command)}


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


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("discard 449jqq --pone --score 121-96", "you on 121"),
        ("discard 449jqq --pone --score 3-500", "the opponent on 500"),
        ("discard 449jqq --pone --score 10396", "isn't two scores"),
        ("discard 449jqq --pone --score=-3-96", "isn't two scores"),
        ("discard 449jqq --pone --score ''", "isn't two scores"),
        ("peg j --holding 567t --score 116-121", "Pone on 121"),
        ("peg k q 5 --holding 789 --score 121-9", "Dealer on 121"),
        ("peg 7 8 --holding 56q --score 50-1", "Dealer has pegged 2 in this deal"),
    ],
)
def test_a_score_that_cannot_be_is_refused(crib, command, cause):
    run = crib(command)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.slow
def test_without_the_score_there_is_no_word_of_winning(crib):
    assert "wins" not in crib("discard 449jqq --pone --json").out
    assert "wins" not in crib("peg j --holding 567t --json").out


@pytest.mark.slow
def test_the_board_changes_the_throw_and_says_what_that_costs(crib):
    plain = crib("discard 449jqq --pone --json").json["options"]
    found = crib("discard 449jqq --pone --score 103-96 --json").json
    chances = [each.pop("wins") for each in found["options"]]
    assert chances[0] == max(chances)
    assert sorted(found["options"], key=str) == sorted(plain, key=str)
    assert (found["options"][0]["throw"], plain[0]["throw"]) == (["9", "Q"], ["9", "J"])
    assert "You need 18 and the opponent needs 25; you count first." in found["reason"]
    assert "For points, throwing 9 J is better by 0.25, but it wins 46%" in found["reason"]
    assert "aren't counted" not in " ".join(found["notes"])


@pytest.mark.slow
def test_pone_keeps_a_sure_count(crib):
    found = crib("discard 5 5 j q 2 3 --pone --score 113-116 --json").json
    assert found["options"][0]["min"] >= 8


@pytest.mark.slow
@pytest.mark.parametrize("score", ["85-114", "110-120"])
def test_where_the_chances_are_level_the_most_points_come_first(crib, score):
    found = crib(f"discard 45566k their crib --score {score} --json").json
    assert (found["options"][0]["throw"], found["options"][0]["behind"]) == (["6", "K"], 0)
    assert ("A skunk is at stake: you need 6" in found["reason"]) == (score == "85-114")


@pytest.mark.slow
def test_a_star_marks_the_dealer(crib):
    mine = crib("discard 449jqq my crib --score 114-108 --json")
    for score in ("114*-108", "*114-108", "114* 108"):
        assert crib("discard 449jqq --json --score", score) == mine
    assert not crib("discard 449jqq --json --score 114-108*").json["dealer"]
    assert crib("discard 449jqq my crib --score 114-108*").status == 2
    assert crib("peg j --holding 567t --score 116-108*").status == 2
    assert crib("peg j --holding 567t --score 116*-108").status == 0


@pytest.mark.parametrize("scores", ["96 77", "96-77", "96* 77", "77-96*"])
def test_odds_takes_two_scores_with_the_dealer_s_first(crib, scores):
    assert crib(f"odds {scores}") == crib("odds --dealer 96 --pone 77")


def test_five_throws_are_shown_unless_all_are_asked_for(crib):
    few, every = (crib(f"discard a2678k --pone {flag}").out for flag in ("", "--all"))
    assert len(every.splitlines()) - len(few.splitlines()) == 15 - 5
    assert len(crib("discard a2678k --pone --json").json["options"]) == 15


@pytest.mark.slow
def test_a_game_that_is_lost_anyway_is_played_for_points_and_called_a_tie(crib):
    found = crib("discard a2578k --pone --score 30-120 --json").json
    assert {each["wins"] for each in found["options"]} == {0}
    assert found["options"][0]["behind"] == 0
    assert "any of 14 other choices would win about as often" in found["reason"].lower()


@pytest.mark.slow
def test_his_heels_come_before_the_play():
    # The dealer pegs at least 1, and so only a jack can take them out before pone's first points.
    on_119, on_118 = (rank_throws(parse_cards("2345KK"), False, True, (120, n)) for n in (119, 118))
    assert on_118[0].wins - on_119[0].wins > 4 / 46


@pytest.mark.slow
def test_a_card_that_pegs_out_comes_first_and_is_certain(crib):
    best = lays(crib, "k --holding '5 6 7 k' --score 119-60")[0]
    assert (best["wins"], best["points"]) == (1, 2)
    assert "which wins the game" in best["reason"]
    assert "100%" in crib("peg k --holding '5 6 7 k' --score 119-60").out


def test_the_show_is_counted_in_its_order(crib):
    # Pone has laid K 5 2 A, which counts 6 with a 5. The dealer can peg 3 or 1, and counts 6.
    position = "k q 5 go 2 a --holding 78k --seen '9 9 5' --score"
    assert wins(crib, f"{position} 118-115") == {"8": 1, "7": 1, "K": 0}
    assert set(wins(crib, f"{position} 117-115").values()) == {0}
    assert set(wins(crib, f"{position} 114-114").values()) == {1}


def test_a_game_that_outlasts_the_deal_takes_its_chance_from_the_table(crib):
    # Pone ends on 56 and deals next. The dealer ends on 59, plus a crib of at least 2.
    chance = wins(crib, "k q 5 go 2 a --holding 78k --seen '9 9 5' --score 50-50")["7"]
    assert 1 - dealer_wins(56, 62) < chance < 1 - dealer_wins(56, 68)


@pytest.mark.parametrize(
    ("play", "starter", "chance"),
    [
        ("kh qs 5h go 2h ac", "5d", 1),
        ("kh qs 5h go 2h ah", "5d", 0),
        ("jd qs 5h go 2h ac", "5d", 0),
        ("jh qs 5h go 2h ac", "5d", 1),
        ("j q 5 go 2 a", "5", 0.75),
    ],
)
def test_a_flush_or_nobs_would_take_pone_out(crib, play, starter, chance):
    found = wins(crib, f"{play} --holding 78k --seen '9 9 {starter}' --score 114-114")
    assert found["7"] == chance


@pytest.mark.slow
def test_the_last_card_seen_is_the_starter_and_the_answer_says_so(crib):
    assert "The starter is the 3." in crib("peg j --holding 567t --seen 23 --score 116-108").out
    assert "starter may be any card" in crib("peg j --holding 567t --score 116-108").out
    assert "not for the board" not in crib("peg j --holding 567t --score 116-108").out


@pytest.mark.slow
def test_a_lost_game_has_no_negative_chance(crib):
    found = wins(crib, "9 --holding 'TH 2D TD 3D' --score 1-108")
    assert set(map(str, found.values())) == {"0.0"}


def test_with_no_card_that_fits_the_advice_is_still_go(crib):
    assert "Say go" in crib("peg k q 5 --holding 789 --score 100-100").out


@pytest.mark.slow
def test_a_point_more_never_hurts_and_the_best_comes_first():
    chance = Random(4)
    for _ in range(15):
        if position := endgames.any_lay(chance):
            *cards, (ours, theirs) = position
            less, now = (rank_lays(*cards, (hole, theirs)) for hole in (ours - 1, ours))
            chances = [round(each.wins, 3) for each in now]
            assert chances[0] >= max(chances) - 0.0051
            assert 0 <= round(less[0].wins, 3) <= max(chances) <= 1


def test_the_simulation_pegs_as_the_scorer_does():
    chance = Random(5)
    for _ in range(100):
        ranks = [card.rank for card in chance.sample(PACK[:28], 4)]
        laid = score_play(" ".join(map(str, ranks)).replace("1", "A")).plays[-1]
        assert reference.pegs_for(tuple(ranks)) == laid.points


@pytest.mark.slow
def test_the_chances_are_close_to_the_simulation_s():
    chance, six = Random(6), parse_cards("4H 4C 9S JD QD QC")
    simulated = reference.throw_chances(six, False, (103, 96), 1500, chance)
    for option in rank_throws(six, False, True, (103, 96)):
        assert option.wins == pytest.approx(simulated[option.throw], abs=0.05)
    position = score_play("JH").play, parse_cards("5C 6D 7S TS"), parse_cards("2C 3D 8H")
    simulated = reference.lay_chances(*position, (116, 108), 1500, chance)
    best = rank_lays(*position, (116, 108))[0]
    assert best.card.rank == max(simulated, key=simulated.get)
    assert best.wins == pytest.approx(simulated[best.card.rank], abs=0.05)
