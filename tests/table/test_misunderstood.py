"""Lines that enter nothing get a reply that fits, and no line is dropped without a word."""

import pytest
from helpers import Keyboard, Sitting

REPLIES = {
    "calls move no peg": ["fifteen two", "Fifteen-four", "31 for 2", "one for his nob", "a pair"],
    "need a number": ["Sam pair", "sam gets a run", "Sam: pair royal", "sam fifteen two"],
    "saved already": ["save", "Save the game"],
    "crib rename": ["rename Sam Sammy", "rename"],
}


@pytest.mark.parametrize(("reply", "line"), [(r, e) for r, lines in REPLIES.items() for e in lines])
def test_each_gets_its_own_reply_as_a_line_and_at_one_key_a_card(reply, line):
    assert reply in Sitting("cut 5", "7", names=("Sam", "Jo"), terminal=True).refused(line)
    board = Keyboard("cut 5", "7", names=("Sam", "Jo"))
    history = board.table.history
    assert reply in board.press(f"{line}\n")
    assert (board.table.history, board.held) == (history, "")


@pytest.mark.parametrize("next_line", ["sam 3", "undo", "7", "fix 1 cut 6"])
def test_a_line_that_a_question_held_up_is_named_when_it_is_dropped(next_line):
    table = Sitting("cut 5", "jo 2", names=("Sam", "Jo"), terminal=True)
    assert table.prompt == "Is that Jo laying a 2? (y/n)"
    assert "Dropped" not in table.say("score")
    assert 'Dropped, and not entered: "Jo +2".' in table.say(next_line)


def test_an_answered_question_drops_nothing():
    assert "Dropped" not in Sitting("cut 5", "jo 2", names=("Sam", "Jo"), terminal=True).say("n")
