"""Which card to lay."""

import pytest


def advice(crib, command):
    run = crib(f"peg {command} --json")
    assert run.status == 0, run
    return {each["card"]: each["net"] for each in run.json["advice"]}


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
