"""--column says what a column is, and is the way on from every refusal about headings."""

import re
import shlex
from pathlib import Path

import pytest
from sheet_games import refusal

GERMAN = "Datum;Spieler 1;Punkte 1;Spieler 2;Punkte 2 / 17.02.2026;Ann;121;Bob;95"
SCORES, WIN = "Ann 121, Bob 95", "Ann beat Bob"


def add(crib, rows, *flags):
    Path("games.csv").write_text(rows.replace(" / ", "\n"), encoding="utf-8")
    return crib("add --file games.csv --json", *flags)


@pytest.mark.parametrize(
    ("rows", "meanings", "game"),
    [
        (GERMAN, "spieler 1=player 1;PUNKTE 1 = Score 1;Spieler 2=P2;Punkte 2=Score 2", SCORES),
        ("Sieger,Verlierer / Ann,Bob", "Sieger=Winner;Verlierer=Loser", WIN),
        ("Kartenabend / Sieger;Verlierer / Ann;Bob", "Sieger=Winner;Verlierer=Loser", WIN),
        (
            "Gagné,Perdu,Résultat / Ann,Bob,121-95",
            "gagne=Winner;perdu=Loser;résultat=Score",
            SCORES,
        ),
        ("Wer,Pkt,Wer,Pkt / Ann,121,Bob,95", "Wer=Name;Pkt=Score", SCORES),
        ("A,B / 121,95", "A=Ann Score;B=Bob Score", SCORES),
        ("Winner,Pkt / Ann,Bob", "Pkt=Loser", WIN),
        ("Date,Champ,Chump / 2025-03-04,Ann,Bob", "Champ=Winner;column 3=Loser", WIN),
    ],
)
def test_a_refusal_shows_the_headings_and_a_column_flag_mends_it(crib, rows, meanings, game):
    if not rows.startswith("A,B"):  # which may well be two players
        refusal = add(crib, rows).err
        title = re.search('--column "(.+?)=', refusal)[1]
        assert f'"{title}"' in refusal and title in rows and len(refusal) < 400
    flags = [f"--column={each}" for each in meanings.split(";")]
    assert add(crib, rows, *flags).json["first_game"] == game


def test_a_column_is_reported_under_the_sheet_s_own_heading(crib):
    run = add(crib, "Sieger / Ann", "--column", "Sieger=Winner", "--players", "Ann,Bob")
    assert run.json["columns"] == [{"heading": "Sieger", "taken_as": "the winner"}]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--column Sieger", "needs the sheet's heading, then ="),
        ("--column Sieger=Banana", 'know the heading "Banana"'),
        ("--column Siger=Winner", 'no column "Siger". Give --column "Sieger" or "Verlierer"'),
        ("--column Sieger=Winner --column sieger=Loser", "given twice"),
        ("--column Sieger=Winner", '--column "Verlierer=Loser"'),
    ],
)
def test_a_column_flag_that_does_not_settle_it_is_refused(crib, flags, cause):
    run = add(crib, "Sieger,Verlierer / Ann,Bob", *shlex.split(flags))
    assert (run.status, cause in run.err) == (2, True), run


@pytest.mark.parametrize(
    "rows",
    [
        "Cy,Di,2025-01-06 / Bob,Ann,2025-01-07",
        "Cy,Di,121-98 / Bob,Ann,121-90",
        "Ann,Bob / Bob,Ann",
        "Cy,Di / Ann,Bob",
    ],
)
def test_a_first_game_is_not_lost_as_the_headings(rows):
    meanings = [("column 1", "Winner"), ("column 2", "Loser")]
    meanings += [("column 3", "Score")] * ("121" in rows)
    assert "may be a game and not headings" in refusal(rows, meanings=meanings)


def test_headings_that_differ_in_a_roman_number_are_no_names():
    assert "too alike to be names" in refusal("Punkte I,Punkte II / 121,98")


def test_the_flag_that_is_offered_is_for_the_next_player():
    said = refusal("Heim,Gast,Score / Ann,Bob,121-98", meanings=[("Heim", "Player 1")])
    assert '--column "Gast=Player 2"' in said
