"""What the opponent may still hold."""

from crib_counter import score_play
from crib_counter.cards import RANKS
from crib_counter.coach.holdings import likely_hands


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
