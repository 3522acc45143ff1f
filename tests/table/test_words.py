"""At one key a card, a word does what it means, or nothing."""

import re
from itertools import product

import pytest
from helpers import ROOT, Keyboard, cases

from crib_counter.notation.words import NUMBERS

WORDS = (
    "thanks|tea break|tenth|ok|okay|no|not|to|too|at|ta|tag|fat|oat|any|toy|ago|again|aboard|aback|"
    "analog|tone|gone|none|knob|you|thou|gas|oath|acts|task|tango|knot|font|yay|joy|goat|fog|toot|"
    "a toy|at last|to and fro|jot that|no go on|good game|taxi|odd|idiot|axe|ok help|a 4 i think|"
    "just a tick|1st|2nd|3 of us|quiet|kettle|Thank You|nag|off|of|on|not at all|yak|tank|it|ax|do|"
    "ttyl|tbsp|kthx|yttrium"
).split("|")
STAGES = {
    "the cut": "",
    "the lead": "2",
    "the play": "2k4",
    "a go": "2kq5",
    "a question": "2kq56",
    "a selection": "2k45[[",
    "a hand": "2kq56n897j",
    "nobs": "2kq56n897j\n\n",
    "the crib": "2kq56n897j\n\ny5",
    "a deal's end": "2kq56n897j\n\ny55k3\n",
    "catching up": "2k\t",
}
# These mean something at some stage.
MEANT = set(
    "ace aces jack queen king knave deuce trey no yes go pass knocks next flush nob nobs "
    "keys oops knob".split()
) | set(NUMBERS)


def standing(board):
    deal = board.state.deal
    return board.state.pegs, deal.number, deal.dealer, deal.starter, deal.play.laid, deal.play.gos


def at_stage(keys, name="Ann", **rules):
    board = Keyboard(names=(name, "Bob"), **rules)
    board.press(keys) if keys else None
    return board


CASES = [(*case, 0.1) for case in cases("key_words.tsv")]
CASES += [(*case[:5], 2) for case in CASES if case[4] == "no"]  # known words hold at any pace


@pytest.mark.parametrize(("name", "keys", "typed", "means", "refusable", "gap"), CASES)
def test_a_word_means_its_plain_line_or_changes_nothing(name, keys, typed, means, refusable, gap):
    board, meant = at_stage(keys, name), at_stage(keys, name)
    before = standing(board)
    board.type(typed, gap)
    if means:
        meant.say(means)
    assert standing(board) == standing(meant) or (refusable, standing(board)) == ("yes", before)
    assert board.saved[-1].history is board.table.history


def check_unchanged(word, stage, **rules):
    board = at_stage(STAGES[stage], **rules)
    before = board.table.position
    board.type(word)
    assert board.table.history is board.saved[-1].history is before.history, (word, stage)
    assert board.table.keyed[:3] == before.keyed[:3], (word, stage)
    assert board.table.question == before.question, (word, stage)


@pytest.mark.parametrize("stage", ["the play", "a question"])
def test_no_word_that_looks_like_keys_changes_the_game(stage):
    for word in set(WORDS) - MEANT:
        check_unchanged(word, stage)


@pytest.mark.slow
@pytest.mark.parametrize("stage", STAGES)
def test_no_ordinary_word_changes_the_game_at_any_stage(stage):
    prose = (ROOT / "docs/rules.md").read_text(encoding="utf-8").lower()
    ordinary = {word for word in re.findall("[a-z]{2,}", prose) if word[0] in "atjqkgofynxid"}
    ordinary = {word for word in ordinary if not re.fullmatch("[atjqk][cdhs]|[jqk]+", word)}
    assert len(ordinary) > 150
    for word in sorted({*WORDS, *ordinary} - MEANT):
        check_unchanged(word, stage)


@pytest.mark.slow
def test_no_short_word_with_a_letter_that_is_no_key_or_suit_changes_the_game():
    for stage, start, end in product(STAGES, product("atkgofny", repeat=2), "el"):
        if (word := "".join((*start, end))) not in MEANT:
            check_unchanged(word, stage, muggins=end == "l")


@pytest.mark.parametrize(
    ("keys", "cards", "scores"),
    [
        ("27kquit\n", "B7 AK", [0, 0]),
        ("27kbob +2\n", "B7 AK", [0, 2]),
        ("278bob +2\n", "B7 A8", [2, 2]),
        ("278h\n", "B7 A8H", [2, 0]),
        ("278thanks\n", "B7 A8", [2, 0]),
        ("2 k, q 5\n", "BK AQ B5", [0, 0]),
        ("2kq5go 6", "BK AQ B5 B6", [0, 2]),
    ],
)
def test_cards_keyed_in_the_same_burst_as_a_word_stay_cards(keys, cards, scores):
    board = Keyboard()
    board.press(keys, gap=0.1)
    assert (board.laid, board.scores) == (cards, scores)


def test_a_word_s_cards_are_taken_back_as_soon_as_it_is_known_to_be_one():
    board = at_stage("27")
    board.press("j")
    board.press("ac", gap=0.1)
    assert (board.laid, board.line) == ("B7", "jac")


def test_a_card_spelt_out_replaces_the_one_selected():
    board = at_stage("2k45[[")
    board.type("jack")
    assert board.laid == "BK AJ B5"


def test_a_card_spelt_out_is_asked_about_like_its_key():
    board = at_stage("2kq5")
    board.type("six")
    assert board.prompt == "Ann's 6? (y/n)"


def test_backspace_takes_back_a_line_whole():
    board = at_stage("27")
    board.type("two for bob")
    board.press("<")
    assert (board.laid, board.scores, board.table.keyed.cards) == ("B7", [0, 0], ())
