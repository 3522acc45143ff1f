import pytest


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("4 and a king", "4 k"),
        ("a king", "k"),
        ("k q 9 and a go", "k q 9 go"),
        ("a king, a queen, a 9 and a go", "k q 9 go"),
        ("k q 9 a go", "k q 9 1 go"),
        ("a 4", "1 4"),
        ("a 7, an 8, a 9", "7 8 9"),
        ("a 7, a 8, a 9", "7 8 9"),
        ("A 7, A 8", "1 7 1 8"),
        ("a, 7, a, 8", "1 7 1 8"),
        ("7 then an 8 then a 9", "7 8 9"),
        ("Ann: 7 Bob: 8", "7 8 --players Ann,Bob"),
        ("Mary Ann: 7 of hearts Bob: 8, m: 9", "7h 8 9 --players 'Mary Ann,Bob'"),
        ("Ann: 7 Bob: 8 Cy: 9", "7 8 9 --players Ann,Bob,Cy"),
        ("Ann: a king, Bob: a 5", "k 5 --players Ann,Bob"),
        ("7 Bob: 8", "7 8 --players Pone,Bob"),
        ("pone: 7 dealer: 8", "7 8"),
    ],
)
def test_a_play_as_it_is_said_is_the_play_as_it_is_written(crib, typed, clean):
    assert crib(f"peg {typed} --json").json == crib(f"peg {clean} --json").json


def test_a_word_of_the_play_is_not_taken_for_a_player(crib):
    assert crib("peg 5 10 claim: 2").status == 2


def test_one_go_is_not_scored_and_the_answer_says_why(crib):
    assert "isn't scored until both have passed" in crib("peg 10 10 10 go").out
    assert "isn't scored" not in crib("peg 10 10 10 go go").out
