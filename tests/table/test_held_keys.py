"""A key that can't act is held, with all after it. [ is Left, < Backspace and ~ Escape."""

import string
from random import Random

import pytest
from helpers import TABLES, Keyboard, keyed
from independent.player import cards_laid, keep_deal
from independent.referee import Game

from crib_counter.table.dialogue import unentered

PLAY = "2kq5g6897j"  # Bob lays K 5 6 9, for 2, and Ann lays Q 8 7 J for 5
NO_CARDS = sorted(set(string.ascii_lowercase + "1 ,.;'-=+#?`é²") - set("atjqk"))


def standing(board):
    return board.table.history, board.table.keyed, board.table.held, board.table.question


@pytest.mark.slow
@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_any_card_of_a_play_may_be_mis_hit_as_any_other_key(table):
    names, tried = TABLES[table][0], set()
    for seed in range(12):
        chance = Random(seed)
        keys = "".join(card[0] for card, _ in cards_laid(next(Game(names).happenings(chance))))
        clean = keyed(keys, names=names)
        for at in range(len(keys)):
            last_cards = at >= len(keys) - 2  # where a stray key and Enter may spell a line
            for stray in NO_CARDS if last_cards and seed < 4 else chance.sample(NO_CARDS, 3):
                board = keyed(keys[:at], names=names)
                if stray == "g" and board.table.standing.state.deal.play.count > 21:
                    continue  # there it is a go
                history = board.table.history
                for key in f"{stray}{keys[at + 1 :]}\n\n":
                    board.press(key)
                    assert board.table.history is history, board.pressed
                assert board.held == stray + keys[at + 1 :] and board.held.strip() in board.prompt
                board.press(f"[{keys[at]}")
                assert standing(board) == standing(clean), board.pressed
                tried.add(stray)
    assert tried == set(NO_CARDS)


@pytest.mark.parametrize("at", range(4))
def test_any_card_of_a_crib_may_be_mis_hit_as_any_other_key(at):
    before, crib = f"{PLAY}\ny", "5723"
    for stray in NO_CARDS:
        board = keyed(before)
        history = board.table.history
        board.press(f"{crib[:at]}{stray}{crib[at + 1 :]}\n")
        assert board.table.history is history, stray
        board.press(f"[{crib[at]}\n")
        assert standing(board) == standing(keyed(f"{before}{crib}\n")), stray


@pytest.mark.slow
def test_no_peg_moves_for_the_rest_of_a_deal_that_is_keyed_past_a_stray_key():
    for seed in range(25):
        chance, clean = Random(seed), Keyboard()
        keep_deal(next(Game(("Ann", "Bob")).happenings(chance)), ("Ann", "Bob"), clean)
        for at in range(9):
            board = keyed(clean.pressed[:at])
            history = board.table.history
            for key in chance.choice("bcdhnsuwy") + clean.pressed[at + 1 :]:
                board.press(key)
                assert board.table.history is history, board.pressed


@pytest.mark.parametrize(
    ("keys", "held"),
    [
        ("594w6t3j4\n", "w6t3j4"),
        ("4j36s5a43\n", "s5a43"),
        ("5k854y3", "y3"),
        ("2ynkq5", "ynkq5"),
        ("2715", "15"),
        ("2kg5", "g5"),
        ("55555k", "5k"),
        ("2k4n\n", "n"),
        ("2kw/ann +2\n", "w/ann +2"),
    ],
)
def test_a_key_that_cannot_act_rings_and_is_held_in_sight_with_all_after_it(keys, held):
    board = keyed(keys)
    assert (board.held, board.prompt, board.reply.bell) == (held, f"Held: {held}", True)
    assert board.table.history == keyed(keys[: keys.rindex(held)]).table.history


def test_enter_says_how_to_mend_the_held_keys():
    said = Keyboard().press("594w6t3j4\n")
    assert all(word in said for word in ("Left", '"w"', "x to remove", "/"))


@pytest.mark.parametrize(
    ("keys", "clean"),
    [
        ("594w6t3k7\n\n[q", "594q6t3k7"),
        ("27w8[x", "278"),
        ("27w8[10", "27t8"),
        ("2w10e4[7[k", "27tk4"),
        ("2kq5f6[g", "2kq5g6"),
        ("27w8[]\n[x", "278"),
        ("2k4[w[5", "2k5"),
        ("55555k[[[4", "55455k"),
        ("2kg<", "2k"),
        ("2kw56<<<4", "2k4"),
        ("2kw56~4", "2k4"),
        ("2kw56~<", "2"),
        ("2 k, q 5\n", "2kq5"),
    ],
)
def test_held_keys_that_are_mended_end_as_the_clean_keys_do(keys, clean):
    assert standing(keyed(keys)) == standing(keyed(clean))


def test_escape_says_which_keys_it_drops_and_stays_at_one_key_a_card():
    board = Keyboard()
    assert "w56" in board.press("2kw56~") and board.table.by_keys


def test_escape_names_the_cards_of_a_count_that_it_drops():
    assert '"5 5"' in Keyboard().press(f"{PLAY}\ny55~")


@pytest.mark.parametrize(
    ("keys", "lines", "left"),
    [
        ("2kw56", [], ['"w56"']),
        (f"{PLAY}\ny55k347", [], ['"5 5 K 3"', '"47"']),
        ("2kq568", ["set ann 119"], ['"6"', '"8"']),
        ("2kw56quit\n", [], ['"w56"']),
        ("2kquit\n", [], []),
    ],
)
def test_whatever_was_keyed_and_never_entered_can_be_named(keys, lines, left):
    assert unentered(keyed(keys, *lines).table.position) == left


@pytest.mark.parametrize("answer", ["n", "no\n"])
def test_cards_keyed_at_a_question_are_laid_once_it_is_answered(answer):
    board = keyed("2kq5689t<", "set ann 119")
    assert (board.laid, board.prompt) == ("BK AQ B5", "Ann's 6? (y/n) [held: 8 9]")
    assert "Answer the question first" in board.press("\t\n") and board.reply.bell
    board.press(answer)
    assert (board.laid, board.held, board.table.question) == ("BK AQ B5 B6 A8 B9", "", None)


def test_keys_after_a_crib_whose_enter_was_forgotten_wait_for_it():
    board = keyed(f"{PLAY}\ny55k3" + "478")
    assert (board.prompt, board.reply.bell) == ("Ann's crib> 5 5 K 3 [held: 4 7 8]", True)
    board.press("\n")
    assert (board.laid, board.scores) == ("A7 B8", [18, 6 + 2])


def test_under_muggins_those_keys_wait_for_the_claim_too():
    board = keyed(f"{PLAY}4\n3\n55k3" + "k78\n10\n", muggins=True)
    assert (board.laid, board.scores) == ("A7 B8", [18, 6 + 2])


def test_an_enter_is_not_saved_up():
    board = keyed(f"{PLAY}\n\n55k3\ny")
    assert (board.prompt, board.state.deal.number) == ("Ann's crib> 5 5 K 3", 1)


def test_an_answer_is_not_saved_up():
    board = keyed("2kq56897wy")
    assert 'held "y" is dropped' in board.press("[j")
    assert board.prompt == "Is Bob's hand K 5 8 7? (y/n)"


def test_an_answer_after_a_stray_key_answers_nothing():
    board = keyed("2kq56wy\n", "set ann 119")
    assert (board.state.winner, board.held) == (None, "wy")


def test_points_typed_while_a_crib_is_half_keyed_leave_its_cards():
    board = keyed(f"{PLAY}\ny55/bob +2\nk3\n")
    assert (board.scores, board.state.deal.number) == ([18, 8], 2)


def test_cards_keyed_after_a_win_are_laid_if_a_correction_takes_the_win_away():
    board = keyed("2k543", "set ann 119")
    assert (board.state.winner, board.held) == (0, "43")
    board.press("[[9")
    assert (board.state.winner, board.laid) == (None, "BK A9 B4 A3")


def test_a_rematch_drops_the_keys_that_came_after_the_win_and_says_so():
    board = keyed("2k543y", "set ann 119")
    assert "43y" in board.press("rematch\n")
    assert (board.state.number, board.held, board.state.deal.starter) == (2, "", None)


@pytest.mark.parametrize(
    ("keys", "rules"),
    [("594q6t3k7\n\n\t124", {}), ("594\t228", {}), ("594q6t3k7124", {"muggins": True})],
)
def test_a_third_digit_is_held_and_enter_never_takes_it_for_the_number(keys, rules):
    board = keyed(keys, **rules)
    history = board.table.history
    board.press("\n\n")
    assert (board.table.history, board.held) == (history, keys[-1])
    assert board.table.keyed.digits == keys[-3:-1]
