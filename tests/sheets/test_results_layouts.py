import random
from collections import Counter
from pathlib import Path

import pytest
from result_promises import RESULT_WORDS, result_sheet

PAIRS = """Date,Player 1,Score 1,Player 2,Score 2
2025-03-04,Ann,121,Bob,98
2025-03-14,Cy,90,Ann,121
2025-04-02,Cy,121,Ann,108
"""
# Rows are set apart by " / ".
SAME_GAMES = [
    PAIRS,
    "SCORE B,player a,Player B,When,Score A / 98,Ann,Bob,4 Mar 2025,121 / 121,Cy,ANN,14 Mar 2025,90"
    " / 108,Cy,ann,2 Apr 2025,121",
    "Name,Score,Name,Score,Day / Ann,121,Bob,98,3/4/25 / Cy,90,Ann,124,3/14/25"
    " / Cy,121,Ann,108,4/2/25",
    "Date,Home,Away,Home pts,Away pts / 4.3.25,Ann,Bob,121,98 / 14.3.25,Cy,Ann,90,121"
    " / 2.4.25,Cy,Ann,121,108 / ,Total,,332,327",
    "Date,P1,P2,Score,Winner / 2025-03-04,Ann,Bob,121-98, / 2025-03-14,Cy,Ann,121-90,Ann"
    " / 2025-04-02,Cy,Ann,121 to 108,cy",
    "\ufeffdate;winner;loser;score / 04/03/25;Ann;Bob;121-98 / 14/03/25;ann;Cy;90-121 / ;;;"
    " / 02/04/25;Cy;Ann;121\u2013108",
    "Date,Winner,Loser,Loser's score,Points / 2025-04-02,Cy,Ann,108,2 / 2025-03-14,Ann,Cy,90,3"
    " / 2025-03-04,Ann,Bob,98,2",
    "Date\tLoser\tWinner\tLosing score\tWinning score / 2025-03-04\tBob\tAnn\t98\t121"
    " / 2025-03-14\tCy\tAnn\t90\t / 2025-04-02\tAnn\tCy\t108.0\t121.0",
    "Date,Winner,Score,Loser,Score / 2025-03-04,Ann,121,Bob,98 / 2025-03-14,Ann,121,Cy,90"
    " / 2025-04-02,Cy,121,Ann,108",
    "Date,Winner,Loser,Won by / 2025-03-04,Ann,Bob,23 / 2025-03-14,Ann,Cy,31"
    " / 2025-04-02,Cy,Ann,13",
    "Kitchen table, 2025 /  / Date,First Deal,Ann Score,Bob Score,Cy Score,Notes"
    " / 3/4/2025,Ann,121,98,, / 3/14/2025,,121,,90,skunk!"
    " / 4/2/2025,Cy,108,,121, / Total,,350,98,211,",
    "Game,Date,Ann,Bob,Cy,Hands,Ann wins,Winner,Loser / 120,2025-03-04,121,98,-,2,41,Ann,Bob"
    " / 121,2025-03-14,121,-,90,3,42,Ann,Cy / 122,2025-04-02,108,,121,1,42,Cy,Ann / 123,,,,,,,,",
    "Cy,Date,Bob,Ann / ,2025-03-04,98,121 / 90,2025-03-14,,121 / 121,2025-04-02,,108"
    " / 211,Sum,98,350",
    ",Ann,Bob,Cy / 2025-03-04,121,98 / 2025-03-14,121,,90 / 2025-04-02,108,,121 / ,350,98,211",
]


@pytest.fixture
def add(crib):
    def run(sheet, flags=""):
        Path("results.csv").write_text(sheet.replace(" / ", "\n"), encoding="utf-8")
        return crib(f"add --file results.csv {flags}")

    return run


def standings(crib, book=""):
    rows = crib(f"{book} stats --json").json["standings"]
    return [(row["name"], row["wins"], row["game_points"], row["spread"]) for row in rows]


def days(crib):
    return [game["date"][:10] for game in crib("history --json").json["games"]]


@pytest.mark.parametrize("sheet", SAME_GAMES)
def test_every_layout_gives_the_same_games(crib, add, sheet):
    run = add(sheet)
    assert run.status == 0, run
    assert standings(crib) == [("Ann", 2, 5, 41), ("Cy", 1, 2, -18), ("Bob", 0, 0, -23)]
    assert days(crib) == ["2025-04-02", "2025-03-14", "2025-03-04"]
    assert add(PAIRS, "--json").json["added"] == 0


@pytest.mark.parametrize(
    ("sheet", "game"),
    [
        ("Winner,Loser / Ann,Bob", "Ann beat Bob"),
        ("Player 1,Player 2,Winner / Ann,Bob,Bob", "Bob beat Ann"),
        ("Winner,Loser 1,Loser 2 / Ann,Bob,Cy", "Ann beat Bob and Cy"),
        ("Score 2,Player 2,Player 1,Score 1 / 98,Bob,Ann,121", "Ann 121, Bob 98"),
        ("Ann,Bob Score,Cy Score / 121,98,45", "Ann 121, Bob 98, Cy 45"),
        ("Ann,Bob,To / 61,12,61", "Ann 61, Bob 12"),
        ("Ann,Bob,Cy,Di / 121,98,121,98", "Ann & Cy 121, Bob & Di 98"),
        ("Ann & Cy,Bob & Di / 121,98", "Ann & Cy 121, Bob & Di 98"),
        ("Winners,Losers,Score / Ann and Cy,Bob/Di,121-98", "Ann & Cy 121, Bob & Di 98"),
        ("Player,Score,Opponent,Opp score / Ann,98,Bob,121", "Ann 98, Bob 121"),
    ],
)
def test_bare_wins_three_players_and_partners(crib, add, sheet, game):
    assert "dated today" in add(sheet).out
    assert game in crib("history").out


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Date,Winner,Loser,Loser score / 3/4/2025,Ann,Bob,98", "--day-first"),
        ("Date,Ann,Bob / 13/4/2025,121,98 / 4/13/2025,121,98", "all the dates one way"),
        ("Date,Ann,Bob / ,121,98 / 2025-03-04,121,98", "row 2: It has no date"),
        ("Winner,Loser,Points / Ann,Bob,2", "or the margin"),
        ("Winner,Loser,Score / Cy,Di,121-9 / ,Bob,121-98", "no winner"),
        ("Winner,Loser,Margin / Ann,Bob,122", "can't be won by 122"),
        ("Ann,Bob,Winner / 121,98,Bob", "The scores say Ann won"),
        ("Ann,Bob,Winner / 121,98,Cy", "didn't play"),
        ("Winner 1,Winner 2,Loser 1,Loser 2 / Ann,Cy,Bob,Di", "in one cell"),
        ("Player 1,Score 1,Player 2,Score 2 / Ann,121,,98 / Cy,121,Di,9", "has no name"),
        ("2025-03-04,Ann,121,Bob,98 / 2025-03-05,Ann,121,Bob,98", "no row of headings"),
        ("Date,Ann,Bob", "no games"),
        ("", "no row of headings"),
    ],
)
def test_a_sheet_that_is_in_doubt_is_refused(add, home, sheet, cause):
    run = add(sheet)
    assert (run.status, cause in run.err) == (2, True), run
    assert not list(home.glob("*.crib"))


@pytest.mark.parametrize(("flag", "day"), [("day", "2025-04-03"), ("month", "2025-03-04")])
def test_a_flag_settles_day_and_month(crib, add, flag, day):
    add("Date,Ann,Bob / 3/4/2025,121,98", f"--{flag}-first")
    assert days(crib) == [day]


def test_every_bad_row_is_listed_and_nothing_is_added(crib, add):
    run = add(
        f"{PAIRS}2025-05-01,Ann,112,Bob,98\n\nsoon,Ann,121,Bob,98\n2025-05-03,Ann,121,Bob,lots"
    )
    assert [row.split(":")[0] for row in run.err.splitlines() if ", row " in row] == [
        f"results.csv, row {number}" for number in (5, 7, 8)
    ]
    assert days(crib) == []


def test_what_is_left_out_or_assumed_is_named(crib, add):
    said = add("Date,Ann,Bob,Notes / 2025-03-04,121,98, / ,121,90,total rout / Total,242,188,").out
    assert 'Left out: the column "Notes"; the totals in row 4.' in said
    assert "took the one above: 3." in said
    assert days(crib) == ["2025-03-04", "2025-03-04"]


@pytest.mark.slow
def test_any_sheet_is_refused_or_read_as_games_that_can_be_saved():
    chance, outcomes = random.Random(1), Counter()
    for _ in range(400):
        cells = chance.choice(SAME_GAMES).replace(" / ", "\n").split(",")
        for _ in range(chance.randint(1, 3)):
            cells[chance.randrange(len(cells))] = chance.choice(["", *RESULT_WORDS])
        outcomes[result_sheet(",".join(cells))] += 1
    assert min(outcomes["taken"], outcomes["refused"]) >= 20


@pytest.mark.parametrize(
    "sheet",
    [
        "Player,Opponent,Points against,Points for\nAnn,Bob,121,80\nAnn,Bob,121,70",
        "Name,Opponent,Their score,My score\nAnn,Bob,121,80\nAnn,Bob,121,70",
    ],
)
def test_no_column_is_given_to_the_wrong_player(crib, sheet):
    assert crib("add --file -", stdin=sheet).status == 0
    standings = crib("stats --json").json["standings"]
    assert [(row["name"], row["spread"]) for row in standings] == [("Bob", 92), ("Ann", -92)]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Player,Opponent,Her score,His score\nAnn,Bob,121,80", "isn't clear whose"),
        ("Winner,Partner,Loser,Partner,Score\nAnn,Cy,Bob,Di,121-80", "each pair in one cell"),
    ],
)
def test_columns_that_could_be_anyone_s_are_refused(crib, sheet, cause):
    assert cause in crib("add --file -", stdin=sheet).err


def test_a_name_marked_as_text_is_saved_as_it_is_read():
    assert result_sheet("' Ann,Bob\n121,98") == "taken"
