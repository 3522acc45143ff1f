"""At one key a card, only a line that crib knows takes back the keys that began it."""

import re
import string
from random import Random

import pytest
from helpers import Keyboard, Sitting, cases, keep_by_keys

from crib_counter.table.dialogue import say

STRAY = sorted(set(string.ascii_lowercase + ";=[]\\`.é²") - set("atjqkgfyn[]"))
STAGES = ("", "2", "2k4", "2kq5", "2kq56", "2kq56897j", "2kq5g6897j", "2kq5g6897j\ny5", "2k\t")


def standing(board):
    deal = board.state.deal
    return board.state.pegs, deal.number, deal.dealer, deal.starter, deal.play.laid, deal.play.gos


def at_stage(keys, name="Ann"):
    board = Keyboard(names=(name, "Bob"))
    board.press(keys)
    return board


@pytest.mark.parametrize(("name", "keys", "typed", "means", "refusable"), cases("key_words.tsv"))
def test_a_line_that_crib_knows_takes_back_the_keys_that_began_it(
    name, keys, typed, means, refusable
):
    board, meant = at_stage(keys, name), at_stage(keys, name)
    before = standing(board)
    board.press(f"{typed}\n")
    meant.say(means)
    assert standing(board) == standing(meant) or (refusable, standing(board)) == ("yes", before)
    assert board.saved[-1].history is board.table.history


@pytest.mark.slow
@pytest.mark.parametrize("table", ["two", "three", "five-card"])
def test_stray_keys_anywhere_in_a_game_change_nothing(table):
    *_, (game, clean) = keep_by_keys(table, seed=2)
    chance, rules = Random(table), clean.state.rules
    board = Keyboard(names=rules.players, variant=rules.variant, target=rules.target)
    for key in clean.pressed:
        before = board.table.position
        board.press(chance.choice(STRAY))
        assert board.table.history is before.history
        board.press("<" + key)
    assert board.scores == game.scores


@pytest.mark.parametrize(
    ("keys", "cards", "scores"),
    [
        ("25jl<", "B5 AJ", [2, 0]),
        ("2kw<5", "BK A5", [2, 0]),
        ("27kquit\n", "B7 AK", [0, 0]),
        ("27kbob +2\n", "B7 AK", [0, 2]),
        ("278ann +2\n", "B7 A8", [4, 0]),
        ("278h\n", "B7 A8H", [2, 0]),
        ("278thanks\n", "B7 A8 BT", [2, 0]),
        ("2 k, q 5\n", "BK AQ B5", [0, 0]),
        ("2kq5go\n6", "BK AQ B5 B6", [0, 2]),
        ("2k45[[jack\n", "BK AJ B5", [0, 0]),
        ("27two for bob\n<", "B7", [0, 0]),
    ],
)
def test_cards_stay_laid_unless_they_began_a_line_that_crib_knows(keys, cards, scores):
    board = at_stage(keys)
    assert (board.laid, board.scores) == (cards, scores)


def test_a_command_after_the_winning_key_leaves_the_win():
    board = Keyboard("set ann 114")
    board.press("2kq5g6897j\nnscore\n")
    assert board.state.winner == 0


@pytest.mark.parametrize("typed", ["b2", "ann 2", "u", "5h", "ten", "a king", "12 for bob"])
def test_a_line_that_crib_knows_leaves_no_key_held(typed):
    board, meant = at_stage("2k4"), at_stage("2k4")
    board.press(f"{typed}\n")
    meant.press(f"/{typed}\n")
    assert (standing(board), board.prompt) == (standing(meant), meant.prompt)
    assert (standing(board), board.prompt) != (standing(at_stage("2k4")), at_stage("2k4").prompt)


@pytest.mark.parametrize("typed", ["5h6d", "5s6", "hanks"])
def test_several_cards_with_a_letter_among_them_are_a_line_only_after_a_slash(typed):
    board = at_stage(f"2k{typed}\n")
    assert board.held == typed.lstrip("5") and board.reply.kind == "refused"
    assert at_stage("2k/5h6d\n").laid == "BK A5H B6D"


@pytest.mark.parametrize(
    "line", ["ann takes 2 off her score", "ann 2 for nothing really", "2 for bob not"]
)
def test_no_word_of_a_line_is_skipped(line):
    assert Sitting("a8").refused(line)


@pytest.mark.parametrize("keys", STAGES)
def test_every_line_that_a_refusal_suggests_works_there(keys):
    tried = 0
    slips = "tea;unod;121-98;ann 2 3;bob has 4;12;next;hand;crib;cut 5;back 2;undo 0;fix;2 points"
    for slip in slips.split(";"):
        board = at_stage(keys)
        said = board.press(f"/{slip}\n")
        offered = re.findall(r'(?:[Tt]ype|with|mean) "([^"]+)"(?! and|, the| first)', said)
        for line in offered if board.reply.kind == "refused" else ():
            board, tried = at_stage(keys), tried + 1
            reply = say(board.table, line)
            assert reply.kind != "refused", (slip, said, reply)
    assert tried or not keys
