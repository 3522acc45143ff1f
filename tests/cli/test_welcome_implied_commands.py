import shlex

import pytest


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("2H 3S KD KC QH", "count"),
        ("555J5 --claim 20 --json", "count"),
        ("--crib 2h 4h 6h 8h ks", "count"),
        ("three fives and a jack, cut 5", "count"),
        ("5 5 5 5 5", "count"),
        ("how many points is 6 7 8 9 9", "rules"),
        ("what is a skunk --json", "rules"),
        ("7 8 9 a run?", "rules"),
        ("I say 12 she says 14 for 4 5 5 6 with a king", "rules"),
        ("we pegged 6 4 5", "rules"),
        ("K Q 5 go 4", "peg"),
    ],
)
def test_cards_are_counted_and_a_question_is_answered_with_no_command(crib, words, command):
    assert crib(words) == crib(f"{command} {words}")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("start a new game with Cy Di", "game --help"),
        ("cuont 3 4 2 5 6", "count 3 4 2 5 6"),
        ("record Ann 121 Bob 104", "add --help"),
        ("rulse who goes first?", "rules who goes 'first?'"),
        ("help flush", "rules flush"),
        ("dealer looked at the crib", "rules 'dealer looked at the crib'"),
        ("quit", "--help"),
    ],
)
def test_a_mistyped_command_is_only_suggested_and_the_suggestion_works(crib, home, words, meant):
    run = crib(words)
    assert (run.status, run.out) == (2, "")
    assert shlex.split(run.err.splitlines()[-1]) == ["crib", *shlex.split(meant)]
    assert not home.exists()
    assert crib(meant).status == 0


@pytest.mark.parametrize("command", ["count", "peg"])
def test_a_sentence_given_for_cards_is_told_how_to_ask_and_a_slip_is_still_refused(crib, command):
    run = crib(f"{command} I played 6 she played 9")
    assert run.status == 2
    assert "scores 2" in crib(run.err.splitlines()[-1].removeprefix("  crib ")).out
    assert '"KX" is not a card' in crib(f"{command} 2H 3S KD KX QH").err


def test_crib_alone_names_an_unfinished_game(crib):
    assert "crib resume" not in crib("").out
    crib("game Ann Bob", stdin="a8")
    assert "Ann 8, Bob 0" in crib("").out and "crib resume" in crib("").out
