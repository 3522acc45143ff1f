"""Everyday words at the table."""

import pytest
from helpers import Sitting, cases

from crib_counter.display.lines import text_of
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


@pytest.mark.parametrize("call", ["fifteen two", "15 for 2", "bob 31 for 2", "last card", "15-2"])
def test_a_call_says_what_to_type_instead(call):
    assert "Type the card that was laid" in Sitting("7").refused(call)


@pytest.mark.parametrize("word", ["stats", "that", "chat", "hello there", "ok", "sad"])
def test_a_word_is_never_explained_as_cards(word):
    refusal = Sitting("cut 5", "7", terminal=True).refused(word)
    assert refusal.startswith(f'"{word}" isn\'t understood.')
    assert refusal.endswith("Ann lays a card on 7. help lists what to type.")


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


@pytest.mark.parametrize(
    "words",
    ["peg 7 6 8 6 --claim 3", 'peg 4 9 --holding "5 6 q" --seen k27', "discard 55jqk2 my crib"],
)
def test_peg_and_discard_answer_as_they_do_outside(crib, words):
    table = Sitting("cut 2c", "7h")
    before = table.table.history
    assert table.say(words).startswith(crib(words).out.rstrip())
    assert table.table.history is before


def test_discard_answers_for_both_players_unless_told_whose_crib_it_is():
    said = Sitting().say("discard 5 5 j q k 2")
    assert "As dealer, throw 5 2" in said and "As pone, throw" in said


@pytest.mark.parametrize("words", ["peg 4 --help", "peg 4 --claim x", "discard 5 5", "peg"])
def test_a_bad_look_up_is_refused_and_prints_nothing_past_the_screen(capsys, words):
    assert Sitting().refused(words)
    assert capsys.readouterr() == ("", "")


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


@pytest.mark.parametrize(
    ("call", "line"),
    [("bob 15 for 4", "Bob +4"), ("bob 15 2 15 4 and a pair is 6", "Bob +6"), ("bob 31", "Bob +2")],
)
def test_the_line_that_a_refusal_offers_has_the_points_that_were_called(call, line):
    assert line in Sitting().refused(call)


def test_his_heels_pegged_by_hand_and_then_cut_is_remarked_on():
    assert "also pegged 2" in Sitting("ann 2 for his heels").say("cut j")
