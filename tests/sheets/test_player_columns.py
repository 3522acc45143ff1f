"""A column of numbers is a player's only if it wins, if a game needs it, or if someone says so."""

import pytest
from sheet_games import games, refusal


@pytest.mark.parametrize("owed", [0, 3, 50, 125])
def test_a_column_that_never_wins_is_doubtful_whatever_it_holds(owed):
    rows = f"Ann,Bob,Owed / 121,100,{owed} / 90,121,{owed}"
    assert '--column "Owed=Owed Score"' in refusal(rows, known={"owed"})
    assert '--ignore "Owed"' in refusal(rows)
    assert games(rows, ignore=["Owed"]) == "Ann 121 Bob 100; Ann 90 Bob 121"


@pytest.mark.parametrize(
    "rows",
    [
        "Ann,Bob,Cy / 121,98,45",
        "Ann Score,Bob Score,Cy / 121,98,45",
        "Ann,Bob,Cy / 121,98,23 / 80,121,41",
        "Ann,Bob,Cy / 121,98,85 pts",
        "Ann,Bob,Cy,Target / 61,50,40,61 / 40,61,50,61",
    ],
)
def test_a_third_player_who_never_wins_is_neither_taken_nor_dropped(rows):
    assert '--ignore "Cy"' in refusal(rows)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Ann,Bob / 121,3", "Ann 121 Bob 3"),
        ("Ann,Bob,Cy / 121,98, / 121,,3", "Ann 121 Bob 98; Ann 121 Cy 3"),
        ("Ann,Bob,Cy / 121,9, / 8,7,121", "Ann 121 Bob 9; Ann 8 Bob 7 Cy 121"),
        ("Ann,Cy,Bob,Di / 121,121,9,9", "Ann&Cy 121 Bob&Di 9"),
        ("Ann,Bob Score,Cy Score / 121,9,8", "Ann 121 Bob 9 Cy 8"),
        ("Dan,Dab / 121,9", "Dan 121 Dab 9"),
        ("Jo A Score,Jo B Score / 121,9", "Jo A 121 Jo B 9"),
    ],
)
def test_a_column_that_wins_or_is_needed_is_a_player_s(rows, expected):
    assert games(rows) == expected


@pytest.mark.parametrize(
    "headings",
    ["Punkte 1,Punkte 2", "Punti A,Punti B", "PunkteA,PunkteB", "Pt (1),Pt (2)", "S1,S2"],
)
def test_headings_that_differ_only_at_the_end_are_no_names(headings):
    assert "too alike to be names" in refusal(f"{headings} / 121,98 / 90,121")


@pytest.mark.parametrize("cell", ["0", ""])
def test_among_games_won_a_column_that_shows_no_play_is_doubtful(cell):
    rows = f"Ann,Bob,Cy / 1,0,{cell}"
    assert '--ignore "Cy"' in refusal(rows, wins=True)
    assert games(rows, wins=True, ignore=["Cy"]) == "Ann beat Bob"
