"""Everyday words at the table."""

import re

import pytest
from helpers import WHOLE_PLAY, Sitting, cases, text

from crib_counter.display.lines import text_of
from crib_counter.table.dialogue import say
from crib_counter.table.prompt import guide_for


def lines(cell):
    return [line for line in cell.split(";") if line]


def standing(table):
    deal = table.state.deal
    return table.state.pegs, deal.number, deal.dealer, deal.starter, deal.play.laid, deal.counts


@pytest.mark.parametrize("terminal", [False, True], ids=["piped", "terminal"])
@pytest.mark.parametrize(("before", "typed", "means", "after"), cases("table_words.tsv"))
def test_a_phrase_means_its_plain_line(before, typed, means, after, terminal):
    table = Sitting(*lines(before), terminal=terminal)
    if means == "refused":
        assert "A 5" not in table.refused(typed)
        return
    table.say(typed, *lines(after))
    assert standing(table) == standing(Sitting(*lines(before), *lines(means), *lines(after)))


def test_a_count_out_of_order_says_whose_is_due():
    assert "Bob's hand is counted next" in Sitting("cut 5", "b2").refused("ann's hand 23kk")


STAGES = {
    "new game": ((), 'Type "cut" and the card'),
    "points": (("a2",), "Type a player's name and their points"),
    "lead": (("cut 5",), "Type Bob's card"),
    "play": (("cut 5", "7"), "The count is 7. Type Ann's card"),
    "near 31": (("cut 5", "k q 4"), 'Type Ann\'s card, or "go"'),
    "known hand": (WHOLE_PLAY, "Press Enter to count Bob's hand"),
    "hand": (("cut 5", "b2"), 'To count Bob\'s hand, type "hand"'),
    "crib": ((*WHOLE_PLAY, "hand", "hand"), 'To count Ann\'s crib, type "crib"'),
}
STRAY = [
    *("stats", "that", "hello there", "sad", "bob", "fifteen two", "15 for 2", "last card"),
    *("2 for his heels", "one for his nob", "fifteen two fifteen four and a pair is six"),
    *("bob 31 for 2", "bob 15 2 15 4 and a pair is 6", "a pair", "31 for 2", "zed 8"),
]


@pytest.mark.parametrize("stage", STAGES)
def test_a_stray_line_is_told_what_is_due_and_how_to_go_back(stage):
    before, due = STAGES[stage]
    for stray in STRAY:
        refusal = Sitting(*before, terminal=True).refused(stray)
        assert "Nothing has changed." in refusal and due in refusal, stray
        assert ('"undo"' in refusal) == bool(before)


@pytest.mark.parametrize("stage", STAGES)
def test_no_refusal_offers_points_to_a_player_that_the_line_did_not_name(stage):
    lines = [*STRAY, "+2", "15", "2 points", "back 3", "peg 2 for go", "89-121", "hand -2", "4x"]
    for stray in lines:
        reply = text(say(Sitting(*STAGES[stage][0], terminal=True).table, stray).lines)
        for name in re.findall(r"(?:[:\"]|type) ?(?:set )?(Ann|Bob|A) [-+]?[0-9]", reply):
            assert name.lower() in stray.split(), reply


@pytest.mark.parametrize("call", ["muggins", "Muggins!"])
@pytest.mark.parametrize("terminal", [False, True])
def test_muggins_takes_what_the_last_card_missed(call, terminal):
    assert Sitting("cut 2", "7 8", call, muggins=True, terminal=terminal).scores == [0, 2]
    last_card = Sitting(*WHOLE_PLAY, call, muggins=True, terminal=terminal)
    assert (last_card.scores, last_card.state.deal.counts) == ([0, 2], ())


def test_muggins_is_never_taken_as_a_claim_for_the_next_hand():
    assert "straight after the card" in Sitting(*WHOLE_PLAY, "hand 8").refused("muggins")


def test_a_player_who_concedes_loses_wherever_the_pegs_stand():
    table = Sitting("set bob 100", "a2")
    assert "Ann wins! The game wasn't played out." in table.say("Bob concedes")
    assert table.state.winner == 0
    table.say("undo")
    assert (table.state.winner, table.scores) == (None, [2, 100])
    assert Sitting("cy concedes", names=("Ann", "Bob", "Cy", "Di")).state.winner == 1
    assert "who wins" in Sitting(names=("Ann", "Bob", "Cy")).refused("cy concedes")


@pytest.mark.parametrize("said", ["nineteen", "Nineteen!", "bob nineteen", "bob has nineteen"])
@pytest.mark.parametrize("terminal", [False, True])
def test_nineteen_is_a_count_of_nothing(said, terminal):
    table = Sitting(*WHOLE_PLAY, said, terminal=terminal, muggins=True)
    assert standing(table) == standing(Sitting(*WHOLE_PLAY, "hand 0", muggins=True))


def test_score_says_where_the_game_stands_and_what_comes_next():
    assert Sitting("a8", "next", "cut 5").say("what now").splitlines() == [
        "Ann 8, Bob 0. Ann: 8 ahead. Deal 2, Bob's crib.",
        "Ann leads: lay any card.",
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [("Peggy", "peg 4"), ("Scorer", "score 4"), ("Backus", "back 4"), ("Claim J", "claim 4")],
)
def test_the_start_of_a_name_with_points_outranks_a_newer_word(name, line):
    assert Sitting(line, names=(name, "Bob")).scores == [4, 0]


def test_undo_takes_a_number_and_does_all_of_it_or_none():
    table = Sitting("a1", "a2", "a3")
    assert "Only 3" in table.refused("undo 4")
    table.say("undo 2", "redo")
    assert table.scores == [3, 0]


def test_peg_with_a_name_or_a_reason_is_still_about_points():
    assert Sitting("peg 2 for bob", "peg ann 3").scores == [3, 2]
    assert "Say whose points" in Sitting().refused("peg 2 for go")


def test_odds_are_for_the_start_of_the_present_deal(crib):
    table = Sitting("set ann 102", "set bob 95", "next", "cut j")
    chance = crib("odds --dealer 95 --pone 102 --json").json["dealer_wins"]
    assert f"Bob {chance:.0%} (on 95)" in table.say("odds")


def test_the_end_of_a_game_offers_its_review():
    table = Sitting("set ann 110", "next", "cut 5", "hand 555j")
    assert "review" in text_of(guide_for(table.table))
    assert "chance as each deal began" in table.say("review")
    assert "two players" in Sitting(names=("Ann", "Bob", "Cy")).refused("review")


def test_his_heels_pegged_by_hand_and_then_cut_is_remarked_on():
    assert "also pegged 2" in Sitting("ann 2 for his heels").say("cut j")
