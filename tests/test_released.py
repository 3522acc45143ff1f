"""The first promise: what a program got from a release, it gets from this one."""

import csv
import json
from itertools import groupby

import pytest
from helpers import ROOT

from tools.record_release import piped

# These keys hold sentences, paths or today's date, so only their types are promised.
FREE = {
    *"notes spoken reason advice_note claim_note likely_reasons explain left_out".split(),
    *"summary text examples source aliases see_also file deleted undo date".split(),
}
# The chance of a skunk now comes before points, so this call's throws are in another order.
REORDERED = 'discard 4 5 5 6 6 K --score "85-114*" --json[0]'


def recorded_books():
    for release in sorted((ROOT / "tests/released").glob("*.jsonl")):
        calls = map(json.loads, release.read_text(encoding="utf-8").splitlines())
        for book, its_calls in groupby(calls, key=lambda call: call["book"]):
            yield pytest.param(list(its_calls), id=f"{release.stem}-{book}")


def check_kept(then, now, where):
    """Every released key has its released value. Keys may have been added."""
    if isinstance(then, dict):
        assert then.keys() <= now.keys(), where
        for key, value in then.items():
            if key in FREE:
                assert type(now[key]) is type(value) or None in (value, now[key]), (where, key)
            elif key == "endgame_lost" and value:  # an estimate, from chances that may be level
                assert now[key] == pytest.approx(value, abs=0.01), where
            elif key == "choices":  # a later review may judge more of a deal's choices
                assert all(_figures(each) in map(_figures, now[key]) for each in value), where
            elif key == "options" and where == REORDERED:
                check_kept(_by_throw(value), _by_throw(now[key]), f"{where}.{key}")
            else:
                check_kept(value, now[key], f"{where}.{key}")
    elif isinstance(then, list):
        assert len(then) == len(now), where
        for at, (old, new) in enumerate(zip(then, now, strict=True)):
            check_kept(old, new, f"{where}[{at}]")
    else:
        assert now == (pytest.approx(then, abs=2e-4) if isinstance(then, float) else then), where


def _by_throw(options):
    return sorted(options, key=lambda option: option["throw"])


def _figures(choice):
    best = choice["best"] if choice["mistake"] else None  # among level choices, any may be best
    # Where a player held two cards of a rank, a release could name the one that wasn't laid.
    made = choice["made"][0][0] if choice["kind"] == "lay" else choice["made"]
    return choice["player"], choice["kind"], made, best, round(choice["lost"], 3)


@pytest.mark.slow
@pytest.mark.parametrize("calls", list(recorded_books()))
def test_each_recorded_call_gets_its_released_answer(crib, calls):
    for call in calls:
        run = crib(call["command"], stdin=piped(call))
        assert run.status == call["status"], (call["command"], run.err)
        rows = run.out.splitlines()
        if "json" in call:
            check_kept(call["json"], list(map(json.loads, rows)), call["command"])
        else:
            width = len(call["csv"][0])  # columns may have been added at the right
            assert [row[:width] for row in csv.reader(rows)] == call["csv"], call["command"]


@pytest.mark.parametrize("now", [{"total": 9}, {"points": 8}, {"total": 8, "notes": "none"}])
def test_a_changed_or_missing_key_is_noticed(now):
    check_kept({"total": 8, "notes": []}, {"total": 8, "notes": ["new"], "more": 1}, "")
    with pytest.raises(AssertionError):
        check_kept({"total": 8, "notes": []}, {"notes": [], **now}, "")
