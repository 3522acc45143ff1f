"""A record's header, as crib writes it and as people do."""

from pathlib import Path

import pytest

from crib_counter.record.contents import write_record
from crib_counter.record.file import load


def written(text, name="game.crib"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def test_a_header_may_say_dealer_unless_that_is_a_player(crib):
    assert crib("replay --json", written("players: Ann, Bob\ndealer: Bob")).json["dealer"] == "Bob"
    assert "Dealer: 5, five" in crib("replay", written("players: Dealer, Bob\nn\ndealer: 5")).out
    assert "Dealer: 5, five" in crib("replay", written("players: Bob, Dealer\ndealer: 5")).out


@pytest.mark.parametrize(
    "header",
    [
        "Friday's game\n3/4/26\n\nplayers: Ann, Bob\nfirst dealer: Bob\nrules: muggins",
        "Date night\nrules: muggins\nfirst dealer: Bob\nplayers: Ann, Bob",
        "2026\ndealer,Bob\nplayers,Ann,Bob\nrules,muggins",
        "Players\tAnn\tBob\nFirst dealer\tBob\nRules\tmuggins",
    ],
)
def test_a_header_may_have_a_title_any_order_and_cells(header):
    rules = load(written(f"{header}\nAnn 8")).history.rules
    assert (rules.players, rules.first_dealer, rules.muggins) == (("Ann", "Bob"), 1, True)


def test_a_title_is_kept_as_a_comment():
    assert "# Friday\n" in write_record(load(written("Friday\nplayers: Ann, Bob\nAnn 8")))


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("players: Ann & Cy, Bob & Di\nAnn 8", ("Ann", "Bob", "Cy", "Di")),
        ("players: Ann and Cy vs Bob and Di\nAnn 8", ("Ann", "Bob", "Cy", "Di")),
        (
            "crib record: 1\nplayers: Ann & Cy, Bob & Di\nfirst dealer: Ann & Cy\nAnn & Cy +8",
            ("Ann & Cy", "Bob & Di"),
        ),
        ("players: D \u0301Arcy, Bob\nD \u0301Arcy +6\nD\u00b4Arcy +2", ("D \u0301Arcy", "Bob")),
    ],
)
def test_partners_are_seated_and_names_once_saved_still_open(crib, text, players):
    history = load(written(text)).history
    assert (history.rules.players, history.state.pegs[0].score) == (players, 8)
    assert crib("game --json", stdin=text).json == crib("replay game.crib --json").json


@pytest.mark.parametrize("title", ["Bob deals first", "Game to 61", "Five card at the club"])
def test_a_title_that_gives_a_rule_is_not_passed_over(crib, tmp_path, title):
    (tmp_path / "game.crib").write_text(f"{title}\nplayers: Ann, Bob\ncut jh\n")
    run = crib("replay game.crib")
    assert (run.status, "put # before a title" in run.err) == (2, True)


@pytest.mark.parametrize("players", ["Ann v Bob & Cy", "Ann, Cy v Bob"])
def test_uneven_sides_are_refused_in_a_file_and_in_a_pipe(crib, players):
    header = f"players: {players}"
    for run in (crib("replay", written(header)), crib("game", stdin=header)):
        assert (run.status, "are uneven" in run.err) == (2, True)
