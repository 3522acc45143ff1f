from itertools import product
from random import Random
from statistics import fmean

import pytest
from independent import scorer

from crib_counter import parse_cards
from crib_counter.cards import PACK
from crib_counter.coach.starters import starters_that_help
from crib_counter.scoring.ranks import rank_points


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        ("5 5 j q k 2 my crib", "--dealer"),
        ("My own crib: 5 5 j q k 2", "--dealer"),
        ("5 5 j q k 2, it's my crib", "--dealer"),
        ("5 5 j q k 2 as dealer", "--dealer"),
        ("5 5 j q k 2 our box", "--dealer"),
        ("5 5 j q k 2 their crib", "--pone"),
        ("5 5 j q k 2 to HIS crib", "--pone"),
        ("5 5 j q k 2 (her crib)", "--pone"),
        ("5 5 j q k 2 not my crib", "--pone"),
        ("5 5 j q k 2 my opponent's crib", "--pone"),
    ],
)
def test_whose_crib_it_is_can_be_said_in_words(crib, words, flag):
    assert crib("discard --json", *words.split()).json == crib(f"discard 55jqk2 {flag} --json").json


@pytest.mark.parametrize("words", ["my crib --pone", "my crib their crib", "crib", "dealers crib"])
def test_a_crib_that_could_be_either_players_is_refused(crib, words):
    run = crib(f"discard 55jqk2 {words}")
    assert run.status == 2
    assert "Whose crib" in run.err


@pytest.mark.parametrize(
    ("dealt", "reason"),
    [
        ("555J44 --dealer", "14 points already, and 16 of the 46 starters"),
        ("555J44 --dealer", "4 4 sends a pair to your own crib"),
        ("A2678K --pone", "a safer throw would cost more than it saves"),
        ("5555JJ --pone", "J J sends a pair to their crib"),
    ],
)
def test_the_best_throw_has_a_reason(crib, dealt, reason):
    assert reason in crib(f"discard {dealt} --json").json["reason"]
    assert reason in crib(f"discard {dealt}").out


def test_the_starters_that_help_are_those_that_add_points_by_rank():
    chance = Random(3)
    for _ in range(20):
        dealt = tuple(chance.sample(PACK, 6))
        keep = " ".join(str(card)[0] for card in dealt[:4])
        totals = {cut: _by_rank(f"{keep} {str(cut)[0]}") for cut in PACK if cut not in dealt}
        helped = sum(total > _by_rank(keep) for total in totals.values())
        assert starters_that_help(dealt[:4], dealt) == helped


def _by_rank(cards):
    return rank_points(tuple(sorted(card.rank for card in parse_cards(cards))))


@pytest.mark.parametrize("hand", ["5 5 5 J", "5H 5C 5S J", "5 5 5 JD", "J J 5 5", "2H 4H 6 J"])
@pytest.mark.slow
def test_with_suits_missing_each_starter_is_shown_with_every_score_it_could_bring(crib, hand):
    choices = [[card[0] + suit for suit in card[1:] or "CDHS"] for card in hand.split()]
    hands = [h for h in product(*choices) if len(set(h)) == 4 and len({c[1] for c in h}) > 1]
    outcomes = [(c[0], scorer.total(list(h), c)) for h in hands for c in scorer.PACK if c not in h]
    cuts = crib(f"count {hand} --json").json["cuts"]
    assert {(row["rank"], row["total"]): row["chance"] for row in cuts["rows"]} == {
        each: round(outcomes.count(each) / len(outcomes), 6) for each in set(outcomes)
    }
    assert cuts["mean"] == round(fmean(total for _, total in outcomes), 4)
    assert sum(row["ways"] for row in cuts["rows"]) == 48
    assert all(abs(row["ways"] - 48 * row["chance"]) < 0.501 for row in cuts["rows"])
    assert {type(row["ways"]) for row in cuts["rows"]} == {int}
