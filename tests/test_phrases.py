"""Everyday words at the table."""

import pytest
from helpers import Sitting, cases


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
