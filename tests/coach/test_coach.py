from itertools import combinations
from statistics import fmean

import pytest
from helpers import cases
from independent import scorer

from crib_counter import hand_total, parse_cards
from crib_counter.cards import PACK
from crib_counter.coach.crib_values import opponent_habits
from crib_counter.coach.discards import rank_throws
from tools.best_reply import rank_deals


def test_the_known_answer_against_a_random_opponent(crib):
    options = crib("discard 5H 5C 5S JD 4C 4D --dealer --opponent random --json").json["options"]
    best = options[0]
    assert (best["throw"], best["keep"]) == (["4C", "4D"], ["5H", "5C", "5S", "JD"])
    assert (round(best["hand"], 3), round(best["crib"], 3)) == (16.630, 5.759)
    assert (best["min"], best["max"], best["behind"]) == (14, 29, 0)
    nets = [option["net"] for option in options]
    assert len(nets) == 15
    assert nets == sorted(nets, reverse=True)


@pytest.mark.parametrize(("dealer", "skilled"), [(True, False), (True, True), (False, True)])
@pytest.mark.slow
def test_throws_are_valued_as_by_trying_every_card(dealer, skilled):
    cards = parse_cards("JH 5H 9H 2H KH JS")
    rest, habits = [card for card in PACK if card not in cards], opponent_habits(dealer, skilled)
    for option in rank_throws(cards, dealer, skilled)[::4]:
        hands = [scorer.total(list(map(str, option.keep)), str(cut)) for cut in rest]
        assert (option.hand, option.least, option.most) == (fmean(hands), min(hands), max(hands))
        theirs = list(combinations(rest, 2))
        cribs = [
            fmean(hand_total(option.throw + two, cut, True) for cut in rest if cut not in two)
            for two in theirs
        ]
        crib = fmean(cribs, [habits[a.rank, b.rank] for a, b in theirs])
        assert option.crib == pytest.approx(crib)
        assert option.net == pytest.approx(option.hand + crib * (1 if dealer else -1))


def test_without_suits_it_says_what_it_assumes_and_like_throws_are_valued_alike(crib):
    report = crib("discard 555J44 --pone --json").json
    assert "no flush" in report["notes"][1]
    assert "Pegging" in report["notes"][2]
    assert len({o["net"] for o in report["options"] if o["throw"] == ["5", "4"]}) == 1
    assert crib("discard 555J44 --pone").out.count("\n5 4 ") == 1


@pytest.mark.parametrize(
    "arguments",
    ["A2345 --pone", "A23456", "A23456 --pone --dealer", "555j4 cut 4 --pone", "55555J --pone"],
)
def test_discard_needs_six_cards_and_whose_crib_it_is(crib, arguments):
    assert crib(f"discard {arguments}").status == 2


@pytest.mark.slow
def test_best_reply_covers_every_deal_of_ranks():
    assert len(rank_deals()) == 18_395
    assert sum(ways for ways, _ in rank_deals()) == 20_358_520


@pytest.mark.slow
def test_a_skilled_opponent_feeds_their_own_crib_and_starves_yours(crib):
    tables = crib("odds --throws --json").json
    assert len(tables["own"]) == len(tables["opponent"]) == 91
    assert list(tables["own"])[:2] == ["A A", "A 2"]
    assert all(tables["opponent"][throw] > mean for throw, mean in tables["own"].items())
    assert max(tables["own"], key=tables["own"].get) == "5 5"


@pytest.mark.parametrize(("flag", "column", "mean"), [("", 1, 4.769), ("--crib", 2, 4.735)])
def test_odds_are_the_published_counts(crib, flag, column, mean):
    report = crib(f"odds {flag} --json").json
    assert report["counts"] == {row[0]: int(row[column]) for row in cases("score_counts.csv", ",")}
    assert round(report["mean"], 3) == mean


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
