"""A record can be piped to the table, with its header."""

from pathlib import Path

import pytest
from helpers import ROOT, scores


@pytest.mark.parametrize("names", ["", "Ann Bob"])
def test_a_piped_record_brings_its_rules(crib, names):
    record = "players: Ann, Bob\nrules: to 61, muggins\nset ann 60\ncut q\nhand 23kk claim 6"
    run = crib(f"game {names} --json", stdin=record)
    assert (scores(run), run.json["winner"]) == ([61, 6], "Ann")


def test_a_saved_game_can_be_piped_in_whole(crib):
    saved = ROOT / "tests/records/format-1.crib"
    assert crib("game --json", stdin=saved.read_bytes()).json == crib("replay --json", saved).json


@pytest.mark.parametrize(
    ("command", "header"),
    [
        ("game --strict", "players: Ann, Bob\nrules: muggins"),
        ("game Ann Bob", "players: Ann, Bob\nrules: lowball"),
        ("game Ann Bob", "\nplayers: Ann, Cy"),
        ("resume", "players: Ann, Bob\nrules: to 61"),
    ],
)
def test_a_piped_header_that_contradicts_the_game_is_refused(crib, command, header):
    crib("game Ann Bob", stdin="a2")
    run = crib(command, stdin=header)
    assert (run.status, run.err[:7]) == (2, "Line 2:")


def test_a_comment_typed_at_the_table_is_saved(crib):
    crib("game Ann Bob --save game.crib", stdin="# Friday\na2 # lucky\nwhy # tea\nKX # refused")
    assert Path("game.crib").read_text().endswith("\n# Friday\n# lucky\nAnn +2\n# tea\n")


def test_a_record_with_a_title_can_be_piped_in(crib, home):
    run = crib("game --json", stdin="Club night\nplayers: Ann, Bob\nann 8")
    assert run.json["sides"][0]["score"] == 8
    assert "# Club night" in next(home.glob("*.crib")).read_text()
    assert crib("game", stdin="ann 8\nplayers: Ann, Bob").status == 2


@pytest.mark.parametrize("flags", ["--to 121", "Ann Bob --dealer Ann"])
def test_a_piped_header_never_overrides_a_flag(crib, flags):
    run = crib(f"game {flags}", stdin="players: Ann, Bob\nfirst dealer: Bob\nrules: to 61\na2")
    assert (run.status, "says otherwise" in run.err) == (2, True)
