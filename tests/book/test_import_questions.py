"""What a terminal asks during an import, and that it asks only once."""

import pytest
from books import SHEET, add, games, results
from helpers import CRIB

from crib_counter.book import import_questions, importing
from crib_counter.display import terminal as surroundings


@pytest.fixture
def answering(crib, monkeypatch):
    """Import a sheet as if at a terminal, with these lines typed."""

    def run(sheet, *typed, name="results.csv"):
        answers = enumerate(typed)
        with monkeypatch.context() as patch:
            patch.setattr(surroundings, "input_lines", lambda: answers)
            for module in (surroundings, importing, import_questions):
                patch.setattr(module, "at_terminal", lambda: True)
            reply = add(crib, sheet, name=name)
        assert next(answers, None) is None
        return reply

    return run


@pytest.mark.parametrize(("typed", "number"), [("yy", 3), ("ny", 4), ("yn", 3), ("", 3)])
def test_a_person_is_asked_before_games_are_replaced(crib, answering, typed, number):
    add(crib, SHEET)
    run = answering(SHEET.replace("112", "88"), *typed)
    assert "2025-03-04  Ann 121, Bob 112" in run.err and "from results.csv" in run.err
    assert (len(results(crib)), "Bob 88" in str(results(crib))) == (number, typed[1:] == "y")


@pytest.mark.parametrize(
    ("typed", "added"),
    [("y n y y", 1), ("all", 0), ("none y", 3), ("n all y", 1), ("maybe  YES y y", 0)],
)
def test_each_doubtful_row_has_its_own_answer_once(crib, answering, typed, added):
    sheet = "Winner,Loser / Ann,Bob / Bob,Cy / Cy,Ann"
    add(crib, sheet, name="first.csv")
    assert answering(sheet, *typed.split(" ")).status == 0
    assert answering(sheet).status == 0
    assert len(games(crib)) == 3 + added


def test_a_person_says_which_of_two_games_a_row_is(crib, answering):
    for score in (98, 50):
        crib(f"add Ann 121 Bob {score} --date 2025-03-04")
    sheet = "Date,Winner,Loser / 2025-03-04,Ann,Bob"
    assert "2. Ann 121, Bob 50" in answering(sheet, "2").err
    crib("delete 2 --yes")
    assert add(crib, sheet, "--json").json["already_there"] == 1


def test_a_row_that_gains_its_scores_can_take_its_game_s_place(crib, answering):
    add(crib, "Date,Winner,Loser,Score / 2025-03-04,Ann,Bob,")
    answering("Date,Winner,Loser,Score / 2025-03-04,Ann,Bob,121-98", "y", "y")
    assert results(crib) == ["2025-03-04 Ann 121, Bob 98"]


@pytest.mark.parametrize(("typed", "scores"), [("ny", "Bob 98"), ("yyy", "Bob 98, Cy 50")])
def test_a_doubtful_column_is_asked_about_once(crib, answering, typed, scores):
    sheet = "Date,Ann,Bob,Cy / 2025-03-04,121,98,50"
    assert '"Cy" never wins' in answering(sheet, *typed).err
    assert add(crib, sheet, "--json").json["already_there"] == 1
    assert results(crib) == [f"2025-03-04 Ann 121, {scores}"]


@pytest.mark.slow
def test_the_question_is_put_at_a_real_terminal(crib, terminal):
    add(crib, SHEET)
    add(crib, SHEET.replace("112", "88"), "--dry-run")
    screen = terminal(CRIB, "add", "--file", "results.csv")
    screen.shows("Columns:", "Take them out")
    screen.send("y\n").shows("Save 1 new game?")
    assert "Bob 88" in screen.send("y\n").shows("took out 1")
