"""Separate books, and the remark on a mistyped name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_counter.notation.names import slip_remarks


def games(run):
    return len(run.json["games"])


def test_a_book_keeps_its_games_apart(crib, home):
    crib("--book club game Ann Bob", stdin="a8")
    assert len(list(home.glob("books/club/*.crib"))) == 1
    assert games(crib("history --json")) == 0
    assert crib("resume").status == 2
    for command in ("--book Club history", "--book=CLUB history", "history --book club"):
        assert games(crib(f"{command} --json")) == 1


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        ".",
        "..",
        "../x",
        "a/../..",
        "/x",
        "a\\b",
        "c:x",
        "~",
        "x.",
        "NUL",
        "con.x",
        "-x",
        "x" * 41,
        "a\x1b[m",
        "a\uff0fb",
        "a\0",
    ],
)
def test_a_book_s_name_is_never_a_path(crib, tmp_path, name):
    run = crib("game Ann Bob --book", name, stdin="a8")
    assert (run.status, "can't name a book" in run.err) == (2, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("typed", ["--book", "--book game Ann Bob", "--book a --book b history"])
def test_a_book_is_named_once(crib, typed):
    run = crib(typed)
    assert (run.status, run.err.startswith("--book")) == (2, True)


def test_every_command_offered_keeps_the_book(crib):
    start = 'crib --book "the club"'
    assert f"  {start} game Ann Bob\n" in crib("--book 'The Club' resume").err
    assert f"  {start} history\n" in crib("--book 'The Club' histroy").err
    out = crib("--book 'The Club' game Ann Bob", stdin="a8").out
    assert f"{start} resume, or:\n  {start} resume " in out
    pasted = out.splitlines()[-1].removeprefix("  crib ")
    assert crib(f"{pasted} --json").json["sides"][0]["score"] == 8


def test_a_mistyped_book_is_remarked_on(crib):
    crib("--book club game Ann Bob", stdin="a8")
    assert "clbu is a new book. Did you mean club?" in crib("--book clbu history").err
    assert not crib("--book club history").err


@pytest.mark.parametrize("typed", ["Dvae", "Dav", "Davee", "Save", "adve", "Daev", "Ave"])
def test_a_name_one_slip_from_a_known_one_is_remarked_on(typed):
    assert slip_remarks([typed, "Ann"], ["Dave", "Ann"]) == [
        f"{typed} is a new player. Did you mean Dave?"
    ]


@pytest.mark.parametrize("names", [["DAVE"], ["Davina"], ["Dvea"], ["B"], ["Dave", "Dav"]])
def test_other_names_pass_without_remark(names):
    assert not slip_remarks(names, ["Dave", "A"])


@given(st.text("abc", min_size=3, max_size=5), st.text("abc", min_size=1, max_size=5))
def test_a_slip_is_exactly_one_edit(known, typed):
    cuts = [(known[:at], known[at:]) for at in range(len(known) + 1)]
    edits = {a + new + b[gone:] for a, b in cuts for new in ("", *"abc") for gone in (0, 1)}
    edits |= {a + b[1::-1] + b[2:] for a, b in cuts}
    assert bool(slip_remarks([typed], [known])) == (typed in edits - {known})
