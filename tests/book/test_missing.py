"""A game that was saved outside the book never just vanishes."""

from pathlib import Path

import pytest
from books import games, keep, pasted


@pytest.fixture
def moved(crib):
    crib("game Ann Bob --save friday.crib", stdin="set a 121")
    Path("friday.crib").rename("final.crib")
    return str(Path("friday.crib").resolve())


@pytest.mark.parametrize("command", ["history", "stats"])
def test_a_file_that_has_moved_is_named_until_it_is_resumed(crib, moved, command):
    run = crib(f"{command} --json")
    assert (run.json["missing"], moved in run.err, "crib resume" in run.err) == (
        [moved],
        True,
        True,
    )
    crib("resume final.crib")
    assert (crib(command).err, len(games(crib))) == ("", 1)
    crib("delete 1 --yes")
    assert crib(command).err == ""


def test_a_file_that_has_moved_can_be_forgotten(crib, moved):
    crib("game Cy Di --save other.crib", stdin="c4")
    assert "forgotten" in pasted(crib, crib("history").err.splitlines()[-1]).out
    assert (crib("history").err, len(games(crib)), Path("final.crib").exists()) == ("", 1, True)


def test_a_file_that_an_earlier_release_listed_is_named_too(crib, home, tmp_path):
    keep(home, "elsewhere.txt", f"{tmp_path / 'friday.crib'}\n")
    assert "friday.crib is missing" in crib("history").err


@pytest.mark.parametrize("name", ["a\nb.crib", "a\rb.crib", "a.crib\n", "a\u2028b.crib"])
def test_a_name_with_a_line_break_is_refused(crib, tmp_path, name):
    run = crib("game Ann Bob --save", name, stdin="a8")
    assert (run.status, "line break" in run.err, list(tmp_path.glob("*a*"))) == (2, True, [])
