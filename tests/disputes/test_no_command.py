import shlex
from random import Random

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
    ],
)
def test_cards_are_counted_and_a_question_is_answered_with_no_command(crib, words, command):
    assert crib(words) == crib(f"{command} {words}")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("start", "game Ann Bob"),
        ("new game", "game Ann Bob"),
        ("start a new game with Cy Di", "game Cy Di"),
        ("Cy Di", "game Cy Di"),
        ("play 7 8 9", "peg 7 8 9"),
        ("pegging 3 4 2 5", "peg 3 4 2 5"),
        ("counting 3 4 2 5", "count 3 4 2 5"),
        ("cuont 3 4 2 5 6", "count 3 4 2 5 6"),
        ("record Ann 121 Bob 104", "add Ann 121 Bob 104"),
        ("recrod Ann 121 Bob 104", "add Ann 121 Bob 104"),
        ("Ann 121 Bob 104", "add Ann 121 Bob 104"),
        ("rulse who goes first?", "rules 'who' goes 'first?'"),
        ("teach me", "learn"),
        ("help flush", "rules flush"),
        ("throw 5 5 j q k 2", "discard 5 5 j q k 2 --dealer"),
        ("score", "count --help"),
        ("practice 5", "drill --help"),
        ("quit", "--help"),
    ],
)
def test_a_mistyped_command_is_only_suggested_and_the_suggestion_works(crib, home, words, meant):
    run = crib(words)
    assert (run.status, run.out) == (2, "")
    assert shlex.split(run.err.splitlines()[-1]) == ["crib", *shlex.split(meant)]
    assert not home.exists()
    assert crib(meant).status == 0


@pytest.mark.slow
def test_whatever_follows_a_guessed_word_the_suggestion_works(crib):
    chance = Random(5)
    firsts = "play new score hand throw cuont pge practise odd record".split()
    for _ in range(40):
        rest = chance.choices("5 k 7 go Cy game to --dealer".split(), k=chance.randint(0, 5))
        suggestion = crib(chance.choice(firsts), *rest).err.splitlines()[-1]
        assert crib(shlex.join(shlex.split(suggestion)[1:])).status == 0, suggestion
