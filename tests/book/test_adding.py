import pytest
from hypothesis import given
from hypothesis import strategies as st
from result_promises import RESULT_WORDS, result


def scores(run):
    assert run.status == 0, run
    return {side["name"]: side["score"] for side in run.json["sides"]}


@pytest.mark.parametrize(
    "words",
    [
        "Ann 121 Bob 98",
        "Bob 98 Ann 121",
        "121 Ann 98 Bob",
        "Ann Bob 121 98",
        "121 98 Ann Bob",
        "Ann 121, Bob 98.",
        "Ann 121-98 Bob",
        "Ann 121 - 98 Bob",
        "Ann v Bob 121:98",
        "Ann 121 and Bob 98",
        "Ann=121 Bob=98",
        "'Ann 121 Bob 98'",
        "Ann 127 Bob 98",
        "Ann beat Bob 121 to 98",
        "Bob lost to Ann, 121-98",
        "Ann 121 beat Bob 98",
    ],
)
def test_a_result_may_be_said_in_any_order(crib, words):
    assert scores(crib(f"add {words} --json")) == {"Ann": 121, "Bob": 98}
    assert scores(crib("replay --json")) == {"Ann": 121, "Bob": 98}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Ann 90 Bob 121 Cy 0", {"Ann": 90, "Bob": 121, "Cy": 0}),
        ("Ann and Cy 121 Bob and Di 98", {"Ann & Cy": 121, "Bob & Di": 98}),
        ("'Ann & Cy' 121 Bob/Di 98", {"Ann & Cy": 121, "Bob & Di": 98}),
        ("Ann '&' Cy Bob '&' Di 121 98", {"Ann & Cy": 121, "Bob & Di": 98}),
        ("Ann and Cy beat Bob and Di", {"Ann & Cy": None, "Bob & Di": None}),
        ("Ann beat Bob and Cy", {"Ann": None, "Bob": None, "Cy": None}),
        ("Mary Ann 121 Bob 98", {"Mary Ann": 121, "Bob": 98}),
        ("'Player 1' 121 'Player 2' 98", {"Player 1": 121, "Player 2": 98}),
        ("Ann 30 Bob 64 --to 61", {"Ann": 30, "Bob": 61}),
    ],
)
def test_three_players_partners_long_names_and_short_games(crib, words, expected):
    assert scores(crib(f"add {words} --json")) == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "No game was given"),
        ("Ann 121 Bob 98 --replace", "are for a sheet"),
        ("Ann 112 Bob 98", "Nobody reached 121"),
        ("Ann 61 Bob 45", "--to 61"),
        ("Ann 121 Bob 125", "one winner"),
        ("Ann 98 beat Bob 121", "The scores say Bob won"),
        ("Ann 121 Bob", "a score each"),
        ("Ann Bob", "who won"),
        ("Ann 121", "two or three players"),
        ("Ann 121 ann 98", "Two players are called"),
        ("Ann beat ann", "Two players are called"),
        ("Ann 121 Bob 9x", "not a score"),
        ("Ann 121 Bob 98.5", "not a score"),
        ("Ann Cy 121 Bob Di 98", "more than one name"),
        ("Ann and Cy 121 Bob 98", "two pairs"),
        ("Ann, Cy beat Bob", "one winner"),
        ("Ann 121 Crib 98", "table's own words"),
        ("Ann 121 Bob 98 --to 100", "61 or 121"),
        ("Ann 121 Bob 98 --date 3/4/2025", "4 March or 3 April"),
    ],
)
def test_what_has_not_exactly_one_meaning_is_refused(crib, home, words, cause):
    run = crib(f"add {words}")
    assert (run.status, cause in run.err) == (2, True), run
    assert not list(home.glob("*.crib"))


def test_a_bare_win_has_two_game_points_and_no_spread(crib):
    crib("add Bob lost to Ann --date '4 Mar 2025'")
    first, second = crib("stats --json").json["standings"]
    assert (first["name"], first["game_points"], first["spread"]) == ("Ann", 2, 0)
    assert (second["played"], second["spread"]) == (1, 0)
    assert "2025-03-04  Ann beat Bob" in crib("history").out


def test_a_known_player_keeps_her_spelling_and_a_slip_is_remarked_on(crib):
    crib("add Dave 121 Zoë 98")
    assert list(scores(crib("add dave 121 ZOE 98 --json"))) == ["Dave", "Zoë"]
    assert "Did you mean Dave?" in crib("add Dvae 121 Zoe 98").out
    assert "more than one name" in crib("add Dave Zoe 121 Cy 98").err


@given(st.lists(st.sampled_from(RESULT_WORDS), max_size=9))
def test_any_words_are_refused_or_saved_as_they_were_read(words):
    result(words)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Ann 121 Bob 98 March 4", "--date"),
        ("Ann 121 Bob 98 2025-03-04", "--date"),
        ("ann beat bob yesterday", "--date"),
        ("Ann beat Bob twice", "more than one name"),
    ],
)
def test_words_after_a_result_are_no_player(crib, words, cause):
    run = crib(f"add {words}")
    assert (run.status, cause in run.err) == (2, True)


@pytest.mark.parametrize("words", ["Ann beat May by 93", "May lost to Ann by 93", "Ann 121 May 28"])
def test_a_margin_gives_the_scores_and_a_month_may_be_a_name(crib, words):
    sides = crib(f"add {words} --json").json["sides"]
    assert {side["name"]: side["score"] for side in sides} == {"Ann": 121, "May": 28}
