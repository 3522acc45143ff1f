"""An entry as a line of a saved game, and back."""

from pathlib import Path

import pytest
from helpers import WHOLE_PLAY

from crib_counter.errors import CribError
from crib_counter.game.entries import Points, Show
from crib_counter.record.contents import read_record
from crib_counter.record.file import load
from crib_counter.record.grammar import WORDS, read_points


def written(text, name="game.crib"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def test_a_minus_touches_its_number_and_an_is_still_ann():
    path = written("players: Ann, Bob\nAnn 20\nAnn -8\nann-8\ncut 2\n5\nan 3")
    assert load(path).history.state.pegs[0].score == 7


def test_an_entry_that_could_not_be_read_back_is_refused(crib):
    assert "Claim the points" in crib("game Ann Bob", stdin="cut 2\nk q 5 6\nclaim 31").err
    assert [side["score"] for side in crib("resume --json").json["sides"]] == [2, 0]


def test_format_1_s_words_never_change():
    assert " ".join(sorted(WORDS)) == (
        "? board box count crib cut drop exit fix hand help log n next quit redeal redo rematch "
        "rule rules set starter u undo why"
    )


def points_read(line, before=""):
    lines = ["crib record: 4", "players: Ann, Kate", *before.split("; ")]
    return read_points(line, read_record(enumerate(lines), "game").history.state)


@pytest.mark.parametrize(
    ("before", "line", "entry"),
    [
        ("", "k 9", Points(1, 9)),
        ("", "k 55", None),
        ("", "q 9", None),
        ("cut 2; 7", "k+9", Points(1, 9)),
        ("cut 2; 7", "kate 9", Points(1, 9)),
        ("cut 2; 7", "go 4", None),
        ("; ".join(WHOLE_PLAY), "kate 8", Show(claim=8)),
        ("; ".join(WHOLE_PLAY), "kate +8", Points(1, 8)),
    ],
)
def test_a_name_and_a_number_are_points_or_a_claim_or_are_left_to_be_cards(before, line, entry):
    assert points_read(line, before) == entry


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "+2", "whose points"),
        ("", "zed 2", "not a player"),
        ("", "ann 31", "For making 31"),
        ("cut 2; 7", "k 9", "or K 9 laid"),
        ("; ".join(WHOLE_PLAY), "ann 1", "pegged already"),
        ("; ".join(WHOLE_PLAY), "ann 2", "out of order"),
    ],
)
def test_a_name_and_a_number_that_are_in_doubt_are_refused(before, line, cause):
    with pytest.raises(CribError, match=cause):
        points_read(line, before)
