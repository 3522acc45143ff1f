"""No column that could change a game is left out."""

import pytest
from sheet_games import games, refusal


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        ("Winner,Loser,Loser score / Ann,Bob,85 pts", "85 pts"),
        ("Winner,Loser,Loser score / Ann,Bob,eighty", "eighty"),
        ("Winner,Loser,Winner score,Loser score / Ann,Bob,out,85", "out"),
        ("Winner,Loser,Score / Ann,Bob,close", "close"),
        ("Winner,Loser,Points / Ann,Bob,lots", "lots"),
        ("Winner,Loser,Margin / Ann,Bob,lots", "lots"),
        ("Winner,Loser,Won by / Ann,Bob,23 pts", "23 pts"),
        ("Winner,Loser,Target / Ann,Bob,short", "short"),
        ("Winner,Loser,Date / Ann,Bob,Easter", "Easter"),
        ("Ann Score,Bob Score,Cy Score / 121,98,ninety", "ninety"),
        ("Ann,Bob,Cy / 121,100,8O / 90,121,", "8O"),
        ("Ann,Bob,Cy / 121,100,skunked / 90,121,", "skunked"),
        ("Ann,Bob,Winner / 121,98,2", "2"),
        ("Ann,Bob,Result / 121,98,draw", "draw"),
    ],
)
def test_a_known_heading_over_cells_that_can_t_be_read_is_refused(rows, cell):
    assert f'"{cell}"' in refusal(rows)


@pytest.mark.parametrize("heading", ["Third", "3rd", "Also", "Player 3", "Dritter", "Extra", ""])
def test_a_column_that_may_name_a_third_player_is_refused_with_its_mend(heading):
    rows, title = f"Winner,Loser,{heading} / Ann,Bob,Cy", heading or "column 3"
    assert f'--column "{title}=Loser 2"' in refusal(rows)
    assert games(rows, meanings=[(title, "Loser 2")]) == "Ann beat Bob Cy"


@pytest.mark.parametrize("layout", ["Winner,Loser,{} / Ann,Bob,{}", "Ann,Bob,{} / 121,98,{}"])
@pytest.mark.parametrize(
    "column",
    [
        ("Weather", "Sunny"),
        ("Weather", "average"),
        ("Notes", "Close"),
        ("Where", "The Swan"),
        ("Story", "a close one"),
        ("Wetter", "nass"),
    ],
)
def test_notes_and_weather_are_left_out(layout, column):
    assert games(layout.format(*column)) in ("Ann beat Bob", "Ann 121 Bob 98")


def test_numbers_that_may_be_the_only_scores_or_the_only_dates_are_not_left_out():
    assert '--column "Punkte=Loser score"' in refusal("Winner,Loser,Punkte / Ann,Bob,85")
    assert "Format it as dates" in refusal("Datum,Ann,Bob / 46070,121,98")
    assert games("#,Game,Winner,Loser / 1,1,Ann,Bob") == "Ann beat Bob"


@pytest.mark.parametrize(
    "headings", ["Heim,Gast,Heimpunkte,Gastpunkte", "Ganador,Perdedor,Sus puntos,Los otros"]
)
def test_headings_over_scores_are_no_names_beside_columns_of_names(headings):
    rows, titles = f"{headings} / Ann,Bob,121,98", headings.split(",")
    assert f'--column "{titles[0]}=Player 1" --column "{titles[2]}=Score 1"' in refusal(rows)
    meanings = list(zip(titles, ["Player 1", "Player 2", "Score 1", "Score 2"], strict=True))
    assert games(rows, meanings=meanings) == "Ann 121 Bob 98"


def test_a_log_under_unknown_headings_is_refused_but_an_odd_note_is_left_out():
    assert '"Rival" holds "Bob"' in refusal("Rival,Mis puntos,Sus puntos / Bob,121,98")
    assert games("Ann,Bob,Notiz / 121,98,Knapp / 121,90,") == "Ann 121 Bob 98; Ann 121 Bob 90"
