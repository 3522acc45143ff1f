"""Putting a slip right where it is seen. [ is Left, ] Right and < Backspace."""

import pytest
from helpers import Keyboard, Sitting, deal_with_a_slip, keyed
from independent.player import SLIPS

from crib_counter.record.contents import read_record, write_record
from crib_counter.rules import FIVE_CARD

# The cut is a 2. Bob lays K 5 6 9, for 2, and Ann lays Q 8 7 J for 5.
PLAY = "2kq5g6897j"
DEAL = f"{PLAY}\n\ny55k3\n"
FIVE = {"variant": FIVE_CARD, "target": 61}


def standing(board):
    deals = [(d.dealer, d.starter, d.play.laid, d.counts) for d in board.state.all_deals]
    return board.scores, deals, board.table.keyed, board.table.question


def reread(board):
    return read_record(enumerate(write_record(board.saved[-1]).splitlines(), 1), "game")


@pytest.mark.parametrize(
    ("slip", "mend", "clean"),
    [
        ("2k4", "[5", "2k5"),
        ("2k432", "[[[5", "2k532"),
        ("2k4", "[10", "2kt"),
        ("2k4", "[[[[[]q", "2q4"),
        ("2k4", "[[[j", "jk4"),
        ("2k44", "[x", "2k4"),
        ("2k4", "[i5", "2k54"),
        ("k45", "[[[ij", "jk45"),
        ("32k4", "[[[[x", "2k4"),
        ("3", "[x4", "4"),
        ("2kq5689", "[[[o", "2kq5g689"),
        ("2kq5g689", "[[[o[[[o", "2kq5g689"),
        ("2kq5g68", "[[x", "2kq58"),
        ("2kq4g68", "[[[5", "2kq5g68"),
        ("2k45a", "[[[q[o", "2kq5ga"),
        ("2kq5gg", "[a", "2kqa"),
        ("2kq5g68997j", "[[[x", PLAY),
        (f"{PLAY}\n\ny54k", "[[5", f"{PLAY}\n\ny55k"),
        (f"{PLAY}\n\ny5k", "[i5", f"{PLAY}\n\ny55k"),
        (f"{PLAY}\n\ny545k", "[[[x", f"{PLAY}\n\ny55k"),
        (f"3{PLAY[1:]}\n\ny55", "[" * 11 + "2y", f"{PLAY}\n\ny55"),
        (f"{PLAY}\n\ny54k3\n", "[[[5", DEAL),
        (f"{PLAY[:-1]}q\n\n55k3\n", "[[[[[jy", DEAL),
        (DEAL, "[[[[[q", f"{PLAY[:-1]}q\n\n55k3\n"),
        ("2k4", "[]5", "2k45"),
        ("2k4", "[<5", "2k45"),
        ("2k4", "[i\n5", "2k45"),
    ],
)
def test_a_correction_leaves_the_game_as_if_there_had_been_no_slip(slip, mend, clean):
    board = keyed(slip + mend)
    assert standing(board) == standing(keyed(clean))
    assert reread(board).history == board.table.history


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "slip"),
    [
        (table, slip)
        for table in ("two", "three", "partners")
        for slip in (*SLIPS, "wrong dealer")
        if table == "two" or slip != "wrong player"  # among more, one o may not be enough
    ],
)
def test_a_deal_with_a_slip_put_right_agrees_with_the_referee(table, slip):
    mended = 0
    for seed in range(30):
        game, board, keys = deal_with_a_slip(table, slip, seed, later=1 + seed % 3)
        if keys:
            mended += 1
            assert board.scores == game.scores, (seed, board.pressed)
    assert mended


def test_o_takes_a_mistaken_go_out():
    board = keyed("2kq5g6[o")
    assert (board.laid, board.shown, board.marked) == ("BK AQ B5 A6", [2, 0], None)


def test_a_correction_says_which_pegs_moved_and_one_backspace_undoes_it():
    board = keyed("2k4")
    before = board.table.position
    assert board.press("[5") == "The 4 is changed to 5. Pegs move: Ann from 0 to 2."
    board.press("<")
    assert board.table.position == before


def test_a_correction_can_leave_a_card_in_doubt():
    board = keyed("2k45a[[[q")
    assert (board.marked, board.laid) == (3, "BK AQ B5 AA")


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("5555k[5", "this is a fifth"),
        ("2k4[o", "Nobody else can have laid the 4"),
        ("2k4[[[o", "nobody's card"),
        (f"{PLAY}\n[x", "The play isn't finished"),
        (f"{DEAL}[x", "can only be replaced"),
        (f"{PLAY}\n\ny5[o", "Only a card of the play"),
        ("2kq56\t[", "Answer first"),
    ],
)
def test_an_impossible_change_is_refused_with_its_reason(keys, reason):
    board = keyed(keys[:-1])
    before = board.table.history
    assert reason in board.press(keys[-1])
    assert board.table.history is before


def test_a_card_that_a_correction_pushes_out_of_the_play_is_kept_in_sight():
    assert keyed(f"{PLAY}[i3").prompt == "Bob's hand> J"
    assert keyed(f"{PLAY}\ny55k3[i4").prompt == "Ann's crib> 5 5 K 4 [held: 3]"


@pytest.mark.parametrize(("slip", "clean"), [("t9j6q[6y", "t9j66y"), ("q385a8[[[[[jy", "qj85a8y")])
def test_a_five_card_play_can_be_made_longer_or_shorter(slip, clean):
    assert standing(keyed(slip, **FIVE)) == standing(keyed(clean, **FIVE))


def test_the_dealer_can_be_changed_after_a_skipped_play():
    board = keyed("2\t\n\n5[d")
    assert (board.state.deal.dealer, board.prompt) == (1, "Ann's hand> 5")


def test_points_after_a_skipped_play_do_not_open_it_again():
    board = keyed("2k\t\n\n/bob +2\nk569\n")
    assert (board.laid, board.scores) == ("BK", [0, 2 + 4])


def test_a_digit_that_is_no_number_is_a_stray_key():
    assert keyed("2\t²\n").held == "²"


@pytest.mark.parametrize(
    ("slip", "clean"),
    [(f"{PLAY}\n[[[fn", f"{PLAY}fn"), (f"{PLAY}\ny46qk\n[f", f"{PLAY}\ny46qkf")],
)
def test_f_on_a_selected_card_gives_its_count_a_flush(slip, clean):
    assert standing(keyed(slip)) == standing(keyed(clean))


def test_o_still_mends_a_hand_that_was_confirmed_by_mistake():
    assert keyed("2kq56897jy[[[[[o").scores == keyed("2kq56897jn\n").scores


def test_tab_takes_the_points_of_a_hand_or_the_crib():
    assert keyed(f"{PLAY}\t4\n\t3\n\t10\n").scores == keyed(DEAL).scores


def test_among_three_o_gives_a_card_to_each_player_in_turn():
    board = keyed("2kq53", names=("Ann", "Bob", "Cy"))
    assert [(board.press("[o"), board.laid[-2:])[1] for _ in range(3)] == ["C3", "A3", "B3"]


def test_a_correction_can_win_the_game_or_take_the_win_away():
    board = keyed("2k43", "set ann 119")
    assert "Ann wins" in board.press("[[5")
    assert board.laid == "BK A5"
    board.press("[4")
    assert (board.state.winner, board.scores) == (None, [119, 0])


def test_a_five_card_hand_follows_a_card_that_is_replaced_in_the_play():
    clean = keyed("7kq98\n", **FIVE)
    assert standing(keyed("7tq98\n[[[[k", **FIVE)) == standing(clean)
    assert standing(keyed("7kq97\n[8", **FIVE)) == standing(clean)


@pytest.mark.parametrize(
    "lines",
    [("cut 2", "k q 4"), ("k q 4", "cut 2"), ("cut 9", "b+0", "cut 2", "k", "y", "q", "4")],
)
def test_cards_that_were_typed_as_lines_can_be_corrected_too(lines):
    board = Keyboard()
    board.table.on_screen = False
    board.say(*lines)
    board.table.on_screen = True
    board.press("[5[[[[3")
    assert (str(board.state.deal.starter), board.laid[1::3]) == ("3", "KQ5")
    assert reread(board).history == board.table.history


@pytest.mark.parametrize("swap", ["dealer bob\n", "[d"])
@pytest.mark.parametrize(("keys", "rules"), [("jkq5g68", {}), (f"{PLAY}\n\ny", {}), ("7k5", FIVE)])
def test_naming_the_dealer_after_cards_swaps_the_deal_over(swap, keys, rules):
    board = keyed(keys + swap, **rules)
    assert standing(board) == standing(keyed(keys, first_dealer=1, **rules))
    assert reread(board).history == board.table.history
    board.press("/dealer ann\n")
    assert board.table.history == keyed(keys, **rules).table.history


def test_the_dealer_of_a_deal_that_began_with_a_second_cut_can_be_changed():
    table = Sitting("cut 9", "b2", "cut j", "k", "dealer ann")
    assert (table.scores, table.state.deal.number, table.state.deals.last.dealer) == ([2, 2], 2, 0)


@pytest.mark.parametrize("hand", ["k569\n", "/k569\n"])
def test_a_true_hand_that_no_go_explains_shows_the_difference_and_is_never_the_crib(hand):
    board = keyed("2jq4g6897j")
    before = board.table.position
    said = board.press(hand)
    assert "the play has J 4 where this has K 5" in said and "Left" in said
    assert board.table.position == before
