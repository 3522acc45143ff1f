"""The tables of `crib odds`."""

import pytest
from helpers import cases

from crib_counter.coach.chances import dealer_wins


@pytest.mark.slow
def test_a_skilled_opponent_feeds_their_own_crib_and_starves_yours(crib):
    tables = crib("odds --throws --json").json
    assert len(tables["own"]) == len(tables["opponent"]) == 91
    assert list(tables["own"])[:2] == ["A A", "A 2"]
    assert all(tables["opponent"][throw] > mean for throw, mean in tables["own"].items())
    assert max(tables["own"], key=tables["own"].get) == "5 5"


@pytest.mark.parametrize(("flag", "column", "mean"), [("", 1, 4.769), ("--crib", 2, 4.735)])
def test_odds_are_the_published_counts(crib, flag, column, mean):
    report = crib(f"odds {flag} --json").json
    assert report["counts"] == {row[0]: int(row[column]) for row in cases("score_counts.csv", ",")}
    assert round(report["mean"], 3) == mean


def test_odds_gives_each_side_its_chance(crib):
    found = crib("odds --dealer 95 --pone 102 --json").json
    assert found["dealer_wins"] == dealer_wins(95, 102) == pytest.approx(1 - found["pone_wins"])
    assert "on 0, wins under 1%" in crib("odds --dealer 0 --pone 120").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--dealer 0", "both scores"),
        ("--pone 5", "both scores"),
        ("--dealer 121 --pone 3", "dealer on 121"),
        ("--dealer 3 --pone -1", "pone on -1"),
        ("--dealer 3 --pone 4 --crib", "no scores"),
    ],
)
def test_scores_that_start_no_deal_are_refused(crib, flags, cause):
    run = crib(f"odds {flags}")
    assert run.status == 2
    assert cause in run.err


@pytest.mark.parametrize("scores", ["96 77", "96-77", "96* 77", "77-96*"])
def test_odds_takes_two_scores_with_the_dealer_s_first(crib, scores):
    assert crib(f"odds {scores}") == crib("odds --dealer 96 --pone 77")
