"""The installed command, in a terminal."""

import signal
import sys

import pytest
from helpers import CRIB

UP = "\x1b[A"


@pytest.mark.parametrize("columns", [80, 40])
def test_a_game_is_kept_killed_and_resumed(terminal, columns):
    game = terminal(CRIB, "game", "Ann", "Bob", columns=columns)
    game.shows("121 to go", "Ann's crib", "Bob's lead>")
    game.send("a8\rcut 5h\r").shows("113 to go")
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
    narrow = game.shows("Ann   0  121 to go", "skunk 90", "game 121", "lead>")
    assert narrow.count("·") == wide.count("·") == 240
    game.resize(80)
    assert game.shows("─" * 80) == wide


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
    game.send("nobs\r").shows("was taken as no")
    game.send("undo\rj239\ry").shows("one for his nob", "[bold]'s hand>")
    assert "not a card" not in game.send("es\rm+2\r").shows("Mary Ann +2 → 9")
    game.send("\x1b[200~m+1\rKX\rm+1\r\x1b[201~").shows("Mary Ann +1", "with 1 more to go")


def test_a_plain_terminal_gets_letters_and_no_colour(terminal):
    game = terminal(CRIB, "game", "Zoë", "Bob", LC_ALL="C", PYTHONUTF8="", NO_COLOR="1")
    game.shows("lead>")
    shown = game.send("z7\rcut 5h\r").shows("Starter 5H", "Zoe   7  114 to go")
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
