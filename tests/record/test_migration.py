"""An older record's words keep their meaning, though they are no longer read so when typed."""

import pytest

from crib_counter.cards import written
from crib_counter.errors import CribError
from crib_counter.notation.cards import read_written
from crib_counter.notation.words import english_words
from crib_counter.record.contents import FORMAT, read_record, write_record
from crib_counter.record.migration import LAST_OLD_FORMAT


def saved_again(lines, header="players: Ann, Bob"):
    return write_record(read_record(enumerate(f"{header}\n{lines}".split("\n")), "game"))


def outcome(lines):
    try:
        return saved_again(lines)
    except CribError:
        return "refused"


@pytest.mark.parametrize("version", range(LAST_OLD_FORMAT + 1))
@pytest.mark.parametrize(
    ("old", "clean"),
    [
        ("cut 5\nthat", "cut 5\nTH A T"),
        ("cut 5\n4 and at", "cut 5\n4 A T"),
        ("cut 5\nta", "cut 5\nT A."),
        ("cut 5\nat 4", "cut 5\nA T 4"),
        ("cut 5\nTad: tenth => Tad +2", "cut 5\nTad: T TH => Tad +2"),
        ("Tad 8\nset Tad 20", "Tad +8\nset Tad 20"),
        ("cut 5\n9 k chats", "cut 5\n9 KC AH TS"),
        ("cut 5\n6 9 jago go", "cut 5\n6 9 J A go go"),
        ("cut tend", "cut TD"),
        ("hand three fives and the fourth", "hand 5 5 5 4 cut TH"),
        ("hand 7 8 9 9 I got 10", "hand 7 8 9 9 cut T"),
        ("hand 7 8 9 9 and the cut is a king", "hand 7 8 9 9 cut K"),
    ],
)
def test_an_old_line_is_saved_again_in_today_s_words(version, old, clean):
    header = (f"crib record: {version}\n" if version else "") + "players: Ann, Tad"
    assert saved_again(old, header) == saved_again(clean, header)
    assert saved_again(old, header).startswith(f"crib record: {FORMAT}\n")


def test_every_word_that_spelt_cards_still_does():
    read = 0
    for word in english_words():
        try:
            cards = written(read_written(word))
        except CribError:
            continue
        assert outcome(f"cut 5\nBob: {word}") == outcome(f"cut 5\nBob: {cards}"), word
        read += 1
    assert read > 300


def test_a_damaged_line_is_reported_in_its_own_words():
    with pytest.raises(CribError, match='"Tad" is not a player'):
        saved_again("set Tad 5")
