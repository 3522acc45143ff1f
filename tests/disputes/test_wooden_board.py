import io
import json
import sys

import pytest
from helpers import CRIB

from crib_counter.cli.main import main


class Typed(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def beside_board(capsys, monkeypatch):
    """Types lines at an open `crib count --json`. Returns its answers, and its messages."""

    def run(*lines, flags=()):
        monkeypatch.setattr(sys, "stdin", Typed("\n".join(lines)))
        assert main(["count", "--json", *flags]) == 0
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize(
    "cut", ["cut 5", "CUT: 5", "cut5", "starter five", "the cut is a 5", "turned up a 5"]
)
def test_the_cut_goes_to_each_hand_of_four_that_follows(beside_board, cut):
    answers, _ = beside_board(cut, "5 5 5 J", "2 3 4 6", "7 7 8 8 9", "cut 9 7 8 8 K", "4 5 6 6")
    assert [each["starter"] for each in answers] == ["5", "5", "9", "9", "5"]
    assert answers[0]["total"] == 28


def test_the_cut_can_be_given_at_the_start_changed_and_cleared(beside_board):
    lines = ("2 4 6 8", "cut 10 of hearts", "2 4 6 8", "cut", "2 4 6 8")
    answers, _ = beside_board(*lines, flags=["--cut", "K"])
    assert [each["starter"] for each in answers] == ["K", "TH", None]


def test_a_claim_is_about_its_own_line_s_hand_or_else_the_last_one(beside_board):
    answers, _ = beside_board("cut K", "7 8 8 9 I got 10", "claim 12", "I got 14", "7 2 6 claim 2")
    assert [each["claim"]["verdict"] for each in answers] == ["under", "correct", "over", "correct"]


def test_a_word_about_suits_is_added_to_the_last_hand(beside_board):
    answers, _ = beside_board("5 5 5 J 5 claim 29", "nobs")
    assert [each["total"] for each in answers] == [28, 29]


def test_a_question_is_answered_with_the_cut(beside_board):
    answers, _ = beside_board("cut 5", "how much is my hand of 5 5 5 J", "rules skunk")
    assert answers[0]["counted"][0]["points"] == 28
    assert answers[1]["topic"] == "skunk"


def test_what_is_said_is_about_the_last_cards_shown_even_in_a_question(beside_board):
    lines = ("how much is 7 7 8 9 K", "i said 12", "we pegged 6 4 5", "I say 5 she says 3")
    answers, _ = beside_board(*lines)
    assert answers[1]["claim"]["verdict"] == "correct"
    assert [each["verdict"] for each in answers[3]["claims"]] == ["correct", "under"]


def test_a_crib_in_a_question_after_the_word_rules_is_remembered_as_a_crib(beside_board):
    asked, claimed = beside_board("rules crib 2h 4h 6h 8h 9s", "i said 4")[0]
    assert (asked["counted"][0]["points"], claimed["total"]) == (4, 4)


def test_cut_peg_crib_why_and_done_do_what_they_say(beside_board):
    lines = ("2h 4h 6h 8h", "cut 9s", "crib", "why", "peg 7 8 9", "done", "5 5 5 5 j")
    four, five, crib, why, play = beside_board(*lines)[0]
    assert [each["total"] for each in (four, five, crib)] == [4, 8, 4]
    assert "no flush" in why["explain"][0] and play["totals"] == {"Pone": 3, "Dealer": 2}


def test_a_bad_line_is_explained_and_changes_nothing(beside_board):
    answers, err = beside_board("claim 8", "cut 5", "cut kx", "bananas", "2 3 4 6", "quit", "2345")
    assert [each["starter"] for each in answers] == ["5"]
    assert all(word in err for word in ("a hand first", '"kx"', '"bananas"'))


def test_a_later_word_about_suits_takes_the_place_of_an_earlier_one(beside_board):
    answers, _ = beside_board("2 4 6 J 9", "a flush", "and a nob", "no flush")
    assert [each["total"] for each in answers] == [4, 8, 10, 5]


def test_a_hand_keeps_the_starter_that_it_was_counted_with(beside_board):
    answers, _ = beside_board("cut 5", "2 3 4 6", "cut 9", "I say 9")
    assert [each["starter"] for each in answers] == ["5", "5"]


def test_no_total_is_held_against_earlier_cards_or_taken_from_a_part(beside_board):
    lines = ("7 7 8 9 K", "do I get 6 for the runs", "how much is 55 J Q K", "I say 14")
    answers, err = beside_board(*lines)
    assert [each.get("claims", []) for each in answers] == [[], [], []] and "a hand first" in err


@pytest.fixture
def asked_at_a_terminal(capsys, monkeypatch):
    def run(*words, typed):
        monkeypatch.setattr(sys, "stdin", Typed(typed))
        assert main(["rules", *words]) == 0
        return capsys.readouterr()

    return run


def test_a_question_whose_cards_are_in_doubt_asks_for_them(asked_at_a_terminal):
    typed = "peg k q 5 4 go go 4\nI say 2\n4 5 5 6 k\n\n2 3 4 5 6\n"
    out, err = asked_at_a_terminal("4, 4 for 29 and a go, then a 4", typed=typed)
    assert out.startswith("The cards weren't scored.") and "  crib " not in out
    assert "Overclaimed: it is 0" in out and out.count("Total ") == 1 and "Total 16" in out
    assert err.count("Cards>") == 4


@pytest.mark.parametrize("words", [["nobs"], ["how much is 4 5 5 6 k"], ["55 J Q K", "--json"]])
def test_no_other_question_asks(asked_at_a_terminal, words):
    out, err = asked_at_a_terminal(*words, typed="2 3 4 5 6\n")
    assert out and not err


def test_a_pipe_is_still_refused(crib):
    assert crib("count", stdin="2 3 4 5 6\n").status == 2


@pytest.mark.slow
def test_it_stays_open_in_a_real_terminal_until_ctrl_d(terminal):
    open_count = terminal(CRIB, "count", columns=40)
    open_count.shows("Hand>")
    open_count.send("cut 5\r").shows("Starter 5")
    open_count.send("2 3 4 9\r").shows("Total 6")
    assert open_count.send("\x04").status() == 0
