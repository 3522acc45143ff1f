"""Advice by the board: throws and lays that are ranked by the chance of winning."""

from random import Random

import pytest

from crib_counter import parse_cards, score_play
from crib_counter.cards import PACK
from crib_counter.coach.chances import dealer_wins
from crib_counter.coach.lay_options import rank_lays
from crib_counter.coach.throw_options import rank_throws
from tools import endgames, reference


def lays(crib, command):
    run = crib(f"peg {command} --json")
    assert run.status == 0, run
    return run.json["advice"]


def game_chance(option):
    return next(iter(option.chances.values()))


def wins(crib, command):
    return {each["card"]: each["wins"] for each in lays(crib, command)}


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
    assert not any(each.pop("sure") for each in found["options"])
    assert sorted(found["options"], key=str) == sorted(plain, key=str)
    assert (found["options"][0]["throw"], plain[0]["throw"]) == (["9", "Q"], ["9", "J"])
    assert found["reason"] == (
        "Your chance of winning is 49%, against 46% for throwing 9 J. The crib matters most: this "
        "throw gives theirs 0.9 less. You need 18 and the opponent needs 25. For points, throwing "
        "9 J is better by 0.25."
    )
    assert "aren't counted" not in " ".join(found["notes"])


@pytest.mark.slow
def test_pone_keeps_a_sure_count(crib):
    found = crib("discard 5 5 j q 2 3 --pone --score 113-116 --json").json
    assert found["options"][0]["min"] >= 8


@pytest.mark.slow
def test_a_star_marks_the_dealer(crib):
    mine = crib("discard 449jqq my crib --score 114-108 --json")
    for score in ("114*-108", "*114-108", "114* 108"):
        assert crib("discard 449jqq --json --score", score) == mine
    assert not crib("discard 449jqq --json --score 114-108*").json["dealer"]
    assert crib("discard 449jqq my crib --score 114-108*").status == 2
    assert crib("peg j --holding 567t --score 116-108*").status == 2
    assert crib("peg j --holding 567t --score 116*-108").status == 0


@pytest.mark.slow
def test_his_heels_come_before_the_play():
    # The dealer pegs at least 1, and so only a jack can take them out before pone's first points.
    on_119, on_118 = (rank_throws(parse_cards("2345KK"), False, True, (120, n)) for n in (119, 118))
    assert game_chance(on_118[0]) - game_chance(on_119[0]) > 4 / 46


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
            chances = [round(game_chance(each), 3) for each in now]
            assert chances[0] >= max(chances) - 0.0051
            assert 0 <= round(game_chance(less[0]), 3) <= max(chances) <= 1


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
        assert game_chance(option) == pytest.approx(simulated[option.throw], abs=0.05)
    position = score_play("JH").play, parse_cards("5C 6D 7S TS"), parse_cards("2C 3D 8H")
    simulated = reference.lay_chances(*position, (116, 108), 1500, chance)
    best = rank_lays(*position, (116, 108))[0]
    assert best.card.rank == max(simulated, key=simulated.get)
    assert game_chance(best) == pytest.approx(simulated[best.card.rank], abs=0.05)
