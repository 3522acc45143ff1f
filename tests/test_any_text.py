"""Any text yields a result or the project's own error. tests/tools/fuzz.py does this at length."""

from hypothesis import example, given, settings
from hypothesis import strategies as st
from tools.targets import WORDS, names, notation, record, table

WORDY = st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=8)
LINE = st.text() | WORDY.map(" ".join) | WORDY.map("".join)


@given(LINE)
@settings(max_examples=400)
def test_the_notation_takes_or_refuses_any_text(text):
    assert notation(text) in ("taken", "refused")


@given(st.lists(LINE, max_size=12))
@settings(max_examples=200)
def test_the_table_takes_or_refuses_any_lines(lines):
    assert table(lines) in ("taken", "refused")


@given(st.binary() | st.lists(LINE).map(lambda lines: "\n".join(["players: Ann, Bob", *lines])))
@settings(max_examples=200)
def test_a_record_is_read_or_refused_whatever_it_holds(data):
    assert record(data if isinstance(data, bytes) else data.encode()) in ("taken", "refused")


@given(
    st.lists(
        st.lists(st.sampled_from([*WORDS, *"xé  +-.'2"]), max_size=4).map("".join),
        min_size=2,
        max_size=2,
    )
)
@example(["Mr Claim", "Bob"])
@example(["J -10", "Al"])
@example(["Kaq", "Ann"])
@settings(max_examples=400)
def test_any_names_that_are_accepted_survive_being_saved(players):
    assert names(players) in ("taken", "refused")
