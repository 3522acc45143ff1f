"""At a terminal, no slip moves a peg."""

from random import Random

import pytest
from helpers import TABLES, WHOLE_PLAY, Sitting
from independent.player import asked_about
from independent.referee import Game

from crib_counter.rules import FIVE_CARD


def at_terminal(*lines, **rules):
    return Sitting(*lines, terminal=True, **rules)


@pytest.mark.parametrize("slip", ["j88", "8", "q", "78kk"])
@pytest.mark.parametrize("before", [("b2",), ("cut 5", "b2", "hand 4", "hand 2", "crib 0")])
def test_cards_in_a_game_kept_without_them_are_asked_about(before, slip):
    table = at_terminal(*before, names=("Joan", "Bob"))
    history = table.table.history
    table.say(slip)
    assert table.prompt == "Start the play? (y/n)"
    assert "Nothing is entered" in table.say("n")
    assert table.table.history is history
    table.say(slip, "j2")
    assert (table.scores[0], table.state.deal.phase) == (history.state.pegs[0].score + 2, "cut")
    table.say(slip, "y")
    assert table.state.deal.phase == "play"


def test_a_name_and_a_number_from_the_player_due_to_lay_is_asked_about():
    table = at_terminal("cut 5", "8", "ann 7")
    assert (table.prompt, table.scores) == ("Is that Ann laying a 7? (y/n)", [0, 0])
    assert "fifteen for two" in table.say("y")
    table.say("bob 7", "n", "bob +2", "bob gets 2", "ann 3")
    assert (table.scores, table.state.deal.play.count) == ([5, 11], 15)
    assert Sitting("cut 5", "8", "ann 7").scores == [7, 0]


@pytest.mark.parametrize(("near", "card"), [("ann 119", "6"), ("bob 119", "6")])
def test_a_card_that_could_be_either_player_s_and_could_win_is_asked_about(near, card):
    table = at_terminal(f"set {near}", f"k q 5 {card}")
    assert (table.prompt, table.state.winner) == (f"Ann's {card}? (y/n)", None)
    table.say("n")
    assert table.state.deal.play.laid[-1].player == "Bob"
    assert at_terminal("set ann 118", "k q 5 6").scores == [120, 0]


def test_a_forgotten_go_is_mended_with_one_key_after_showing_what_moves():
    table = at_terminal("cut 9", *"K Q 5 6 8 9 7 J".split())
    history, shown = table.table.history, table.say("k569")
    assert "The 6 was Bob's" in shown
    assert "Pegs move: Ann from 3 to 5, Bob from 4 to 2." in shown
    assert table.table.history is history
    table.say("y")
    assert table.scores == Sitting("cut 9", "K Q 5 go 6 8 9 7 J", "hand").scores
    table.say("undo", "k569")
    assert "the play has 8 7 where this has 6 9" in table.refused("n")
    assert (table.table.history, table.table.question) == (history, None)


def test_a_go_that_was_never_said_is_taken_out():
    table = at_terminal("cut 9", "K Q 5 go 6 8 9 7 J", "k587", "y")
    assert table.scores == Sitting("cut 9", "K Q 5 6 8 9 7 J", "hand").scores


@pytest.mark.slow
@pytest.mark.parametrize("seats", ["two", "three", "partners"])
def test_with_every_go_left_out_the_true_hands_put_the_score_right(seats):
    names, mended = TABLES[seats][0], 0
    for seed in range(25):
        game, table = Game(names), at_terminal(names=names)
        happenings = next(game.happenings(Random(seed)))
        laid = [(cards[0], seat) for kind, seat, cards, _ in happenings if kind in ("cut", "card")]
        for kind, _, cards, _ in happenings:
            if cards:
                table.say(cards[0] if kind == "card" else f"{kind} {' '.join(cards[:4])}")
            while (question := table.table.question) and question.kind != "hand":
                mended += question.kind == "slip"
                name = question.kind == "fact" and names[asked_about(laid, question.subject)]
                table.say("n" if name and not question.prompt.startswith(name) else "y")
        assert table.scores == game.scores, seed
    assert mended


def test_a_mend_that_wins_the_game_ends_it_there():
    table = at_terminal("set bob 119", "cut 9", "K Q 5 6 8 k 9 q", "y")
    table.say("k56k")
    assert "Bob wins" in table.say("y")


@pytest.mark.parametrize("lines", [("flush", "n"), ("hand flush", "n"), ("flush 4",)])
def test_a_flush_is_taken_alone_and_asks_about_the_starter(lines):
    assert at_terminal("cut 2", "k q 5 go 6 8 9 7 j", *lines).scores[1] == 2 + 4 + 4


def test_a_flush_can_be_added_to_a_count_already_made():
    before = ("cut 9", "b2", "3q25")
    for lines in (("flush", "y"), ("fix 3 3q25 flush", "y"), ("fix 3 flush 5",)):
        assert at_terminal(*before, *lines).scores == [0, 2 + 4 + 5]
    assert Sitting("cut 9", "b2", "hand 3q25", "fix 3 3q25 flush").scores == [0, 2 + 4 + 4]


def test_dealer_puts_the_crib_right_and_moves_only_the_points_that_cards_scored():
    table = Sitting("a2", "dealer bob")
    assert (table.state.deal.dealer, table.state.deal.play.turn, table.scores) == (1, 0, [2, 0])
    table.say("cut j")
    assert "Ann from 2 to 4, Bob from 2 to 0" in table.say("dealer ann")
    assert Sitting("dealer bob", variant=FIVE_CARD, target=61).scores == [3, 0]


@pytest.mark.parametrize("terminal", [False, True])
def test_under_muggins_a_missed_score_can_be_called_after_the_card(terminal):
    table = Sitting("7", "8", "claim 0", muggins=True, terminal=terminal)
    assert table.scores == [0, 2]
    table.say("undo")
    assert table.scores == [2, 0]
    assert Sitting("k q 9", "go", "go", "claim 0", muggins=True).scores == [1, 0]
    assert Sitting("set ann 119", "7 8", "claim 0", muggins=True).scores == [119, 2]
    assert "laid none" in Sitting("7", "a+2", muggins=True).refused("claim 0")


def test_a_claim_after_the_last_card_may_be_for_it_or_for_the_hand():
    assert at_terminal(*WHOLE_PLAY, "claim 0", "y", muggins=True).scores == [0, 2]
    assert at_terminal(*WHOLE_PLAY, "claim 0", "n", muggins=True).scores == [9, 1]
    assert at_terminal(*WHOLE_PLAY, "claim 8", muggins=True).scores == [1, 9]


@pytest.mark.parametrize(
    "lines", [("misdeal",), (*WHOLE_PLAY, "hand 2 3 k k 5 6"), ("cut 5", "hand 2 3 4 6 7")]
)
def test_a_wrong_number_of_cards_points_to_redeal(crib, lines):
    run = crib("game Ann Bob", stdin="\n".join(lines))
    assert 'type "redeal"' in run.out + run.err


@pytest.mark.parametrize(("answer", "deal"), [("y", 2), ("n", 1)])
def test_a_second_cut_in_the_middle_of_the_play_is_asked_about(answer, deal):
    table = Sitting("cut 7", "8 3 2", "cut 5", terminal=True)
    assert (table.prompt, table.state.deal.number) == ("Start the next deal? (y/n)", 1)
    table.say(answer)
    assert table.state.deal.number == deal


@pytest.mark.parametrize(("answer", "scores"), [("y", [118, 121]), ("n", [119, 120])])
def test_a_win_that_hangs_on_an_earlier_card_asks_about_that_card(answer, scores):
    table = Sitting("set ann 116", "set bob 118", "cut 2", *"kq56897", terminal=True)
    assert (table.prompt, table.state.winner) == ("Ann's 6? (y/n)", None)
    table.say(answer)
    assert table.scores == scores
