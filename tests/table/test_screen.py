"""The installed command, in a terminal."""

import re
import signal
import sys
import time

import pytest
from helpers import CRIB, TABLES, keep_by_keys

UP, LEFT, DELETE = "\x1b[A", "\x1b[D", "\x1b[3~"
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("columns", [80, 40])
def test_a_game_is_kept_killed_and_resumed(terminal, columns):
    game = terminal(CRIB, "game", "Ann", "Bob", columns=columns)
    game.shows("121 to go", "Ann's crib", "cards>")
    game.send("set ann 8\rcut 5h\r").shows("113 to go")
    game.send("k\r5d").shows("Count 10. Ann's card? 5d", "Ann: 5♦, fifteen for two")
    before = game.send("\r").shows("111 to go", "Count 15. Bob's card?")
    assert before.count("◎") == 2
    assert "····· ··○·● ·····" in before
    assert game.colours_of("♦") == {"red"}
    game.child.kill(signal.SIGKILL)
    game.status()

    again = terminal(CRIB, "resume", columns=columns)
    after = again.shows("Count 15. Bob's card?")
    assert after.partition("Deal 1 •")[0] == before.partition("Deal 1 •")[0]
    again.send("undo\r").shows("Count 10. Ann's card?", "113 to go")
    again.send("\x04").shows("crib resume")
    assert again.status() == 0


def test_a_closed_terminal_loses_nothing(terminal, crib):
    game = terminal(CRIB, "game", "Ann", "Bob")
    game.shows("cards>")
    game.send("b5\r").shows("116 to go")
    game.child.close()
    assert crib("resume --json").json["sides"][1]["score"] == 5


def test_the_board_survives_a_resize(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob")
    wide = game.shows("cards>")
    game.resize(40)
    narrow = game.shows("Ann 0", "key in each\ncard", "cards>")
    assert narrow.count("·") == wide.count("·") == 240
    game.resize(80)
    assert game.shows("─" * 47) == wide


def test_the_keys_of_the_prompt(terminal):
    game = terminal(CRIB, "game")
    game.shows("Who is playing?")
    game.send("Mary Ann, [bold]\r").shows("Who deals?")
    game.send("k 4\r").shows("[bold]'s crib")
    game.send("re\t").shows("redeal redo rematch")
    game.send("\x03ma\t2\r").shows("Mary Ann +2 → 2")
    game.send("/" + UP).shows("> Mary Ann 2")
    assert "> Mary Ann 2" not in game.send("\x03").shows("Points>\n")
    game.send("cut 5\rj239\r").shows("nobs? (y/n)")
    game.send("nobs\r").shows("one for his nob")
    game.send("undo\rj239\ry").shows("one for his nob", "[bold]'s hand>")
    assert "not a card" not in game.send("es\rm+2\r").shows("Mary Ann +2 → 9")
    game.send("\x1b[200~m+1\rKX\rm+1\r\x1b[201~").shows("Mary Ann 10", "with 1 more to go")


def test_a_plain_terminal_gets_letters_and_no_colour(terminal):
    game = terminal(CRIB, "game", "Zoë", "Bob", LC_ALL="C", PYTHONUTF8="", NO_COLOR="1")
    game.shows("cards>")
    shown = game.send("z7\rcut 5h\r").shows("Starter 5H", "Zoe 7", "114 to go")
    assert "Z o ..... .@..." in shown
    assert game.raw.isascii()
    assert game.colours_of("@") == {"default"}


def test_a_terminal_that_cannot_move_its_cursor_gets_lines(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob", TERM="dumb")
    game.shows("cards>")
    game.send("KX\ra8\r").shows("not a card", "Ann +8 → 8", "Points>")
    assert game.send("\x04").status() == 0


def test_red_suits_are_red_and_black_ones_take_the_terminal_s_colour(terminal):
    count = terminal(CRIB, "count", "2H 3S KD KC QH")
    count.shows("Total 8")
    assert count.colours_of("♥") == count.colours_of("♦") == {"red"}
    assert count.colours_of("♠") == count.colours_of("♣") == {"default"}


def test_ctrl_c_is_quiet(terminal):
    game = terminal(CRIB, "game")
    game.shows("Who is playing?")
    assert game.send("\x03").status() == 130
    assert b"Traceback" not in game.child.before


def test_a_fault_in_crib_itself_leaves_the_screen_with_no_traceback(terminal):
    code = (
        "import sys, crib_counter.cli.main as m, crib_counter.table.pages as p;"
        "p.why_lines = None; sys.exit(m.main(['game', 'Ann', 'Bob']))"
    )
    game = terminal(sys.executable, "-c", code)
    game.shows("cards>")
    game.send("why\r").shows("a fault of its own")
    assert game.status() == 70
    assert b"Traceback" not in game.raw


@pytest.mark.parametrize("table", ["two", "three", "partners", "five-card"])
def test_a_whole_game_by_keys_with_no_go_typed_agrees_with_the_referee(terminal, crib, table):
    names, target, five_card = TABLES[table]
    screen = terminal(CRIB, "game", *names, *(["--five-card"] if five_card else []), columns=120)
    screen.shows("Press Enter")
    screen.send("\r")
    typed = ""
    for game, board in keep_by_keys(table, seed=5):
        burst, typed = board.pressed.removeprefix(typed), board.pressed
        due = "Game over>" if game.over else f"Deal {board.state.deal.number} •"
        to_go = (f"{target - score} to go" for score in game.scores if score < target)
        screen.send(burst.replace("\n", "\r")).shows(due, *to_go)
    assert "g" not in typed
    assert screen.send("quit\r").status() == 0
    assert [
        side["score"] for side in crib("history --json").json["games"][0]["sides"]
    ] == game.scores


def test_keys_that_were_shown_survive_a_kill_and_resume_comes_back_as_it_was_left(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob", "--keys")
    game.shows("The cut>")
    game.send("2kq5g68").shows("Count 8. Bob's card?", "119 to go")
    game.child.kill(signal.SIGKILL)
    game.status()
    again = terminal(CRIB, "resume")
    again.shows("Count 8. Bob's card?", "119 to go", "Bksp undo")
    again.send("\x7f\x7f\x7f").shows("Count 25. Ann's card")
    again.send("/ann +2\rbob +1\r\x7f").shows("Taken back: Bob +1", "Now Ann 2, Bob 0")
    again.send("\x1b").shows("Type lines now")
    again.send("b+8\r").shows("Bob +8 → 8", "or go?")
    assert again.send("\x04").status() == 0
    assert "Bksp undo" not in terminal(CRIB, "resume").shows("or go?")


def test_a_line_past_the_right_edge_leaves_the_next_prompt_whole(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob", columns=40)
    game.shows("cards>")
    game.send("x" * 90).shows("x" * 30)
    assert "\nPoints or cards>" in game.send("\r").shows("understood")


def test_a_stop_signal_gives_the_terminal_back(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob")
    game.shows("cards>")
    assert not game.child.getecho()
    game.child.kill(signal.SIGTERM)
    game.child.expect_exact("\x1b[?1049l")
    game.status()
    assert game.child.signalstatus == signal.SIGTERM


def test_ctrl_z_suspends_and_fg_goes_on(terminal):
    shell = terminal("bash", "--norc")
    shell.send(f"{CRIB} game Ann Bob\r").shows("cards>")
    shell.send("\x1a").shows("Stopped")
    shell.send("fg\r").shows("cards>")
    assert "^Z" not in shell.send("a8\r").shows("113 to go")


def at_keys(terminal, keys, *shown, **size):
    game = terminal(CRIB, "game", "Ann", "Bob", "--keys", **size)
    game.shows("The cut>")
    game.send(keys).shows(*shown)
    return game


@pytest.mark.parametrize(
    ("keys", "shown", "scores"),
    [
        (f"{LEFT * 2}5", "Pegs move: Ann from 0 to 2", [2, 0]),
        (f"{LEFT * 2}{DELETE}", "The 4 is removed", [0, 0]),
        (f"{LEFT * 3}i5", "Pegs move: Ann from 0 to 2", [2, 0]),
        (f"{LEFT * 2}i", "Which card goes before Ann's 4?", [0, 0]),
    ],
)
def test_a_kill_during_a_correction_loses_nothing_that_was_shown(
    terminal, crib, keys, shown, scores
):
    game = at_keys(terminal, f"2k43{keys}", shown)
    rows = [row for row in game.text.splitlines() if re.search("(Ann|Bob) +[│>]", row)]
    game.child.kill(signal.SIGKILL)
    game.status()
    assert [side["score"] for side in crib("resume --json").json["sides"]] == scores
    again = terminal(CRIB, "resume").shows("Left fix")
    assert len(rows) == 2 and all(re.sub("[<>]", "│", row) in again for row in rows)


def test_escape_lets_go_and_alt_and_the_wheel_change_nothing(terminal):
    game = at_keys(terminal, f"2k/bob +2\r4{LEFT}", "Change Ann's 4 to?")
    assert "> 4 <" in game.text
    game.send("\x1b").shows("Count 14. Bob's card?")
    game.send(f"\x1bk\x1b5{UP}{UP}\r3").shows("Count 17. Ann's card?", "119 to go", "Tab skip")
    game.send(UP * 3).shows("PgDn for more")


def test_a_card_at_a_question_rings_and_tab_catches_up(terminal):
    game = at_keys(terminal, "2kq56", "in doubt")
    assert b"\a" not in game.raw
    game.send("\t8").shows("held: 8")
    assert b"\a" in game.raw
    game.send("\x7fn").shows("The screen has Bob on 2.")
    game.send("\r5\rk569\r").shows("Bob's hand: K 5 6 9 | 2 = 4", "Ann's hand>")


def test_a_stray_key_is_held_in_sight_until_it_is_mended(terminal):
    game = at_keys(terminal, "25jl3", "Held: l3", "119 to go", "Left mend")
    assert b"\a" in game.raw
    game.send(f"\r{LEFT}").shows("Change it to?")
    game.send("k").shows("Count 28. Bob's card")
    game.send("bob 2").shows('Enter for "bob 2"')
    game.send("\x1b").shows('dropped: "bob 2"', "Count 28. Bob's card")


def test_leaving_names_the_keys_that_were_never_entered(terminal):
    game = at_keys(terminal, "25jl3", "Held: l3")
    game.send("\x04").shows('never entered: "l3"')
    assert game.status() == 0


@pytest.mark.parametrize("term", ["xterm", "screen", "linux", "xterm-256color"])
def test_no_color_leaves_no_colour_on_any_kind_of_terminal(terminal, term):
    plain = at_keys(terminal, "25j", "119 to go", TERM=term, NO_COLOR="1", COLORTERM="")
    coloured = at_keys(terminal, "25j", "119 to go", TERM=term, COLORTERM="")
    assert plain.colours_of("●") == {"default"} != coloured.colours_of("●")


@pytest.mark.parametrize(
    ("first", "rest", "shown"),
    [
        ("\x1b[", "A", "Count 13. Bob's card?"),
        ("\x1bO", "A", "Count 13. Bob's card?"),
        ("\x1b", "[A", "Count 13. Bob's card?"),
        ("\x1b[1;", "5A", "Count 13. Bob's card?"),
        ("\x1b[", "5~", "Count 13. Bob's card?"),
        ("\x1b[", "D", "The K is changed to 3"),
        ("\x1b", "[D", "The K is changed to 3"),
    ],
)
def test_a_key_that_arrives_in_two_parts_is_still_that_key(terminal, first, rest, shown):
    game = at_keys(terminal, "2k", "Count 10")
    game.send(first)
    time.sleep(0.4)
    game.send(f"{rest}3").shows(shown, "Bksp undo")


@pytest.mark.parametrize(
    "stray", ["\x1b[2;2~", "\x1b[57;5u", "\x1bO5P", "\x11", "\x1d", "\x18", "\x12"]
)
def test_an_unknown_sequence_or_control_key_does_nothing(terminal, stray):
    at_keys(terminal, f"2k{stray}3{stray}4", "Count 17. Ann's card?")


def test_a_doubt_survives_a_kill(terminal):
    game = at_keys(terminal, "2kq56897j", "Is Bob's hand K 5 8 7?")
    game.child.kill(signal.SIGKILL)
    game.status()
    again = terminal(CRIB, "resume").shows("Is Bob's hand K 5 8 7?", "+2 in doubt")
    assert "Unfinished, in deal 1: Ann 3, Bob 2." in again and "→" not in again


def test_a_slow_page_shows_its_progress_while_it_works(terminal):
    code = (
        "import sys, time, crib_counter.cli.main as m, crib_counter.table.pages as p;"
        "p.board = lambda table, rest: (table.working('Thinking', 2, 9), time.sleep(60));"
        "sys.exit(m.main(['game', 'Ann', 'Bob']))"
    )
    game = terminal(sys.executable, "-c", code)
    game.shows("cards>")
    assert "Thinking: 2 of 9" in game.send("board\r").shows("Thinking")
