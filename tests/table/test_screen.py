"""The installed command, in a terminal."""

import signal
import sys

import pytest
from helpers import CRIB, TABLES, keep_by_keys

UP = "\x1b[A"


@pytest.mark.parametrize("columns", [80, 40])
def test_a_game_is_kept_killed_and_resumed(terminal, columns):
    game = terminal(CRIB, "game", "Ann", "Bob", columns=columns)
    game.shows("121 to go", "Ann's crib", "Bob's lead>")
    game.send("set ann 8\rcut 5h\r").shows("113 to go")
    game.send("k\r5d").shows("Ann, at 10> 5d", "Ann: 5♦, fifteen for two")
    before = game.send("\r").shows("111 to go", "Count 15  K 5♦", "Bob, at 15>")
    assert before.count("◎") == 2
    assert "····· ··○·● ·····" in before
    assert game.colours_of("♦") == {"red"}
    game.child.kill(signal.SIGKILL)
    game.status()

    again = terminal(CRIB, "resume", columns=columns)
    after = again.shows("Bob, at 15>")
    assert after.partition("─")[0] == before.partition("─")[0]
    again.send("undo\r").shows("Ann, at 10>", "113 to go")
    again.send("\x04").shows("crib resume")
    assert again.status() == 0


def test_a_closed_terminal_loses_nothing(terminal, crib):
    game = terminal(CRIB, "game", "Ann", "Bob")
    game.shows("lead>")
    game.send("b5\r").shows("116 to go")
    game.child.close()
    assert crib("resume --json").json["sides"][1]["score"] == 5


def test_the_board_survives_a_resize(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob")
    wide = game.shows("lead>")
    game.resize(40)
    narrow = game.shows("Ann 0", "two to Ann's\ncrib", "lead>")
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
    game.send(UP).shows("> Mary Ann 2")
    assert "> Mary Ann 2" not in game.send("\x03").shows("Points>\n")
    game.send("cut 5\rj239\r").shows("nobs? (y/n)")
    game.send("nobs\r").shows("Taken back", "one for his nob")
    game.send("undo\rj239\ry").shows("one for his nob", "[bold]'s hand>")
    assert "not a card" not in game.send("es\rm+2\r").shows("Mary Ann +2 → 9")
    game.send("\x1b[200~m+1\rKX\rm+1\r\x1b[201~").shows("Mary Ann +1", "with 1 more to go")


def test_a_plain_terminal_gets_letters_and_no_colour(terminal):
    game = terminal(CRIB, "game", "Zoë", "Bob", LC_ALL="C", PYTHONUTF8="", NO_COLOR="1")
    game.shows("lead>")
    shown = game.send("z7\rcut 5h\r").shows("Starter 5H", "Zoe 7", "114 to go")
    assert "Z o ..... .@..." in shown
    assert game.raw.isascii()
    assert game.colours_of("@") == {"default"}


def test_a_terminal_that_cannot_move_its_cursor_gets_lines(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob", TERM="dumb")
    game.shows("lead>")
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
        "p._why_lines = None; sys.exit(m.main(['game', 'Ann', 'Bob']))"
    )
    game = terminal(sys.executable, "-c", code)
    game.shows("lead>")
    game.send("why\r").shows("a fault of its own")
    assert game.status() == 70
    assert b"Traceback" not in game.raw


@pytest.mark.parametrize("table", ["two", "three", "partners", "five-card"])
def test_a_whole_game_by_keys_with_no_go_typed_agrees_with_the_referee(terminal, crib, table):
    names, target, five_card = TABLES[table]
    screen = terminal(CRIB, "game", *names, *(["--five-card"] if five_card else []), columns=120)
    screen.shows("Enter: one key a card")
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
    game.send("2kq56n8").shows("Bob, at 8>", "119 to go")
    game.child.kill(signal.SIGKILL)
    game.status()
    again = terminal(CRIB, "resume")
    again.shows("Bob, at 8>", "119 to go", "Esc lines")
    again.send("\x7f\x7f").shows("Ann, at 25>")
    again.send("/ann +2\rbob +1\r\x7f").shows("Taken back: Bob +1", "Now Ann 2, Bob 0")
    again.send("\x1bb+8\r").shows("Bob +8 → 8", "or go>")
    assert again.send("\x04").status() == 0
    assert "Esc lines" not in terminal(CRIB, "resume").shows("or go>")


def test_a_line_past_the_right_edge_leaves_the_next_prompt_whole(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob", columns=40)
    game.shows("lead>")
    game.send("x" * 90).shows("x" * 30)
    assert "\nPoints, cut, or Bob's lead>" in game.send("\r").shows("understood")


def test_a_stop_signal_gives_the_terminal_back(terminal):
    game = terminal(CRIB, "game", "Ann", "Bob")
    game.shows("lead>")
    assert not game.child.getecho()
    game.child.kill(signal.SIGTERM)
    game.child.expect_exact("\x1b[?1049l")
    game.status()
    assert game.child.signalstatus == signal.SIGTERM


def test_ctrl_z_suspends_and_fg_goes_on(terminal):
    shell = terminal("bash", "--norc")
    shell.send(f"{CRIB} game Ann Bob\r").shows("lead>")
    shell.send("\x1a").shows("Stopped")
    shell.send("fg\r").shows("lead>")
    assert "^Z" not in shell.send("a8\r").shows("113 to go")
