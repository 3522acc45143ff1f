"""What each throw is worth in points."""

from itertools import combinations
from statistics import fmean

import pytest
from independent import scorer

from crib_counter import hand_total, parse_cards
from crib_counter.cards import PACK
from crib_counter.coach.crib_values import opponent_habits
from crib_counter.coach.throw_options import rank_throws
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


@pytest.mark.slow
def test_best_reply_covers_every_deal_of_ranks():
    assert len(rank_deals()) == 18_395
    assert sum(ways for ways, _ in rank_deals()) == 20_358_520
