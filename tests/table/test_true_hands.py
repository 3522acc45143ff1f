"""A doubt is settled at the show, by an answer about a hand or by the hand's own cards."""

from random import Random

import pytest
from helpers import TABLES, Keyboard, keep_by_keys, keyed
from independent.player import cards_laid, count
from independent.referee import Game

from crib_counter.rules import FIVE_CARD

FOUR = ("Ann", "Bob", "Cy", "Di")
IN_DOUBT = "2kq56897j"  # Bob holds K 5 8 7, or K 5 6 9


def test_a_doubt_that_is_left_is_asked_at_the_show_and_enter_is_no_answer():
    board = keyed(f"{IN_DOUBT}\n")
    assert (board.prompt, board.reply.bell) == ("Is Bob's hand K 5 8 7? (y/n)", True)
    assert "Bob's hand: K 5 8 7 | 2 = 6" in board.press("y")
    board.press("<n")
    assert (board.prompt, board.marked, board.shown) == ("Bob's hand>", None, [5, 2])
    assert "Bob's hand: K 5 6 9 | 2 = 4" in board.press("\n")


@pytest.mark.parametrize(
    ("keys", "scores"),
    [("k569\n", [5, 6]), ("965k\n", [5, 6]), ("k587\n", [3, 10]), ("k569fn", [5, 10])],
)
def test_a_hand_s_cards_settle_the_doubt_and_peg_it(keys, scores):
    board = keyed(IN_DOUBT + keys)
    assert (board.shown, board.marked) == (scores, None)


@pytest.mark.parametrize(("nobs", "points"), [("y", 5), ("n", 4), ("\ny", 5)])
def test_with_more_than_three_possible_hands_the_cards_are_asked_for(nobs, points):
    board = keyed("tjt743tk4a68t5j9k", names=FOUR)
    assert (board.table.question, board.guide[:29]) == (None, "Key the four cards of Bob's h")
    assert "Key them" in board.press("\n")
    board.press(f"jk8j{nobs}")
    assert board.state.deal.counts[0].points == points - 2


@pytest.mark.parametrize("ending", ["n", "y", "\n", "f"])
def test_cards_that_no_reading_allows_are_refused_and_answer_nothing(ending):
    board = keyed("jk34245kk\n\n")
    before = board.table.position
    assert "can't have laid 5 6 9 J" in board.press(f"569j{ending}")
    assert board.table.position == before


def test_a_hand_that_needs_a_renege_is_refused():
    board = keyed("2kq5234aa")
    before = board.table.position
    board.press("k52a\n")
    assert (board.reply.kind, board.table.position) == ("refused", before)


def test_the_true_hand_keyed_after_a_wrong_answer_mends_the_play():
    board = keyed(f"{IN_DOUBT}nk587\n")
    assert board.prompt.startswith("Mend the play")
    assert "K 5 8 7 | 2 = 6" in board.press("y")


def test_under_muggins_a_known_hand_may_be_keyed_before_its_claim():
    for hand in ("569k", "5k69", "k569"):
        assert keyed(f"2kq5g6897j{hand}2\n", muggins=True).scores == [5 + 2, 2 + 2]


def test_in_five_card_a_known_hand_may_be_keyed():
    rules = {"variant": FIVE_CARD, "target": 61}
    board = keyed("7k2345g" + "k35\n", **rules)
    assert (board.scores, board.held) == (keyed("7k2345g\n", **rules).scores, "")
    assert len(board.state.deal.counts) == 1


@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_every_hand_of_a_blind_deal_can_be_pegged_by_its_cards(table):
    names = TABLES[table][0]
    for seed in range(15):
        game, board = Game(names), Keyboard(names=names)
        happenings = next(game.happenings(Random(seed)))
        laid = cards_laid(happenings)
        board.press("".join(card[0] for card, _ in laid))
        for kind, _, cards, _ in happenings:
            if kind in ("hand", "crib"):
                count(kind == "crib", cards, laid, names, "", board, whole=True)
        assert board.shown == game.scores, (seed, board.pressed)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["two", "three", "partners"])
def test_no_hand_takes_more_than_five_keys_or_six_with_a_flush(table):
    for seed in range(6):
        *_, (_, board) = keep_by_keys(table, seed)
        assert len(board.hand_keys) > 10
        assert all(len(keys) <= (6 if "f" in keys else 5) for keys in board.hand_keys), seed


@pytest.mark.parametrize("hand", ["34", "934", "394", "349"])
def test_in_five_card_a_whole_hand_may_be_keyed_in_any_order(hand):
    board = keyed(f"2k9q5\n{hand}\n", variant=FIVE_CARD, target=61)
    assert (board.state.deal.counts[1].points, board.prompt) == (5, "Ann's crib>")


def test_in_five_card_every_hand_keyed_whole_scores_as_the_referee_says():
    names = ("Ann", "Bob")
    for seed in range(40):
        game, board = Game(names, 61, True), Keyboard(variant=FIVE_CARD, target=61)
        happenings = next(game.happenings(Random(seed)))
        for kind, _, cards, _ in happenings:
            if kind in ("cut", "card") or (kind == "go" and board.prompt.startswith("Count")):
                board.press(cards[0][0] if cards else "g")
            elif kind in ("hand", "crib"):
                count(kind == "crib", cards, cards_laid(happenings), names, "", board, whole=True)
        assert board.shown == game.scores, (seed, board.pressed)


def test_tab_does_not_drop_the_cards_that_are_keyed():
    board = keyed("594q6t3k7\n\n55k3\t")
    assert (board.reply.kind, board.prompt) == ("refused", "Ann's crib> 5 5 K 3")
