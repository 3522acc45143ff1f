"""Which card to lay."""

from random import Random

import pytest

from crib_counter import score_play
from crib_counter.cards import PACK, RANKS, Card
from crib_counter.coach.holdings import likely_hands, piles_of
from crib_counter.coach.search import NO_PILE, best_reply, careful, lay_on
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import fits, score_card
from tools import strength
from tools.players import by_rule, hand_of, play_out


def nets(pile, held, hands):
    return best_reply(pile, held, hands, lambda pegging, hand: sum(pegging))


def advice(crib, command):
    run = crib(f"peg {command} --json")
    assert run.status == 0, run
    return {each["card"]: each["net"] for each in run.json["advice"]}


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


def chance_held(text, rank, known=()):
    return sum(w for hand, w in likely_hands(score_play(text).play, known) if rank in hand)


def test_a_go_rules_out_every_card_that_fitted():
    assert [rank for rank in RANKS if chance_held("K Q 4 go", rank)] == [8, 9, 10, 11, 12, 13]


def test_a_fifteen_not_taken_tells_against_a_five():
    assert chance_held("K 9", 5) < chance_held("4 9", 5) / 5


def test_cards_seen_are_not_in_the_other_hand(crib):
    assert chance_held("4 9", 7, known=[7, 7, 7, 7]) == 0
    risk = [
        next(a["risk"] for a in crib(f"peg 4 9 --holding 56q {seen} --json").json["advice"])
        for seen in ("", "--seen 555")
    ]
    assert risk[0] > 0 == risk[1]


@pytest.mark.parametrize(
    ("command", "best"),
    [
        ("k --holding 5789", "5"),
        ("7 8 --holding '9 2 k'", "9"),
        ("k q 5 --holding a69", "6"),
        ("6 6 --holding '6 2 k'", "6"),
        ("--holding '4 9 q k'", "4"),
    ],
)
def test_the_plain_best_card_comes_first(crib, command, best):
    found = advice(crib, command)
    assert next(iter(found)) == best
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_once_the_other_hand_is_empty_the_net_is_exact(crib):
    # Pone lays a 2, a 3 and an ace after the dealer's go. The dealer then leads to an empty hand.
    assert advice(crib, "k q 3 go 2 a --holding 78k") == {"7": 3, "8": 3, "K": 1}


def test_the_whole_hand_may_be_given_and_suits_change_nothing(crib):
    plain = advice(crib, "4 9 --holding '5 6 q'")
    assert advice(crib, "4 9 --holding 'Q,4,6,5'") == plain
    assert list(advice(crib, "4h 9c --holding '5s 6s qd'").values()) == list(plain.values())


def test_the_reason_says_what_a_card_makes_risks_and_sets_up(crib):
    out = crib("peg k --holding '5 5 k 2'").out
    assert "lay the 5. It makes a fifteen for 2 and risks 2 from a 5" in out
    assert "If they answer with a 5, your 5 makes a pair royal for 6." in out
    assert "for points, not for the board" in out


def test_a_lead_needs_no_cards_before_it(crib):
    run = crib("peg --holding '5 j q k' --players Ann,Bob")
    assert run.out.startswith("Ann: lead the ")
    assert crib("peg").status == 2


def test_with_no_card_that_fits_the_advice_is_go(crib):
    assert "Say go" in crib("peg k q 5 --holding 789").out
    assert advice(crib, "k q 5 --holding 789") == {}


def test_there_is_no_advice_unless_it_is_asked_for(crib):
    assert "advice" not in crib("peg 4 9 --json").json


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("4 9 --holding 56", "Pone's turn, with 3 cards left"),
        ("4 9 --holding 56qk", "Pone's turn, with 3 cards left"),
        ("4 9 --holding ''", "has none"),
        ("4 9 --holding 56q --seen a237", "only your throw and the starter"),
        ("4 9 --seen k27", "--holding"),
        ("4h 9 --holding '4h 6 q'", "twice"),
        ("4 4 --holding 44q --seen 4", "fifth"),
        ("4 9 --holding 56q --players 3", "two players and six cards"),
        ("--holding 56q --five-card", "two players and six cards"),
        ("4 9 --last --holding 56q", "play is over"),
    ],
)
def test_a_holding_that_cannot_be_is_refused(crib, command, cause):
    run = crib(f"peg {command}")
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
