"""Any text keeps the promises in promises.py. tools/fuzz.py does this at length."""

from collections import Counter
from io import BytesIO

import promises
import pytest
from helpers import Sitting
from hypothesis import example, given, settings
from hypothesis import strategies as st

from crib_counter.files import numbered_lines
from crib_counter.record.contents import read_record, write_record

WORDY = st.lists(st.sampled_from(promises.WORDS) | st.text(max_size=2), max_size=8)
LINE = st.text() | WORDY.map(" ".join) | WORDY.map("".join)
NAME = st.lists(st.sampled_from([*promises.WORDS, *"xé  +-.'2"]), max_size=4).map("".join)


def outcomes(promise, inputs, tries, known=()):
    """How many were taken and refused. A promise is only tested by inputs of both kinds."""
    counts = Counter()

    def attempt(each):
        counts[promise(each)] += 1

    for each in known:
        attempt = example(each)(attempt)
    settings(max_examples=tries)(given(inputs)(attempt))()
    return counts


@pytest.mark.slow
def test_cards_that_are_taken_read_back_and_other_text_is_refused():
    counts = outcomes(promises.notation, LINE, 400)
    assert min(counts["taken"], counts["refused"]) >= 10


@pytest.mark.slow
def test_the_table_saves_the_lines_that_it_takes_and_is_unchanged_by_the_rest():
    counts = outcomes(promises.table, st.lists(LINE, max_size=12), 200)
    assert min(counts["taken"], counts["refused"]) >= 3


def test_any_keys_are_saved_as_shown_and_can_all_be_taken_back():
    counts = outcomes(promises.keys, st.text(promises.KEYS, max_size=60), 100, ["\n<d"])
    assert min(counts["taken"], counts["refused"]) >= 3


def test_a_record_that_is_read_can_be_written_and_read_again():
    written = st.lists(LINE).map(lambda lines: "\n".join(["players: Ann, Bob", *lines]).encode())
    counts = outcomes(promises.record, st.binary() | written, 200)
    assert min(counts["taken"], counts["refused"]) >= 3


@pytest.mark.slow
def test_any_names_that_are_accepted_survive_being_saved():
    known = [("Mr Claim", "Bob"), ("J -10", "Al"), ("Kaq", "Ann")]
    known += [(name, "Bob") for name in ("Date Night", "Players Two", "First Dealer Di", "Dealer")]
    known += [("Mary V Smith", "Bob"), ("A & B v C", "Di"), ("Ann & Cy", "Bob & Di")]
    counts = outcomes(promises.names, st.tuples(NAME, NAME), 400, known)
    assert min(counts["taken"], counts["refused"]) >= 10


@given(st.text(max_size=200), st.sampled_from(["Ann", "Zoë", "Søren", "李"]))
@example("\0" * 200, "Ann")
@example("\0x" * 100, "Zoë")
@example("\x01\x02" * 100, "Zoë")
def test_no_comment_keeps_a_game_from_opening(comment, name):
    table = Sitting(f"b2 # {comment}", names=(name, "Bob")).table
    saved = BytesIO(write_record(table.record).encode())
    assert read_record(numbered_lines(saved, "game"), "game").history == table.history


def test_an_order_with_leading_zeros_is_still_an_order_when_it_is_saved_again():
    assert promises.record(b"players: Ann, Bob\n# Order: 0000000001040611086\na8") == "taken"
