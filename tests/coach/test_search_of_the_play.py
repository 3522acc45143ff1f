"""The search of the play, beside the scorer and a plain search."""

from random import Random

import pytest

from crib_counter.cards import PACK, RANKS, Card
from crib_counter.coach.holdings import piles_of
from crib_counter.coach.search import NO_PILE, best_reply, careful, lay_on
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import fits, score_card
from tools import strength
from tools.players import by_rule, hand_of, play_out


def nets(pile, held, hands):
    return best_reply(pile, held, hands, lambda pegging, hand: sum(pegging))


@pytest.mark.slow
def test_the_kernel_scores_every_next_card_as_the_scorer_does():
    chance, longest = Random(1), 0
    for _ in range(500):
        pack = chance.sample(PACK[: chance.choice((12, 28, 28, 52))], 8)  # low cards make long runs
        cards, pile = (), NO_PILE
        for card in pack:
            count = sum(each.value for each in cards)
            for other in map(Card, RANKS):
                if [each.rank for each in cards].count(other.rank) < 4:
                    items = score_card((*cards, other)) if fits(other, count) else None
                    laid = lay_on(pile, other.rank)
                    assert (laid and laid.points) == (items if items is None else points_of(items))
                    longest = max([longest, *(i.points for i in items or () if i.kind == "run")])
            if count + card.value >= 31:
                break
            cards, pile = (*cards, card), lay_on(pile, card.rank).pile
    assert longest == 7


@pytest.mark.slow
def test_against_a_known_hand_the_net_is_what_the_referee_pegs():
    chance = Random(2)
    for _ in range(60):
        cards = chance.sample(PACK, 8)
        ours, theirs = tuple(cards[:4]), tuple(cards[4:])

        def best(play, held, seen, theirs=theirs):
            left = hand_of(set(theirs) - set(play.laid_by(1)))
            net = nets(piles_of(play)[-1], hand_of(held), [(left, 1.0)])
            return max((card for card in held if card.rank in net), key=lambda c: net[c.rank])

        play, _ = play_out((best, by_rule(careful)), (ours, theirs))
        pegged = sum(-laid.points if laid.seat else laid.points for laid in play.laid)
        assert max(nets(NO_PILE, hand_of(ours), [(hand_of(theirs), 1.0)]).values()) == pegged


@pytest.mark.slow
def test_over_many_hands_the_search_agrees_with_the_plain_one():
    chance = Random(3)
    for _ in range(10):
        held = hand_of(chance.sample(PACK[:32], 4))
        hands = {hand_of(chance.sample(PACK, 4)): chance.random() for _ in range(40)}
        plain = strength.best_replies(careful, NO_PILE, held, hands)
        expected = {rank: net / sum(hands.values()) for rank, net in plain.items()}
        assert nets(NO_PILE, held, list(hands.items())) == pytest.approx(expected)
