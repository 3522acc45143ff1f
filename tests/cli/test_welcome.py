"""What crib says when it is given no command that it knows."""

import pytest


def pasteable(text):
    return [
        row.strip().removeprefix("crib ")
        for row in text.splitlines()
        if row.startswith("  ") and row.strip().startswith("crib ")
    ]


def test_bare_crib_gives_lines_that_work(crib):
    lines = pasteable(crib("").out)
    assert [crib(line).status for line in lines] == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cuont 555J5", "count 555J5"),
        ("play Ann Bob", "game --help"),
        ("play Jack Kate", "game --help"),
        ("play 4 K A", "peg 4 K A"),
        ("Play k q 5 go 4 --last", "peg k q 5 go 4 --last"),
        ("results", "history"),
        ("scores", "history"),
        ("games", "history"),
        ("games Ann", "history --help"),
        ("check", "count --help"),
        ("check 2h 3s kd kc cut qh", "count 2h 3s kd kc cut qh"),
        ("--json odds", "odds --help"),
        ("zzzz", "--help"),
    ],
)
def test_a_line_with_no_command_gets_the_line_that_was_meant(crib, typed, meant):
    run = crib(typed)
    assert (run.status, run.out, pasteable(run.err)) == (2, "", [meant])
    assert crib(meant).status == 0
