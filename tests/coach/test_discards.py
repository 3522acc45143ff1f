"""What `crib discard` reads and shows."""

import pytest


def test_without_suits_it_says_what_it_assumes_and_like_throws_are_valued_alike(crib):
    report = crib("discard 555J44 --pone --json").json
    assert "no flush" in report["notes"][1]
    assert "Pegging" in report["notes"][2]
    assert len({o["net"] for o in report["options"] if o["throw"] == ["5", "4"]}) == 1
    assert crib("discard 555J44 --pone").out.count("\n5 4 ") == 1


@pytest.mark.parametrize(
    "arguments",
    ["A2345 --pone", "A23456", "A23456 --pone --dealer", "555j4 cut 4 --pone", "55555J --pone"],
)
def test_discard_needs_six_cards_and_whose_crib_it_is(crib, arguments):
    assert crib(f"discard {arguments}").status == 2


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        ("5 5 j q k 2 my crib", "--dealer"),
        ("My own crib: 5 5 j q k 2", "--dealer"),
        ("5 5 j q k 2, it's my crib", "--dealer"),
        ("5 5 j q k 2 as dealer", "--dealer"),
        ("5 5 j q k 2 our box", "--dealer"),
        ("5 5 j q k 2 their crib", "--pone"),
        ("5 5 j q k 2 to HIS crib", "--pone"),
        ("5 5 j q k 2 (her crib)", "--pone"),
        ("5 5 j q k 2 not my crib", "--pone"),
        ("5 5 j q k 2 my opponent's crib", "--pone"),
    ],
)
def test_whose_crib_it_is_can_be_said_in_words(crib, words, flag):
    assert crib("discard --json", *words.split()).json == crib(f"discard 55jqk2 {flag} --json").json


@pytest.mark.parametrize("words", ["my crib --pone", "my crib their crib", "crib", "dealers crib"])
def test_a_crib_that_could_be_either_players_is_refused(crib, words):
    run = crib(f"discard 55jqk2 {words}")
    assert run.status == 2
    assert "Whose crib" in run.err


def test_five_throws_are_shown_unless_all_are_asked_for(crib):
    few, every = (crib(f"discard a2678k --pone {flag}").out for flag in ("", "--all"))
    assert len(every.splitlines()) - len(few.splitlines()) == 15 - 5
    assert len(crib("discard a2678k --pone --json").json["options"]) == 15
