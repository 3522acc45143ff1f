"""What only a terminal gets, driven without one."""

import pytest
from helpers import WHOLE_PLAY, Sitting, text

from crib_counter import CribError
from crib_counter.table.commands import completions
from crib_counter.table.prompt import hints_for, preview, prompt_for
from crib_counter.table.starting import read_dealer

# Bob holds J 6 8 9 and Ann holds 2 3 4 K.
JACK_HELD = ("cut 5", "J 2 6 3 8 K 9 4")


def at_terminal(*lines, **rules):
    return Sitting(*lines, terminal=True, **rules)


def prompt(table):
    return text([prompt_for(table.table)])


def previewed(table, typed):
    return text([preview(table.table, typed)])


@pytest.mark.parametrize(
    ("lines", "asks"),
    [
        ((), "Points or cards> "),
        (("a2",), "Points> "),
        (("cut 5",), "Bob leads> "),
        (("K", "5"), "Count 15. Bob's card? "),
        (("K Q 2",), "Count 22. Ann's card, or go? "),
        (WHOLE_PLAY[1:], "The cut> "),
        (WHOLE_PLAY, "Bob's hand> "),
        ((*WHOLE_PLAY, "", ""), "Ann's crib> "),
        (("cut 5", "b2"), "Points, or Bob's hand> "),
        (("set a 121",), "Game over> "),
    ],
)
def test_the_prompt_says_what_is_due_and_from_whom(lines, asks):
    assert prompt(at_terminal(*lines)) == asks


def test_the_preview_reads_the_line_and_changes_nothing():
    table = at_terminal("K")
    assert previewed(table, "5h") == "Ann: 5♥, fifteen for two  +2 → 2"
    assert "not a card" in previewed(table, "5x")
    assert table.scores == [0, 0]


def test_a_hand_worked_out_from_the_play_is_shown_before_enter_counts_it():
    table = at_terminal(*WHOLE_PLAY)
    assert hints_for(table.table)[0] == ("Enter", "counts 2♥ K♦ 3♠ K♣")
    table.say("", "", "5h5djsqc")
    assert table.scores == [21, 9]


def test_enter_does_nothing_where_no_hand_is_known():
    table = at_terminal("cut 5", "b2", "")
    assert len(table.table.history.steps) == 2


def test_four_cards_are_the_next_hand_once_the_play_was_pegged_as_points():
    assert at_terminal("cut q", "b2", "23kk", "a456", "2 4 6 8").scores == [9, 10]


def test_four_cards_that_were_never_laid_are_the_crib():
    assert at_terminal(*WHOLE_PLAY, "5h5djsqc").scores == [21, 9]


def test_after_the_play_one_card_is_the_missing_cut():
    assert at_terminal(WHOLE_PLAY[1], "jh").scores == [3, 1]


def test_a_bare_number_in_the_show_is_refused_with_the_way_to_type_it():
    assert "hand 8" in at_terminal(*WHOLE_PLAY).refused("8")


@pytest.mark.parametrize(("answer", "points"), [("y", 5), ("n", 4)])
def test_nobs_is_asked_before_anything_is_pegged(answer, points):
    table = at_terminal(*JACK_HELD)
    before = table.scores[1]
    table.say("")
    assert (prompt(table), table.scores[1]) == ("nobs? (y/n) ", before)
    assert "y or n" in table.refused("")
    table.say(answer)
    assert table.scores[1] == before + points


def test_a_crib_asks_about_each_hand_that_goes_before_it():
    table = at_terminal(*JACK_HELD, "crib j q 7 7")
    assert "Bob's hand" in table.table.question.subject
    table.say("y")
    assert "Ann's crib" in table.table.question.subject
    assert "Deal 2" in table.say("n")


def test_undo_at_a_question_takes_back_only_the_question():
    table = at_terminal(*JACK_HELD, "", "undo")
    assert (prompt(table), len(table.table.history.steps)) == ("Bob's hand> ", 2)


def test_the_flush_is_mentioned_once_a_game():
    table = at_terminal("cut 5")
    assert "flush" in table.say("hand 2468")
    assert "flush" not in table.say("hand 379k")


@pytest.mark.parametrize("rule", ["strict", "muggins"])
def test_where_claims_count_the_claim_comes_before_any_points_are_shown(rule):
    assert previewed(at_terminal("K", **{rule: True}), "5h") == "5H"
    table = at_terminal(*WHOLE_PLAY, **{rule: True})
    assert previewed(table, "hand") == "hand"
    assert (table.say(""), prompt(table)) == ("", "Points claimed? ")
    assert "impossible" in table.refused("25")
    assert "it is 8, not 6" in table.say("6")
    assert table.scores[1] == 7


@pytest.mark.parametrize(
    ("typed", "length", "offered"),
    [
        ("re", 2, ["redeal ", "redo ", "rematch ", "review "]),
        ("mary a", 6, ["Mary Ann "]),
        ("zoe", 3, ["Zoë "]),
        ("set m", 1, ["Mary Ann "]),
        ("rules mug", 3, ["muggins "]),
        ("fix 3 cr", 2, ["crib "]),
        ("hand 23jk n", 1, ["nobs "]),
        ("7 8 z", 1, ["Zoë: "]),
        ("undo x", 1, []),
    ],
)
def test_tab_offers_the_kind_of_word_that_fits(typed, length, offered):
    assert completions(typed, Sitting(names=("Mary Ann", "Zoë")).table.history) == (length, offered)


@pytest.mark.parametrize(
    ("answer", "seat"), [("", 0), ("bob", 1), ("j", 0), ("k a", 1), ("4 9", 0)]
)
def test_the_dealer_is_named_or_cuts_the_lower_card(answer, seat):
    assert read_dealer(answer, ("Jack", "Bob")) == seat


@pytest.mark.parametrize(("answer", "mend"), [("5h 5d", "Cut again"), ("cy", "Give a name")])
def test_an_unclear_dealer_is_asked_again(answer, mend):
    with pytest.raises(CribError, match=mend):
        read_dealer(answer, ("Jack", "Bob"))


def test_a_known_hand_typed_with_one_card_different_is_never_taken_for_the_crib():
    table = at_terminal(*WHOLE_PLAY)
    assert "doesn't match" in table.refused("25kk")
    assert previewed(table, "55jq") == "Ann's crib: 5 5 J Q, after the hands"


def test_there_is_no_flush_reminder_for_a_flush_that_was_said():
    assert "All one suit?" not in at_terminal("cut qh").say("hand 2468 flush")
