"""The order of choices: the chance of winning, then of a skunk, then points."""

from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

import pytest

from crib_counter.coach.order import NEARLY_SURE, SURE, best_first, races_at
from tools import skunks

pytestmark = pytest.mark.slow


def advice(crib, command):
    found = crib(f"{command} --json").json
    return found.get("advice") or found["options"]


class Option(NamedTuple):
    net: float
    chances: dict


def first_of(*rows):
    """Return the place of the best of these chances, which are given with the most points first."""
    races = races_at((55, 100))
    options = [Option(-at, dict(zip(races, row, strict=False))) for at, row in enumerate(rows)]
    return -best_first(options)[0].net


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ([(0.10, 0.9), (0.11, 0.1)], 1),
        ([(0.102, 0.5), (0.1, 0.6)], 1),
        ([(0.1, 0.5, 0.8), (0.1, 0.501, 0.9)], 1),
        ([(0.1, 0.6, 0.8), (0.1, 0.5, 0.9)], 0),
        ([(0.1, 0.5, 0.9), (0.102, 0.502, 0.902)], 0),
        ([(0.0, 0.5), (0.004, 0.5)], 0),
        ([(NEARLY_SURE, 0.9), (SURE, 0.1)], 1),
        ([(SURE, 0.1), (SURE, 0.9)], 1),
    ],
)
def test_each_step_decides_only_what_the_steps_before_left_level(rows, first):
    assert first_of(*rows) == first


@pytest.mark.parametrize(("score", "key"), [("89-118", "skunk"), ("59-118", "double_skunk")])
def test_a_card_that_escapes_comes_before_points(crib, score, key):
    best, *others = advice(crib, f"peg 8 --holding 7kq3 --score {score}")
    assert (best["card"], best[key]) == ("7", 0)
    assert all(each[key] > 0.1 for each in others)
    assert best["net"] < others[0]["net"]


@pytest.mark.parametrize(("score", "key"), [("81-118", "skunk"), ("51-118", "double_skunk")])
def test_a_hand_that_is_sure_of_the_escape_is_kept(crib, score, key):
    found = crib(f"discard 5578qk their crib --score {score} --json").json
    best, second, *_ = found["options"]
    assert best["keep"] == ["5", "5", "Q", "K"]
    assert best[key] < second[key] - 0.05
    assert "sure of the 10 that you need" in found["reason"]


def test_a_skunk_is_given_before_points_are_taken(crib):
    # Pone needs 2 to escape, and the dealer can go out only by pegging before pone counts.
    best, *others = advice(crib, "peg 8 --holding 7kq3 --score 118-85")
    assert best["card"] == "7"
    assert best["skunk"] > max(each["skunk"] for each in others)
    assert best["net"] < max(each["net"] for each in others)


def test_a_sure_win_comes_before_one_that_is_nearly_sure(crib):
    five, nine = advice(crib, "peg T 5 J 4 go go --holding 59 --seen 9 --score 110-115")
    assert (five["card"], five["sure"], nine["sure"]) == ("5", True, False)
    assert five["net"] < nine["net"] and nine["wins"] > 0.995


@pytest.mark.parametrize(
    ("score", "columns"),
    [
        ("85-114", ["Wins", "Skunk"]),
        ("55-100", ["Wins", "Skunk", "Double"]),
        ("50-118", ["Wins", "Double"]),
        ("90-91", ["Wins"]),
        ("110-120", ["Wins"]),
        ("40-70", ["Wins"]),
    ],
)
def test_a_skunk_has_a_column_and_a_key_only_where_it_is_at_stake(crib, score, columns):
    command = f"discard 45566k their crib --score {score}"
    heading = next(row for row in crib(command).out.splitlines() if row.startswith("Throw  "))
    assert heading.split()[7:] == columns
    best = advice(crib, command)[0]
    assert ("skunk" in best, "double_skunk" in best) == ("Skunk" in columns, "Double" in columns)


def test_with_level_chances_and_no_skunk_at_stake_the_most_points_come_first(crib):
    best = advice(crib, "discard 45566k their crib --score 110-120")[0]
    assert (best["throw"], best["behind"]) == (["6", "K"], 0)


@pytest.mark.parametrize("positions", [skunks.throws, skunks.lays])
def test_the_chances_of_a_skunk_are_close_to_the_simulation_s(positions):
    worth = skunks.played_on(deals=150, games=100)
    found = list(islice(positions(Random(8), worth, deals=400), 8))
    errors = [error for position in found for error in skunks.skunk_errors(position)]
    assert len(errors) >= 4
    assert fmean(errors) < 0.04
    assert fmean(skunks.given_up(position, skunks.advised) for position in found) < 0.03


def test_a_game_that_is_lost_anyway_is_played_for_points_and_called_a_tie(crib):
    found = crib("discard a2578k --pone --score 30-120 --json").json
    assert {each["wins"] for each in found["options"]} == {0}
    assert found["options"][0]["behind"] == 0
    assert "any of 14 other choices would win about as often" in found["reason"].lower()
