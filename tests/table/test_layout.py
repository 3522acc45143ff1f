import re

import pytest
from helpers import WHOLE_PLAY, Keyboard, Sitting, text

from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import in_ascii, line, text_of, width_of, wrapped
from crib_counter.table.commands import COMMANDS
from crib_counter.table.dialogue import say
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import guide_for

TABLES = [("Ann", "Bob"), ("Ann", "Al", "花子さん"), ("W" * 24, "X" * 24, "Y" * 24, "Z" * 24)]


def screen(table, *lines, width=80, height=22):
    layout = Layout([], letters_only=False)
    table.table.width = width
    for typed in lines:
        layout.add(say(table.table, typed))
    return layout, layout.rows(table.table, line("Next"), width, height)


def holes(state, width, label):
    """One side's lane, from hole 0 to the game hole."""
    lanes = [
        row
        for row in text(board_lines(state, streets(width)[0])).splitlines()
        if row.startswith(label)
    ]
    return "".join(mark for lane in lanes for mark in lane[2:] if mark in "·●○◎")


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("target", [61, 121])
def test_each_peg_is_drawn_in_its_own_hole(width, target):
    table = Sitting(target=target)
    for score in range(1, target + 1):
        table.say("a1")
        lane = holes(table.state, width, "A")
        assert (len(lane), lane.index("●"), lane.index("○")) == (target + 1, score, score - 1)


def test_the_skunk_lines_follow_holes_60_and_90():
    lanes = text(board_lines(Sitting("set a 60", "set a 90").state, streets(80)[0]))
    assert "○│" in lanes
    assert "●│" in lanes


@pytest.mark.parametrize("names", TABLES, ids=["two", "three", "four"])
@pytest.mark.parametrize("width", [40, 60, 80, 200])
def test_the_scores_and_cards_stay_whole_however_much_is_said(names, width):
    table = Sitting(names=names)
    _, rows = screen(table, "cut 5", "K Q 5 go", "hand 5 5 K J claim 3", "KX", width=width)
    assert len(rows) == 22
    assert max(width_of(text_of(row)) for row in rows) <= width
    assert text(rows).count("to go") == len(table.scores)
    assert len(re.findall("│(?: ?[5KQJ] ?)│", text(rows))) == 4 + len(table.scores) + (
        len(names) == 4
    )
    assert text(rows).count("◎") == len(table.scores) or (len(names), width < 80) == (3, True)
    assert text(map(in_ascii, rows)).isascii()


@pytest.mark.parametrize("height", range(1, 24))
def test_a_tiny_screen_is_filled_exactly(height):
    for last in ("hand", "help", "log"):
        assert len(screen(Sitting(*WHOLE_PLAY), last, width=12, height=height)[1]) == height


@pytest.mark.parametrize("width", [40, 80])
def test_help_fits_a_screen(width):
    shown = text(screen(Sitting(), "help", width=width)[1])
    assert all(command.word in shown for command in COMMANDS)
    assert "for more" not in shown


def test_a_reply_too_long_for_its_room_starts_at_its_top_and_scrolls():
    table = Sitting(*WHOLE_PLAY, names=("Ann", "Bob"))
    layout, rows = screen(table, "crib 5h5djsqc claim 11", width=40, height=19)
    assert "Bob's hand" in text(rows)
    assert text_of(rows[-2]) == "PgDn for more"
    layout.scroll(-99)
    assert "Deal 2: Bob's crib. Ann" in text(layout.rows(table.table, line("Next"), 40, 19))


def test_what_was_said_long_ago_can_be_scrolled_back_to():
    table = Sitting()
    layout, rows = screen(table, "b7", *["a1"] * 60)
    assert "Bob +7" not in text(rows)
    for _ in range(10):
        layout.scroll(1)
        rows = layout.rows(table.table, line("Next"), 80, 22)
    assert "Bob +7" in text(rows)


def test_a_narrow_screen_keeps_points_beside_their_score_and_the_summary_s_heading():
    shown = text(
        screen(Sitting("set bob 115"), "cut JH", "hand QH 5H 5S 6D", width=40, height=34)[1]
    )
    assert "+10 → 121" in shown
    assert "Play  Hands  Cribs" in shown


def test_wrapping_loses_no_word_and_keeps_each_style():
    rows = wrapped(line("  Bob lays 5♥ and ", ("strong", "x" * 15)), 12, hang=2)
    assert text(rows) == "  Bob lays\n    5♥ and\n    xxxxxxxx\n    xxxxxxx"
    assert ("red", "5♥") in rows[1]


def test_with_little_room_the_count_and_the_win_are_what_is_shown():
    table = Sitting("cut qh", names=("Ann", "Bob", "Cy"))
    assert "= 18" in text(screen(table, "hand 55jk nobs", "", width=40)[1])
    assert "Cy wins!" in text(screen(table, "set cy 120", "hand 23kk", width=40)[1])


@pytest.mark.parametrize("names", TABLES, ids=["two", "three", "four"])
@pytest.mark.parametrize(("width", "height"), [(120, 36), (150, 40), (200, 60)])
def test_on_a_large_screen_scores_and_count_are_tall_and_the_board_spans_it(names, width, height):
    table = Sitting(names=names)
    before = text(screen(table, "cut 5", width=width, height=height - 2)[1]).splitlines()
    rows = text(screen(table, "k", width=width, height=height - 2)[1]).splitlines()
    assert sum("█" in row for row in before) >= 5
    assert sum(row.count("█") > was.count("█") for row, was in zip(rows, before, strict=True)) >= 5
    assert all(0.95 * width <= width_of(row) <= width for row in rows if "◎" in row)


def test_at_40_by_20_the_scores_are_still_large_beside_the_whole_board():
    shown = text(screen(Sitting("set a 105", "set b 99"), "a+1", width=40, height=17)[1])
    assert (sum("█" in row or "▀" in row for row in shown.splitlines()), shown.count("◎")) == (3, 2)


@pytest.mark.parametrize("typed", ["score", "a+2"])
def test_what_comes_next_is_never_said_twice_on_the_screen(typed):
    table = Sitting("cut 5", "b2")
    layout, _ = screen(table, typed, width=120)
    rows = text(layout.rows(table.table, guide_for(table.table), 120, 30))
    assert rows.count("Bob counts first.") == 1


def rows_of(board, width=80, height=21):
    rows = Layout([], letters_only=False).rows(board.table, guide_for(board.table), width, height)
    assert max(width_of(text_of(row)) for row in rows) <= width
    return text(rows)


def cards_of(name, shown):
    row = next(row for row in shown.splitlines() if re.search(f"{name} +[│>]", row))
    return "".join(
        re.findall(r"(?<=[│>]) ?(\w+) *(?=[│<])", row.partition(name)[2].partition("Crib")[0])[:4]
    )


@pytest.mark.parametrize(("width", "height"), [(80, 21), (120, 37), (45, 18), (40, 15), (40, 11)])
def test_each_player_s_cards_are_in_a_row_and_stay_until_the_next_cut(width, height):
    board = Keyboard()
    board.press("2kq5g6897j\n\ny55k3\n")
    shown = rows_of(board, width, height)
    rows = {name: cards_of(name, shown) for name in ("Ann", "Bob", "Crib")}
    assert (rows, cards_of("Starter", shown)[0]) == (
        {"Ann": "Q87J", "Bob": "K569", "Crib": "55K3"},
        "2",
    )
    board.press("4")
    assert not re.search("│ ?[KQJ]", rows_of(board, width, height))
    assert cards_of("Starter", rows_of(board, width, height)) == "4"


def test_a_small_screen_draws_whole_cards_in_place_of_the_board_and_a_usual_one_has_both():
    board = Keyboard()
    board.press("2kq5[[")
    small, usual = rows_of(board, 45, 18), rows_of(board)
    assert ("╭" in small, "◎" in small, "╭" in usual, "◎" in usual) == (True, False, True, True)
    assert all("> Q <" in shown and "Count 25" in shown for shown in (small, usual))


@pytest.mark.parametrize("names", TABLES, ids=["two", "three", "four"])
@pytest.mark.parametrize("width", [40, 45, 60, 76, 80])
def test_no_card_is_drawn_past_the_edge(names, width):
    board = Keyboard(names=names)
    for key in "atkqjtkqjtkqj9988"[: 1 + 4 * len(names)] + "\n" * len(names) + "2345\n":
        board.press(key)
        while board.table.question:
            board.press("n")
        assert "Starter" in rows_of(board, width)


def test_a_game_kept_by_points_alone_claims_no_deal_or_crib_until_next_is_typed():
    table = Sitting("a8", "b4")
    shown = rows_of(table)
    assert "Points only" in shown and "crib" not in shown and "Deal" not in shown
    table.say("n", "a2")
    assert "Deal 2 • Bob's crib" in rows_of(table)
