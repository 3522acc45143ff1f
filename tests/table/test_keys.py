"""One key a card."""

from random import Random

import pytest
from helpers import TABLES, Keyboard, keep_by_keys, text

from crib_counter.cli.app import read_command
from crib_counter.errors import FileProblem
from crib_counter.record.contents import read_record, write_record
from crib_counter.rules import FIVE_CARD
from crib_counter.table.prompt import guide_for, hints_for
from crib_counter.table.scoreboard import card_lines, score_lines
from crib_counter.table.table import Table

# The cut is a 2. Bob lays K 5 6 9, for 2, and Ann lays Q 8 7 J for 5.
PLAY = "2kq56n897j"


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_whole_games_keyed_without_looking_agree_with_the_referee(table):
    for seed in range(12):
        rules = [{}, {}, {"muggins": True}, {"strict": True}][seed % 4]
        for game, board in keep_by_keys(table, seed, **rules):
            assert board.scores == game.scores, (seed, board.pressed)
        assert board.state.winner is not None


def test_the_keys_of_a_game_in_release_1_2_give_the_same_scores():
    deals = (
        "2T4T2n28JQ//nAK9A/ 6JTA5An687/n/54T3/ 66KT9T879//534J/n 77982yAyTK7//J457/n "
        "6436673y2y9//A629/ 2A6KQJ7Q8/y/439A/ 8637TKJ6T//y9A4Q/ J6A6249QT//893Q/ "
        "9A7K93yJ8J//y6QA5/ Q32K6TA6K//8554/ 6Q857y485K//93T6/ A75K7yAnQJK "
    )
    board = Keyboard()
    board.press(deals.replace(" ", "").replace("/", "\n"))
    assert board.scores == [121, 106]


def test_a_doubtful_card_is_laid_at_once_and_y_or_n_may_settle_it():
    board = Keyboard()
    board.press("2kq56")
    assert (board.marked, board.scores, board.laid) == (3, [2, 0], "BK AQ B5 A6")
    assert "6?" in text(card_lines(board.table, 80)) and "2?" in text(score_lines(board.table, 80))
    board.press("n")
    assert (board.marked, board.scores, board.laid) == (None, [0, 2], "BK AQ B5 B6")
    board.press("<y")
    assert (board.marked, board.scores, board.laid) == (None, [2, 0], "BK AQ B5 A6")


def test_a_later_card_rules_a_reading_out():
    board = Keyboard()
    board.press("2kq56")
    assert board.marked == 3
    board.press("2")  # if the 6 was Bob's, then Ann said go at 25 and now leads a 2
    assert (board.marked, board.laid) == (None, "BK AQ B5 A6 B2")


def test_a_doubt_that_is_left_is_asked_at_the_show_and_enter_is_no_answer():
    board = Keyboard()
    board.press("2kq56897j\n")
    assert board.prompt == "Is Bob's hand K 5 8 7? (y/n)"
    assert "Bob's hand: K 5 8 7 | 2 = 6" in board.press("y")
    board.press("<n")
    assert (board.prompt, board.marked, board.scores) == ("Bob's hand>", None, [5, 2])
    assert "Bob's hand: K 5 6 9 | 2 = 4" in board.press("\n")


@pytest.mark.parametrize(
    ("lines", "keys"), [(["set ann 119"], ""), (["set bob 119"], ""), ([], "\t")]
)
def test_a_doubt_is_asked_at_once_if_it_could_win_or_the_play_is_given_up(lines, keys):
    board = Keyboard(*lines)
    board.press(f"2kq56{keys}")
    assert (board.prompt, board.state.winner) == ("Ann's 6? (y/n)", None)


def test_a_doubt_survives_a_save_at_any_card():
    board = Keyboard()
    for key in "2kq56897j":
        board.press(key)
        lines = enumerate(write_record(board.saved[-1]).splitlines(), 1)
        again = Table(
            read_record(lines, "game"), board.saved.append, read_command, at_terminal=True
        )
        assert (again.doubt, again.question) == (board.table.doubt, board.table.question)
    assert again.question


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("2kq5g6", "BK AQ B5 B6"),
        ("2kq5go\n6", "BK AQ B5 B6"),
        ("2kq52n3", "BK AQ B5 B2 B3"),
        ("2aa34597yk", "BA AA B3 A4 B5 A9 B7 AK"),
        ("2kq597", "BK AQ B5 A9 B7"),
        ("2k948ya75", "BK A9 B4 A8 BA A7 B5"),
    ],
)
def test_nothing_is_asked_where_a_go_or_an_empty_hand_settles_it(keys, cards):
    board = Keyboard()
    board.press(keys)
    assert (board.laid, board.table.question) == (cards, None)


def test_a_go_in_an_earlier_count_settles_it_too():
    board = Keyboard()
    board.press("2kq55n9j7a")
    assert (board.laid, board.table.question) == ("BK AQ B5 B5 A9 BJ A7 AA", None)
    board = Keyboard(names=("Ann", "Bob", "Cy"))
    board.press("2kq56nn" + "j94" + "3")
    assert (board.laid[-2:], board.table.question) == ("A3", None)


def test_among_four_each_n_passes_the_card_on():
    board = Keyboard(names=("Ann", "Bob", "Cy", "Di"))
    board.press("2kq5")
    assert [(board.press(key), board.laid[-2:])[1] for key in "3nnn"] == ["A3", "B3", "C3", "D3"]


@pytest.mark.parametrize("ten", ["t", "T", "0", "10"])
def test_a_ten_is_one_card_however_it_is_keyed(ten):
    board = Keyboard()
    board.press(f"{ten}{ten}")
    assert (str(board.state.deal.starter), board.laid) == ("T", "BT")


def test_a_1_and_anything_but_0_lays_nothing():
    board = Keyboard()
    assert "For an ace, press a" in board.press("2715")
    board.press("8")
    assert board.laid == "B7 A8"


def test_the_count_is_shown_and_enter_pegs_it():
    board = Keyboard()
    board.press(PLAY)
    assert text([guide_for(board.table)]) == "Bob's hand: K 5 6 9 | 2 = 4"
    assert hints_for(board.table)[:2] == [("Enter", "peg 4"), ("f", "flush")]
    assert "has four cards" in board.press("5\n")
    board.press("<\n\n")
    assert board.prompt == "nobs? (y/n)"
    board.press("y55k")
    assert "\n" not in board.press("\n") and board.prompt == "Ann's crib> 5 5 K"
    board.press("3\n")
    assert (board.scores, board.state.deal.number) == ([5 + 3 + 10, 2 + 4], 2)


@pytest.mark.parametrize(("answer", "points"), [("y", 9), ("n", 8)])
def test_f_pegs_a_flush_and_asks_about_the_starter(answer, points):
    board = Keyboard()
    board.press(f"{PLAY}f")
    assert board.prompt == "The starter's suit too? (y/n)"
    board.press(answer)
    assert board.scores[1] == 2 + points


def test_a_flush_settles_nobs_and_a_crib_s_flush_needs_no_question():
    board = Keyboard()
    board.press(f"{PLAY}\nfy46jkf")
    assert (board.scores[0], board.table.question) == (5 + (2 + 5 + 1) + (5 + 1), None)


def test_under_muggins_the_count_is_hidden_and_the_claim_is_digits():
    for keys in ("2\n", "\n2\n", "12<<2\n"):
        board = Keyboard(muggins=True)
        board.press(PLAY)
        assert "4" not in text([guide_for(board.table)]) + str(hints_for(board.table))
        board.press(keys)
        assert board.scores == [5 + 2, 2 + 2]


@pytest.mark.parametrize("hand", ["8", "gg8", "ggk98"])
def test_five_card_takes_the_rest_of_a_hand_or_all_of_it(hand):
    board = Keyboard(variant=FIVE_CARD, target=61)
    board.press(f"7kq9{hand}\n")
    assert board.scores == [0, 3 + 1 + 5]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["two", "partners", "five-card"])
def test_backspace_takes_back_any_keys_one_by_one(table):
    *_, (_, played) = keep_by_keys(table, 3)
    chance, rules = Random(1), played.state.rules
    board = Keyboard(names=rules.players, variant=rules.variant, target=rules.target)
    trail = [board.table.position]
    for key in played.pressed:
        for each in [key] if chance.random() < 0.9 else [chance.choice("a5k1gfyn\n\t"), key]:
            board.press(each)
            if board.table.position != trail[-1]:
                trail.append(board.table.position)
    for position in reversed(trail[:-1]):
        board.press("<")
        assert board.table.position == position
        assert board.saved[-1].history is position.history
    assert "nothing to undo" in board.press("<")


def test_backspace_goes_on_into_the_entries_of_an_earlier_sitting():
    board = Keyboard("cut 2", "7", "8")
    assert "Undone: 8" in board.press("<")
    assert (board.laid, board.scores) == ("B7", [0, 0])


def test_a_key_that_cannot_be_saved_changes_nothing(monkeypatch):
    board = Keyboard()
    board.press("27")
    before = board.table.position

    def full(record):
        raise FileProblem("Not saved: the disk is full.")

    monkeypatch.setattr(board.table, "_save", full)
    assert "Not saved" in board.press("8") and "Not saved" in board.press("<")
    assert board.table.position is before


def test_the_true_hand_keyed_over_a_wrong_one_mends_the_play():
    board = Keyboard()
    board.press("2kq56y897jk569\n")
    assert board.prompt.startswith("Mend the play")
    assert "K 5 6 9 | 2 = 4" in board.press("y")


def test_enter_is_never_silent_on_too_few_cards():
    board = Keyboard(variant=FIVE_CARD, target=61)
    assert "has three cards" in board.press("5kq97\n2\n")


def test_the_question_about_nobs_says_what_nobs_is():
    board = Keyboard()
    board.press(f"{PLAY}\n")
    assert "nobs?" in board.prompt
    assert "jack of the starter's suit" in text([guide_for(board.table)])


def test_y_or_n_pegs_a_count_whose_nobs_is_unknown_and_an_enter_before_it_is_harmless():
    for nobs in ("y", "\ny"):
        board = Keyboard()
        board.press(f"{PLAY}\n{nobs}55k3\n")
        assert (board.scores, board.state.deal.number) == ([18, 6], 2)


def test_y_and_n_do_nothing_unless_a_question_is_open():
    board = Keyboard()
    board.press("2ynkq5")
    assert (board.laid, board.line) == ("BK AQ B5", None)


@pytest.mark.parametrize("answer", ["n", "no\n", "/n\n"])
def test_cards_keyed_at_a_question_ring_wait_in_sight_and_act_after_the_answer(answer):
    board = Keyboard("set ann 119")
    board.press("2kq5689t<")
    assert (board.laid, board.prompt) == ("BK AQ B5", "Ann's 6? (y/n) [waiting: 8 9]")
    assert (board.press("\t"), board.reply.bell) == ("", True)
    board.press(answer)
    assert (board.laid, board.prompt) == ("BK AQ B5 B6 A8 B9", "Bob's points?")


def test_keys_after_a_crib_whose_enter_was_forgotten_wait_for_it():
    board = Keyboard()
    board.press(f"{PLAY}\ny55k3" + "478")
    assert (board.prompt, board.reply.bell) == ("Ann's crib> 5 5 K 3 [waiting: 4 7 8]", True)
    board.press("\n")
    assert (board.laid, board.scores) == ("A7 B8", [18, 6 + 2])


def test_a_crib_keyed_past_the_question_about_nobs_is_kept():
    board = Keyboard()
    board.press(f"{PLAY}\n\n55k3\ny")
    assert (board.scores, board.state.deal.number) == ([18, 6], 2)


@pytest.mark.parametrize(("answer", "cards", "scores"), [("y", "B4", [0, 0]), ("n", "", [0, 4])])
def test_a_name_and_a_number_at_the_lead_may_be_a_card(answer, cards, scores):
    board = Keyboard()
    board.press("2bob 4\n")
    assert board.prompt == "A card? (y/n)"
    board.press(answer)
    assert (board.laid, board.scores) == (cards, scores)
