"""What a set peg, a corrected rematch and a five-card count leave in the game."""

from pathlib import Path

from helpers import Sitting, scores

from crib_counter.rules import FIVE_CARD


def test_set_leaves_the_deal_before_as_it_ended():
    deal = Sitting("a4", "next", "set ann 57").state.deal
    assert (deal.start[0].score, deal.redeal_to[0].score) == (4, 57)


def test_fixing_a_rematch_keeps_its_date():
    table = Sitting("set a 121", "rematch 2026-01-03", "fix 2 rematch")
    assert table.state.date.day == 3


def test_five_card_has_its_own_possible_scores_but_a_saved_count_stands(crib):
    table = Sitting(variant=FIVE_CARD, target=61)
    assert "no hand scores over 20" in table.refused("hand 29")
    table.say("hand 20", "hand 19", "crib 29")
    Path("old.crib").write_text("players: Ann, Bob\nrules: five-card\nhand 29 => Bob +29")
    assert scores(crib("replay old.crib --json")) == [0, 32]
