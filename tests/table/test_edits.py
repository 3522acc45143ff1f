import pytest
from helpers import WHOLE_PLAY, Keyboard, Sitting

from crib_counter.cli.app import read_command
from crib_counter.record.contents import write_record
from crib_counter.table.table import Table


def test_undo_and_redo_go_all_the_way_and_through_a_win():
    table = Sitting("set ann 100", "b3", "a21")
    table.say("undo", "undo", "undo")
    assert table.scores == [0, 0]
    assert "nothing to undo" in table.refused("undo")
    assert "Ann wins" in table.say("redo", "redo", "redo")
    assert "nothing to redo" in table.refused("redo")


def test_a_new_line_ends_what_can_be_redone():
    assert "nothing to redo" in Sitting("a2", "undo", "b2").refused("redo")


def test_the_log_has_this_game_by_deals_with_running_scores():
    table = Sitting("set a 121", "rematch", "a2", "crib 4", "cut j", "why", "5")
    assert [" ".join(row.split()) for row in table.say("log").splitlines()] == [
        "For the games before this one: log all",
        "Game 2, deal 1: Bob's crib",
        "2 rematch",
        "3 Ann +2 2-0",
        "4 crib 4 (Bob +4) 2-4",
        "Game 2, deal 2: Ann's crib",
        "5 cut J (Ann +2) 4-4",
        "6 5 (Bob, 5)",
        "Now Ann 4, Bob 4.",
    ]
    assert "  1  set Ann 121" in table.say("log all")


def test_fixing_the_cut_counts_later_hands_again_and_says_so():
    table = Sitting("cut q", "hand 23kk")
    assert "Entry 2 now pegs Bob +6, not Bob +8" in table.say("fix 1 cut 9")
    assert table.scores == [0, 6]


def test_fix_and_drop_can_be_undone():
    table = Sitting("a2", "b3", "a4")
    before = table.table.history
    table.say("drop 1", "fix 1 b9")
    assert table.scores == [4, 9]
    table.say("undo", "undo")
    assert table.table.history == before


def test_a_change_that_a_later_line_would_not_fit_is_refused_naming_that_line():
    table = Sitting(*WHOLE_PLAY, "hand")
    assert "entry 3 (hand) would no longer fit" in table.refused("drop 1")
    assert "entry 2 (2H 9C" in table.refused("fix 1 cut KD")
    assert "game is over" in Sitting("set a 100", "a2", "b2").refused("fix 2 a21")


def test_fix_and_drop_need_an_entry_that_exists():
    table = Sitting("a2")
    assert "no entry 2" in table.refused("drop 2")
    assert "no entry 0" in table.refused("fix 0 a3")
    assert "fix 3 a6" in table.refused("fix 1")
    assert "can't be an entry" in table.refused("fix 1 undo")


def test_a_renege_is_first_called_a_possible_slip_and_its_line_applies_the_rule():
    table = Sitting("K", "Q 5 go", "A", "go")
    assert table.say("3").splitlines()[1:] == ['Possible renege: Ann held 3 at 25. Type "why".']
    table.say("4")
    said = table.say("why", "undo", "why")
    assert "Ann said go at 25 while holding 3" in said
    assert said.index("left out") < said.index("renege") < said.index('"Bob +2"')
    assert table.scores == [0, 1]
    table.say("undo 4", "Q 5", "Bob +2", "3")
    assert (table.scores, table.state.deal.play.count) == ([0, 2], 28)


def test_a_hand_shown_can_prove_a_go_false():
    table = Sitting("cut 9", "K Q 5 go go", "hand K 5 9 8")
    assert "Possible renege: Ann held 2 4 at 25" in table.say("hand Q 2 4 J")
    assert "Ann said go at 25 while holding 2 4" in table.say("crib 5678", "undo", "why")


def written(table):
    rows = write_record(table.saved[-1]).partition("\n\n")[2].splitlines()
    return ";".join(row.partition(" =>")[0] for row in rows)


@pytest.mark.parametrize(
    ("lines", "record"),
    [
        ("drop 1", "Bob +2;# lucky;Ann +12;Bob +4"),
        ("drop 1;undo", "Ann +1;Bob +2;# lucky;Ann +12;Bob +4"),
        ("drop 4;drop 2", "Ann +1;# lucky;Ann +12"),
        ("drop 3", "Ann +1;Bob +2;Bob +4"),
        ("drop 3;drop 1;undo 2", "Ann +1;Bob +2;# lucky;Ann +12;Bob +4"),
        ("fix 3 a6;drop 1", "Bob +2;# lucky;Ann +6;Bob +4"),
        ("fix 3 a6;undo", "Ann +1;Bob +2;# lucky;Ann +12;Bob +4"),
        ("undo 2;b9", "Ann +1;Bob +2;Bob +9"),
        ("undo 3;redo;redo", "Ann +1;Bob +2;# lucky;Ann +12"),
        ("# tea;undo 3;a5;a6", "Ann +1;# tea;Ann +5;Ann +6"),
        ("# tea;a5;drop 5;drop 1", "Bob +2;# lucky;Ann +12;Bob +4;# tea"),
    ],
)
def test_a_comment_stays_with_its_entry(lines, record):
    assert written(Sitting("a1", "b2", "a12 # lucky", "b4", *lines.split(";"))) == record


def test_a_comment_from_an_earlier_sitting_follows_its_entry_and_is_never_lost():
    table = Sitting("a1", "b2 # lucky", "a3")
    table.table = Table(table.saved[-1], table.saved.append, read_command)
    table.say("drop 2", "undo", "drop 1")
    assert written(table) == "# lucky;Bob +2;Ann +3"
    table.say("drop 1")
    assert written(table) == "# lucky;Ann +3"


@pytest.mark.parametrize(
    ("keys", "record"),
    [
        ("[[[ij", "cut J;2;K;# ouch;5"),
        ("[[x", "cut 2;# ouch;5"),
        ("[4", "cut 2;K;# ouch;4"),
        ("[4<", "cut 2;K;# ouch;5"),
        ("[d", "dealer = Bob;cut 2;K;# ouch;5"),
        ("<4", "cut 2;K;4"),
    ],
)
def test_a_comment_stays_with_its_card_through_a_correction(keys, record):
    board = Keyboard()
    board.press(f"2k/5 # ouch\n{keys}")
    assert written(board) == record
