"""What each starter would bring to a hand."""

from itertools import product
from random import Random
from statistics import fmean

import pytest
from independent import scorer

from crib_counter import parse_cards
from crib_counter.cards import PACK
from crib_counter.coach.starters import starters_that_help
from crib_counter.scoring.ranks import rank_points


@pytest.mark.parametrize(("hand", "flag"), [("5H 5C 5S JD", ""), ("2H 4H 6H JH", "--crib")])
def test_four_cards_show_what_each_starter_would_bring(crib, hand, flag):
    cuts = crib(f"count {hand} {flag} --json").json["cuts"]
    others = [card for card in scorer.PACK if card not in hand]
    totals = {cut: scorer.total(hand.split(), cut, bool(flag)) for cut in others}
    assert {cut: row["total"] for row in cuts["rows"] for cut in row["cards"]} == totals
    assert cuts["mean"] == round(fmean(totals.values()), 4)
    assert (cuts["min"], cuts["max"]) == (min(totals.values()), max(totals.values()))
    assert sum(row["chance"] for row in cuts["rows"]) == pytest.approx(1, abs=1e-4)


def test_four_cards_without_suits_keep_the_chance_of_nobs_and_a_flush_that_is_said(crib):
    assert crib("count 555J --json").json["cuts"]["max"] == 29
    said, suited = (crib(f"count {cards} --json").json for cards in ("2468 flush", "2h4h6h8h"))
    assert (said["total"], said["cuts"]["mean"]) == (4, suited["cuts"]["mean"])


def test_a_notable_hand_says_how_rare_it_is(crib):
    assert "1 in 3,248,700" in crib("count 555J5 nobs").out
    assert "1 in" not in crib("count 23kkq").out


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
