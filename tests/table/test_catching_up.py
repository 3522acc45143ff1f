"""Tab gives up on a play, and its questions count from the score on the screen."""

from random import Random

import pytest
from helpers import TABLES, Keyboard, keyed
from independent.player import cards_laid, count, say_who_laid
from independent.referee import Game

from crib_counter.cli.app import read_command
from crib_counter.record.contents import read_record, write_record
from crib_counter.rules import FIVE_CARD
from crib_counter.table.table import Table

DEAL = "2kq5g6897j\n\ny55k3\n"
FIVE = {"variant": FIVE_CARD, "target": 61}


def test_a_go_that_an_answer_reveals_is_pegged_once():
    board = keyed("9kq52a\tn", "set bob 119")
    assert (board.shown, board.prompt) == ([0, 119], "Bob's points?")
    assert "Bob on 119" in board.guide
    board.press("1\n\n")
    assert (board.scores, board.state.winner) == ([0, 120], None)
    assert keyed("9kq52a\tn\n\n", "set bob 119").scores == [0, 120]


def test_points_that_an_answer_settles_are_on_the_screen_before_any_are_asked_for():
    board = keyed("2kq56\tn")
    assert (board.shown, board.prompt) == ([0, 2], "Bob's points?")
    board.press("3\n\n")
    assert board.scores == [0, 5]


def tab_after(cards, happenings, names, start):
    """Key some cards, press Tab, and answer each question by the referee and the screen."""
    board = Keyboard(*(f"set {names[side]} {hole}" for side, hole in enumerate(start)), names=names)
    laid, true, pegged = cards_laid(happenings), list(start), 0
    board.press("".join(card[0] for card, _ in laid[: cards + 1]))
    say_who_laid(laid, names, board)
    if board.state.deal.phase == "show" or board.state.winner is not None:
        return None
    for kind, seat, _, points in happenings:
        if kind not in ("hand", "crib"):
            true[seat % len(true)] = min(121, true[seat % len(true)] + points)
    board.press("\t")
    say_who_laid(laid, names, board)
    owed = [score - shown for score, shown in zip(true, board.shown, strict=True)]
    assert min(owed) >= 0
    while board.prompt.endswith("'s points?"):
        side = names.index(board.prompt.removesuffix("'s points?")) % len(true)
        pegged, owed[side] = owed[side], 0
        board.press(f"{pegged or ''}\n")
    assert board.shown == true
    for kind, _, shown, _ in happenings:
        if kind in ("hand", "crib"):
            count(kind == "crib", shown, laid, names, "", board, whole=True)
    return board


@pytest.mark.slow
@pytest.mark.parametrize("start", [0, 112, 118])
@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_a_tab_at_any_moment_of_a_blind_deal_ends_as_the_referee_says(table, start):
    names, tabs = TABLES[table][0], 0
    for seed in range(12):
        game = Game(names)
        game.scores = [start] * len(game.scores)
        holes, happenings = list(game.scores), next(game.happenings(Random(seed)))
        for cards in range(len(cards_laid(happenings))):
            if board := tab_after(cards, happenings, names, holes):
                tabs += 1
                assert board.shown == game.scores, (seed, board.pressed)
    assert tabs > 50


@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_a_tab_at_any_count_of_a_blind_deal_ends_as_the_referee_says(table):
    names = TABLES[table][0]
    for seed in range(8):
        game, board = Game(names), Keyboard(names=names)
        happenings = next(game.happenings(Random(seed)))
        laid = cards_laid(happenings)
        board.press("".join(card[0] for card, _ in laid))
        for kind, _, _, points in happenings:
            if kind in ("hand", "crib"):
                board.press(f"\t{points}\n")
                say_who_laid(laid, names, board)
                board.press("n" if board.table.position.question else "")  # with nobs, it is more
        assert board.shown == game.scores, (seed, board.pressed)


def test_a_card_at_a_question_about_points_holds_the_digits_that_follow():
    board = keyed("2k\tk5\n")
    assert (board.held, board.table.question.prompt) == ("k5", "Bob's points")


def test_tab_asks_for_each_player_s_points_and_then_for_whole_hands():
    board = keyed("2kq\t")
    assert board.prompt == "Bob's points?"
    board.press("2\n")
    assert board.prompt == "Ann's points?"
    assert "Ann from 0 to 5, Bob from 0 to 2" in board.press("5\n")
    assert "typed to its end" not in board.press("k569\n")
    board.press("q87j\ny55k3\n")
    assert (board.scores, board.state.deal.number) == (keyed(DEAL).scores, 2)
    assert write_record(board.saved[-1]).count("\nplay = skipped\n") == 1


def test_tab_straight_after_the_cut_survives_a_resume_and_enter_alone_is_0():
    board = keyed("2\t\n\n")
    board.table = Table(
        read_record(enumerate(write_record(board.saved[-1]).splitlines(), 1), "game"),
        board.saved.append,
        read_command,
        at_terminal=True,
    )
    board.table.on_screen = True
    assert (board.prompt, board.scores) == ("Bob's hand>", [0, 0])


def test_after_tab_a_hand_is_whole_before_its_claim_begins():
    assert keyed("2kq5\t\n\nk5692\n", muggins=True).scores == [2, 2]


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        ("3\n1\n", [119, 121]),
        ("1\n3\n", [121, 119]),
        ("4\n5\ny", [121, 120]),
        ("4\n5\nn", [120, 121]),
    ],
)
def test_tab_asks_who_went_out_only_if_the_order_decides_the_game(keys, scores):
    assert keyed(f"2k\t{keys}", "set ann 118", "set bob 118").scores == scores


@pytest.mark.parametrize("start", [0, 3, 60])
def test_in_five_card_tab_pegs_no_go_of_its_own(start):
    board = keyed("7kq4\t\n1\n", f"set bob {start}", **FIVE)
    assert (board.scores, board.prompt) == ([1, start], "Bob's hand>")


@pytest.mark.parametrize(("keys", "reason"), [("\t", "Key the cut first"), ("2\t45\n", "too many")])
def test_tab_refuses_what_cannot_be(keys, reason):
    assert reason in Keyboard().press(keys)


def test_backspace_leaves_tab_s_questions_and_the_play_goes_on():
    assert keyed("2k\t2\n<<<5").laid == "BK A5"
