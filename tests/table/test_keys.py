"""One key a card."""

from random import Random

import pytest
from helpers import TABLES, Keyboard, keep_by_keys, keyed, text

from crib_counter.cli.app import read_command
from crib_counter.errors import FileProblem
from crib_counter.record.contents import read_record, write_record
from crib_counter.rules import FIVE_CARD
from crib_counter.table.card_rows import card_lines
from crib_counter.table.prompt import guide_for, hints_for
from crib_counter.table.table import Table

# The cut is a 2. Bob lays K 5 6 9, for 2, and Ann lays Q 8 7 J for 5.
PLAY = "2kq5g6897j"


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_whole_games_keyed_without_looking_agree_with_the_referee(table):
    for seed in range(12):
        rules = [{}, {}, {"muggins": True}, {"strict": True}][seed % 4]
        for game, board in keep_by_keys(table, seed, **rules):
            assert board.scores == game.scores, (seed, board.pressed)
        assert board.state.winner is not None


def test_a_doubtful_card_is_laid_at_once_and_marked():
    board = keyed("2kq56")
    assert (board.marked, board.laid) == (3, "BK AQ B5 A6")
    assert "6?" in text(card_lines(board.table, 80))
    assert board.guide == ""
    board.press("<g6")
    assert (board.marked, board.shown, board.laid) == (None, [0, 2], "BK AQ B5 B6")


def test_a_later_card_rules_a_reading_out():
    board = Keyboard()
    board.press("2kq56")
    assert board.marked == 3
    board.press("2")  # if the 6 was Bob's, then Ann said go at 25 and now leads a 2
    assert (board.marked, board.laid) == (None, "BK AQ B5 A6 B2")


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
        assert (again.standing, again.question) == (board.table.standing, board.table.question)
    assert again.question


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("2kq5g6", "BK AQ B5 B6"),
        ("2kq5go\n6", "BK AQ B5 B6"),
        ("2kq5g23", "BK AQ B5 B2 B3"),
        ("2kq597", "BK AQ B5 A9 B7"),
        ("2aa223344", "BA AA B2 A2 B3 A3 B4 A4"),
    ],
)
def test_nothing_is_asked_where_a_go_or_an_empty_hand_settles_it(keys, cards):
    board = Keyboard()
    board.press(keys)
    assert (board.laid, board.table.question) == (cards, None)


def test_a_go_in_an_earlier_count_settles_it_too():
    board = keyed("2kq5g59j7a")
    assert (board.laid, board.marked) == ("BK AQ B5 B5 A9 BJ A7 AA", None)
    board = keyed("2kq5gg6" + "j94" + "3", names=("Ann", "Bob", "Cy"))
    assert (board.laid[-2:], board.marked) == ("A3", None)


def test_among_four_each_n_passes_the_card_on():
    board = keyed("2kq53\t", names=("Ann", "Bob", "Cy", "Di"))
    asked = [board.prompt, *((board.press("n"), board.prompt)[1] for _ in range(2))]
    assert asked == ["Ann's 3? (y/n)", "Bob's 3? (y/n)", "Cy's 3? (y/n)"]


@pytest.mark.parametrize("ten", ["t", "T", "0", "10"])
def test_a_ten_is_one_card_however_it_is_keyed(ten):
    board = Keyboard()
    board.press(f"{ten}{ten}")
    assert (str(board.state.deal.starter), board.laid) == ("T", "BT")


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
    assert board.prompt == "Bob's flush: starter's suit too? (y/n)"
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
            if board.held:
                board.press("<")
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
    assert "Not saved" in board.press("8") and board.held == "8"
    assert "Not saved" in board.press("<<")
    assert board.table.position == before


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


@pytest.mark.parametrize(("answer", "cards", "scores"), [("y", "B4", [0, 0]), ("n", "", [0, 4])])
def test_a_name_and_a_number_at_the_lead_may_be_a_card(answer, cards, scores):
    board = Keyboard()
    board.press("2bob 4\n")
    assert board.prompt == "Is that Bob laying a 4? (y/n)"
    board.press(answer)
    assert (board.laid, board.scores) == (cards, scores)
