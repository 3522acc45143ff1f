"""A row of totals is left out, and a game is not, whatever its players are called."""

import pytest
from sheet_games import games, sheet


@pytest.mark.parametrize("winner", ["Max", "Min", "Best", "Low", "Sum", "Mary Best"])
@pytest.mark.parametrize("loser", ["Mary Ann", "J.R.", "Mean"])
def test_a_player_s_name_makes_no_row_of_totals(winner, loser):
    rows = f"Winner,Loser,Score / Ann,Bob,121-90 / {winner},{loser},121-99"
    assert games(rows) == f"Ann 121 Bob 90; {winner} 121 {loser} 99"


@pytest.mark.parametrize(
    "rows",
    ["Opponent,My score,Their score / Max,121,99", "Dealer,Ann,Max / Max,121,99"],
)
def test_a_row_whose_one_name_is_max_is_a_game(rows):
    assert games(rows, me="Ann") == "Ann 121 Max 99"


@pytest.mark.parametrize(
    "rows",
    [
        "Opponent,My score,Their score / Bob,121,99 / Total,121,99",
        "Opponent,My score,Their score / Bob,121,99 / High score,121,99",
        "Winner,Loser,Score / Ann,Bob,121-99 / Total wins,Ann,1",
        "Game,Ann,Bob / 1,121,99 / Max,121,99",
        "Ann,Bob,Notes / 121,99, / 121,99,Totals",
    ],
)
def test_a_row_that_sums_up_is_left_out(rows):
    assert games(rows, me="Ann") == "Ann 121 Bob 99"
    assert "the totals in row 3" in sheet(rows, me="Ann").left_out
