"""What is read from a file of results: nothing is misread, and nothing is dropped."""

import io
import random
import sys
from itertools import groupby

import pytest
from sheet_games import games, refusal, said, sheet

from crib_counter import CribError
from crib_counter.files import numbered_lines, typed_path
from crib_counter.sheets import game_rows, results
from crib_counter.sheets.headings import SheetOptions
from crib_counter.sheets.scorelines import read_result


@pytest.mark.parametrize("cell", ["Bob", "bob won"])
@pytest.mark.parametrize(
    "heading", ["Won by", "Who won?", "RESULT", "Outcome", "Victor", "Game winner", "Won"]
)
def test_a_column_that_names_the_winner_is_used(heading, cell):
    rows = f"Player 1,Player 2,{heading},Score / Ann,Bob,{cell},121-80"
    assert games(rows) == "Ann 80 Bob 121"
    assert (heading, "the winner") in sheet(rows).columns


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *((heading, "Bob") for heading in ("Champ", "Sieger", "Notes", "Who lost", "Lost to")),
        *(("Result", cell) for cell in ("L", "away", "Bob by 41")),
        ("Winner", "2"),
        ("Ann?", "L"),
    ],
)
def test_a_column_that_could_change_the_winner_is_refused_by_name(heading, cell):
    rows = f"Player 1,Player 2,Score,{heading} / Ann,Bob,121-80,{cell}"
    assert f'--ignore "{heading}"' in refusal(rows)
    assert games(rows, ignore=[heading.upper()]) == "Ann 121 Bob 80"


@pytest.mark.parametrize("heading", ["First deal", "Dealer", "Who dealt", "Host", "Notes", "Loser"])
def test_a_column_that_can_t_change_the_result_may_hold_names(heading):
    assert games(f"Ann,Bob,{heading} / 121,98,Bob") == "Ann 121 Bob 98"


LOGS = [
    "Opponent,My score,Their score / Bob,121,98 / Cy,80,121",
    "Their points,Against,My points / 98,Bob,121 / 121,Cy,80",
    "Opponent,Me,Them / Bob,121,98 / Cy,80,121",
    "Opponent,Us,Them / Bob,121,98 / Cy,80,121",
    "Opponent,Theirs,Mine / Bob,98,121 / Cy,121,80",
    "Opponent,For,Against / Bob,121,98 / Cy,80,121",
    "Opp,Score,Opp score / Bob,121,98 / Cy,80,121",
    "Opponent,Ann,Opponent's score / Bob,121,98 / Cy,80,121",
    "Opponent,Score / Bob,121-98 / Cy,80-121",
    "Opponent,Result,Score / Bob,W,121-98 / Cy,L,121-80",
    "Opponent,W/L,Margin / Bob,Won,+23 / Cy,Lost,-41",
    "Opponent,Won?,Score / Bob,yes,121-98 / Cy,no,121-80",
    "Opponent,Winner,Score / Bob,me,121-98 / Cy,Cy,121-80",
    "Opponent,Winner,Score / Bob,Ann,121-98 / Cy,Cy,121-80",
    "Me,Bob,Cy / 121,98, / 80,,121",
    "Player 1,Player 2,Score / Me,Bob,121-98 / me,Cy,80-121",
]


@pytest.mark.parametrize("rows", LOGS)
def test_one_person_s_log_needs_their_name(rows):
    assert "--me NAME" in refusal(rows)
    assert games(rows, me="Ann") == "Ann 121 Bob 98; Ann 80 Cy 121"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Winner,Opponent,Score / Ann,Bob,121-98", "Ann 121 Bob 98"),
        ("Player,Opponent,Result,Score / Ann,Bob,L,121-98", "Ann 98 Bob 121"),
        ("Won by,Lost by / Ann,Bob", "Ann beat Bob"),
        ("Ann,Bob,Skunks,Best hand / 121,98,7,Bob", "Ann 121 Bob 98"),
        (
            "Ann,Bob / 121,98,2025-03-04 / 9,121",
            "2025-03-04 Ann 121 Bob 98; 2025-03-04 Ann 9 Bob 121",
        ),
        ("Us,Them / 121,98", "Us 121 Them 98"),
        ("Game,Ann,Bob / #1,121,98 / #2a,121,90", "Ann 121 Bob 98; Ann 121 Bob 90"),
        ("No.,Winner,Loser / # 1,Ann,Bob / #b,Bob,Ann", "Ann beat Bob; Bob beat Ann"),
        ("Winner,Loser,Skunk? / Ann,Bob,Y / Bob,Ann,", "Ann skunked Bob; Bob beat Ann"),
        ("Winner,Loser,Skunked / Ann,Bob,Bob / Bob,Ann,no", "Ann skunked Bob; Bob beat Ann"),
        ("Winner,Loser,Skunk / Ann,Bob,double", "Ann double-skunked Bob"),
        ("Winner,Loser,Skunk,Double skunk / Ann,Bob,x,x", "Ann double-skunked Bob"),
        ("Ann,Bob,Skunk / 121,90,yes / 121,80,", "Ann 121 Bob 90; Ann 121 Bob 80"),
        ("Date,Ann,Bob / 2025-03-04,, / ,121,98", "2025-03-04 Ann 121 Bob 98"),
        ("Date,Ann,Bob / 4/3/25 / ,121,98 / 14/3/25", "2025-03-04 Ann 121 Bob 98"),
        ("Ann,Bob / Tue 4 March 2025 / 121,98", "2025-03-04 Ann 121 Bob 98"),
        ("4 March 2025 / Winner,Loser / Ann,Bob", "2025-03-04 Ann beat Bob"),
        ("Date,Ann,Bob / Spring / 2025-03-04,121,98 / 2031-01-01", "2025-03-04 Ann 121 Bob 98"),
        ("Date,Ann,Bob / 2027-01-01,121,98", "2027-01-01 Ann 121 Bob 98"),
        ("Ann 121, Bob 98 /  / 2. Cy beat Ann # at last", "Ann 121 Bob 98; Cy beat Ann"),
        (
            "\"Mary Ann\" 121 'Bo Peep' 98 / crib add Al beat Di",
            "Mary Ann 121 Bo Peep 98; Al beat Di",
        ),
        ("\"Ann 121, Bob 98\",, / #2 O'Neil beat D'Arcy", "Ann 121 Bob 98; O'Neil beat D'Arcy"),
        ("# Club / 4 Mar 2025: / Bob skunked Cy by 33", "2025-03-04 Bob 121 Cy 88"),
    ],
)
def test_each_row_gives_the_game_that_it_means(rows, expected):
    assert games(rows) == expected


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Date,Ann,Bob / 2025-03-04,121,98 / ########,121,90", 'row 3: "########" is not a date'),
        ("Date,Ann,Bob / 2025-03-04,121,98 / ######## / ,121,90", "row 3"),
        ("Date,Ann,Bob / 2025-03-04,121,98 / 31/4/2025,, / ,121,90", "row 3"),
        ("Date,Ann,Bob / #2025-03-04,121,98", "row 2"),
        ("Winner,Loser / Ann,Bob / #Cy,Bob", "row 3"),
        ("Winner,Loser / Ann,Bob / #REF!,Bob", "row 3"),
        ("Date,Gran,Pop / 25/4/65,121,95", "25 April 2065, which is still to come"),
        ("Date,Ann,Bob / 2027-01-02,121,98", "still to come"),
        *(
            (f"Date,Ann,Bob / 25{mark}03{mark}04,121,98 / 25{mark}04{mark}11,99,121", "year first")
            for mark in "-/."
        ),
        ("Ann,Bob,Skunk / 121,91,yes", "90 or less"),
        ("Winner,Loser,Skunk / Ann,Bob,nearly", "Write yes, double or no"),
        ("Winner,Loser 1,Loser 2,Skunk / Ann,Bob,Cy,Bob", "Write yes, double or no"),
        ("Winner,Loser,Notes / Ann,Bob,a skunk!", '--ignore "Notes"'),
        ("Winner,Loser,Final / Ann,Bob,121-80", '--ignore "Final"'),
        ("Ann,Bob,Champ / 121,98,Ann", '--ignore "Champ"'),
        ("Player 1,Player 2,Score / Ann,Bob,121-80,Bob", '--ignore "column 4"'),
        ("Ann 121 Bob 98 / Ann bet Bob", "row 2"),
        ("Ann,Bob / 121,98 / n/a,121", "row 3: It has only Bob"),
        ("Ann 112 Bob 98", "Nobody reached 121"),
        ("Ann 121 Bob 98 / Cy beat Di 4 March 2025", "on a line of its own"),
    ],
)
def test_what_could_be_misread_is_refused(rows, cause):
    assert cause in refusal(rows)


@pytest.mark.parametrize(
    ("rows", "options", "expected"),
    [
        ("Ann,Bob / 2,1 / ,1 / 2,2", {"wins": True}, "ABx2 BAx2 ABx2 BAx2"),
        ("Ann wins,Bob wins,Notes / 1,0,fun", {"wins": True}, "ABx1"),
        ("Ann,Bob / x, / ,X / l,w", {"wins": True}, "ABx1 BAx2"),
        ("Ann,Bob,Cy / W,L, / ,L,W", {"wins": True}, "ABx1 CBx1"),
        ("Winner / Ann / bob", {"players": [("Ann",), ("Bob",)]}, "ABx1 BAx1"),
        ("Ann,Bob,Winner / ,,Bob / 121,98,Ann", {}, "BAx1 ABx1"),
        ("Game,Ann,Bob / Brought forward,143,118 / 1,121,9 / High score,121,110", {}, "ABx1"),
    ],
)
def test_a_sheet_gives_each_win_once(rows, options, expected):
    found = sheet(rows, **options)
    pairs = [
        game.result.sides[game.result.winner][0][0]
        + game.result.sides[1 - game.result.winner][0][0]
        for game in found.games
    ]
    assert not found.faults
    assert " ".join(f"{pair}x{len(list(run))}" for pair, run in groupby(pairs)) == expected


def test_a_winner_s_column_may_have_the_loser_s_score_beside_it():
    rows = "Winner,Loser score / Bob,88 / Ann,"
    assert games(rows, players=[("Ann",), ("Bob",)]) == "Bob 121 Ann 88; Ann beat Bob"


@pytest.mark.parametrize(
    "rows",
    [
        "Year,Month,Day,Ann,Bob / 2023,Feb,5,121,98",
        "Day,Month,Year,Ann,Bob / 5,2,23,121,98",
        "Year,Month,Date,Ann,Bob / 2023,02,,, / ,,5,121,98",
    ],
)
def test_a_date_may_be_in_three_columns(rows):
    assert games(rows) == "2023-02-05 Ann 121 Bob 98"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Ann,Bob / 130,112 / 130,113", "running tally"),
        ("Ann,Bob / 135,116 / 132,115 / 130,112", "running tally"),
        ("Ann,Bob / 310,112", "No game to 121 ends on 310"),
        ("Game,Ann,Bob / Last year,143,118 / 1,121,9 / 2,9,121", '"Last year"'),
        ("Date,Game,Ann,Bob / 2025-03-04,Carried forward,143,118", "may be no game"),
        ("Year,Ann,Bob / 2023,121,98", "part of a date"),
        ("Ann,Bob,Cy / 121,98,#N/A", "#N/A in row 2"),
        ("Date,Ann,Bob / 2025-03-04,2,1", "--wins"),
        ("Date,Ann,Bob / 2025-03-04,W,L", "--wins"),
        ("Ann,Bob / x, / ,x", "--wins"),
        ("Date,Winner / 2025-03-04,Ann", "--players"),
        ("Winner,Loser score / Ann,98", "--players"),
    ],
)
def test_a_sheet_that_is_not_one_of_scores_is_refused_with_its_mend(rows, cause):
    assert cause in refusal(rows)


def test_a_log_with_no_opponents_names_makes_no_player_called_their():
    assert "don't say who played" in refusal("My score,Their score / 121,98", me="Ann")


def test_a_column_that_looks_like_a_player_can_be_left_out():
    rows = "Date,Ann,Bob,Owed,Miles / 2025-03-04,121,98,50,40"
    assert games(rows, ignore=["owed", "Miles"]) == "2025-03-04 Ann 121 Bob 98"
    assert 'no column "Owing". Give --ignore "Date", "Ann"' in refusal(rows, ignore=["Owing"])
    assert "Leave out --ignore" in refusal("Ann beat Bob", ignore=["Bob"])


def test_each_column_is_reported_as_it_was_taken():
    rows = "When,Opponent,Mine,Theirs,Skunk,Pub / 2025-03-04,Bob,121,98,,Swan"
    assert dict(sheet(rows, me="Ann").columns) == {
        "When": "the date",
        "Opponent": "the opponent",
        "Mine": "Ann's score",
        "Theirs": "the opponent's score",
        "Skunk": "the skunk",
        "Pub": "left out",
    }


def test_every_row_is_a_game_a_date_for_games_a_fault_or_named_as_left_out():
    kinds = ["#{0},2025-03-04,121,{0}", "{0},,121,{0}", "# tea", "{0},,,", ",2025-03-05", "#,,121"]
    for seed in range(30):
        rows = [random.Random(seed + n * 99).choice(kinds).format(n) for n in range(3, 12)]
        found = sheet(" / ".join(["Game,Date,Ann,Bob", "2,2025-03-04,121,2", *rows]))
        seen = {game.result.scores[1] for game in found.games}
        seen |= {int(word) for text in found.faults + found.left_out for word in _numbers(text)}
        for number, row in enumerate(rows, 3):
            assert number in seen or row == ",2025-03-05", (rows, number)


def _numbers(message):
    return filter(str.isdigit, message.split(":")[0].replace(",", " ").split())


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Ann skunked Bob", "Ann skunked Bob"),
        ("Ann Skunks Bob!", "Ann skunked Bob"),
        ("Bob was skunked by Ann", "Ann skunked Bob"),
        ("ann beat bob, a skunk", "ann skunked bob"),
        ("Ann double skunked Bob", "Ann double-skunked Bob"),
        ("Ann double-skunked Bob by 61", "Ann 121 Bob 60"),
        ("Ann skunked Bob by 33", "Ann 121 Bob 88"),
        ("Ann skunked Bob by 31 points", "Ann 121 Bob 90"),
        ("Ann skunked Bob 121-70", "Ann 121 Bob 70"),
        ("Ann 121 Bob 70 (skunked)", "Ann 121 Bob 70"),
        ("Ann and Cy skunked Bob and Di", "Ann&Cy skunked Bob&Di"),
        ("Ann 121 Skunk 98", "Ann 121 Skunk 98"),
    ],
)
def test_a_skunk_is_read_in_add_s_words(words, expected):
    assert said(read_result(words.split(), 121, ())) == expected
    assert said(read_result([words], 121, ())) == expected


@pytest.mark.parametrize(
    ("words", "target", "cause"),
    [
        ("Ann skunked Bob by 30", 121, "90 or less, not on 91"),
        ("Ann double skunked Bob by 33", 121, "60 or less"),
        ("Ann double skunked Bob", 61, "no double skunk"),
        ("Ann skunked Bob skunked Cy", 121, "one winner"),
        ("Ann beat Bob by 0", 121, "can't be won by 0"),
    ],
)
def test_a_skunk_that_can_t_be_is_refused(words, target, cause):
    with pytest.raises(CribError, match=cause):
        read_result(words.split(), target, ())


class SlowPipe(io.RawIOBase):
    def __init__(self, data, size):
        self.data, self.size = io.BytesIO(data), size

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[: self.size])


def test_utf_8_after_a_plain_start_is_still_utf_8():
    for seed in range(40):
        words = random.Random(seed).choices(["Date", "Ann,", "121", "Winner;", "Bob\n"], k=9)
        start = " ".join(words).encode()
        lines = numbered_lines(SlowPipe(start + "\nJosé".encode(), len(start)), "pipe")
        assert list(lines)[-1][1] == "José"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_slow_pipe_of_results_is_read_as_a_file_is(monkeypatch, encoding):
    pipe = SlowPipe("Winner,Loser\nAnn,Bob\nJosé,Bob\n".encode(encoding), 1)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe)))
    found = results.read_result_file(
        "-", [], results.SheetReading(SheetOptions(), 121, None, None)
    )[0]
    assert said(found.games[1].result) == "José beat Bob"
    advice = [note for note in found.notes if "José may be wrong" in note and "CSV UTF-8" in note]
    assert len(advice) == (encoding == "cp1252")


def test_a_name_that_lost_a_letter_is_not_saved():
    assert "CSV UTF-8" in refusal("Winner,Loser / Jos\ufffd,Bob")


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(game_rows, "ROW_LIMIT", 2)
    assert "limit of 2 rows" in refusal("Ann,Bob" + " / 121,98" * 3)
    assert "limit of 2 rows" in refusal("Ann beat Bob / " * 3)


def test_a_path_may_start_with_a_tilde(crib, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    typed_path("~/games.txt").write_text("Ann beat Bob")
    assert (tmp_path / "games.txt").exists()
    assert crib("add --file ~/games.txt --json").json["added"] == 1
