"""English words are never cards, and what is said of a hand's points is never its starter."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import Sitting

from crib_counter import CribError, parse_cards, score_play
from crib_counter.cards import written
from crib_counter.notation.words import english_words
from crib_counter.record.contents import read_record, write_record

DICTIONARY = Path("/usr/share/dict/words")


@pytest.mark.parametrize(
    "word", "fourth Tenth THAT at task cat stone taking eighth honest aced ago 4th 1st".split()
)
def test_a_word_is_refused_by_every_command_and_in_a_file(crib, word):
    runs = [
        crib(f"count three fives and the {word}"),
        crib(f"count 2 3 4 5 --starter {word}"),
        crib(f"peg 2 {word}"),
        crib(f"peg 2 --holding {word}"),
        crib(f"discard 2 3 4 {word} --dealer"),
        crib("count --file -", stdin=f"2 3 4 5 6\n2 3 {word}\n"),
    ]
    assert [(run.status, f'"{word}" is not a card' in run.err) for run in runs] == [(2, True)] * 6
    assert crib("game Ann Bob", stdin=f"cut 5\n{word}\n").status == 2


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("kqj", "K Q J"),
        ("khqs", "KH QS"),
        ("jhqk", "JH Q K"),
        ("atjqk", "A T J Q K"),
        ("ak aa", "A K A A"),
        ("as ah ad th", "AS AH AD TH"),
        ("ahas", "AH AS"),
        ("kingqueen fiveh", "K Q 5H"),
    ],
)
def test_letters_that_are_no_word_stay_cards(typed, cards):
    assert written(parse_cards(typed)) == cards


def test_every_listed_word_is_refused():
    assert len(english_words()) > 400
    for word in english_words():
        with pytest.raises(CribError, match="is not a card"):
            parse_cards(word)


@pytest.mark.slow
@pytest.mark.skipif(not DICTIONARY.exists(), reason="this system has no word list")
def test_no_word_of_the_system_s_dictionary_is_split():
    words = DICTIONARY.read_text(encoding="utf-8", errors="replace").split()
    split = []
    for word in filter(re.compile("[a-z]*[aeiou][a-z]*").fullmatch, words):
        with suppress(CribError):
            split += [word] if len(parse_cards(word)) > 1 else []
    # What is left is ranks alone, or ranks that each have a suit, and is no everyday word.
    assert all(re.fullmatch("[atjqk]+|([atjqk][cdhs])+", word) for word in split), split
    assert not {"at", "tat", "aka"} & set(split)


def test_a_player_may_have_a_name_that_spells_cards():
    assert score_play("Kat: 7 Tad: 8").totals == {"Kat": 0, "Tad": 2}


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("7 8 9 9 I got 10", "7 8 9 9 claim 10"),
        ("7 8 9 9, she says eight points", "7 8 9 9 claim 8"),
        ("7 8 9 9 is 10", "7 8 9 9 claim 10"),
        ("I got 10 with 7 8 9 9", "7 8 9 9 claim 10"),
        ("7 8 9 9 and we have 12, cut 5", "7 8 9 9 5 claim 12"),
        ("7 2 6 I got 2", "7 2 6 claim 2"),
        ("7 8 9 9 and the cut is 10", "7 8 9 9 10"),
        ("I got 10 7 8 9 9", "10 7 8 9 9"),
    ],
)
def test_points_that_are_said_are_a_claim(crib, typed, clean):
    assert crib(f"count {typed}") == crib(f"count {clean}")


def test_points_that_are_said_at_the_table_are_a_claim():
    assert "not 8" in Sitting("cut K").say("hand 7 8 9 9 I got 8")


@pytest.mark.parametrize(
    ("edited", "clean"),
    [
        ("cut 5\nthat", "cut 5\nTH A T"),
        ("cut 5\nat 4", "cut 5\nA T 4"),
        ("cut 5\nBob: tenth", "cut 5\nBob: T TH"),
        ("cut tend", "cut TD"),
        ("hand three fives and the fourth", "hand 5 5 5 4 cut TH"),
        ("hand 7 8 9 9 I got 10", "hand 7 8 9 9 cut T"),
    ],
)
def test_a_saved_game_keeps_the_readings_of_release_1_1_0(edited, clean):
    def opened(lines):
        return write_record(read_record(enumerate(["players: Ann, Bob", *lines.split("\n")]), "x"))

    assert opened(edited) == opened(clean)
