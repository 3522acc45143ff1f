"""A record's cost grows no faster than its length."""

import gc
import tracemalloc

import pytest
from helpers import WHOLE_PLAY, Sitting

from crib_counter.game import apply, history
from crib_counter.game.entries import Rematch
from crib_counter.record import contents
from crib_counter.record.contents import Writer, read_record


@pytest.mark.slow
@pytest.mark.parametrize("lines", ["a+1\na-1", "next\nnext", "set a 121\nrematch"])
def test_memory_grows_in_step_with_the_record(lines):
    def peak(times):
        record = enumerate(["players: Ann, Bob", *lines.split("\n") * times], 1)
        gc.collect()  # empties the free lists, whose use is not traced
        tracemalloc.start()
        read_record(record, "long")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(1000) < 6 * peak(250)


@pytest.mark.parametrize("line", ["a2", "fix 1 set bob 99", "fix 1 b1"])
def test_a_change_to_one_game_does_not_apply_the_whole_match_again(line):
    table, calls = Sitting(*["set bob 100", "set ann 121", "rematch"] * 20, "b1"), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            history, "apply", lambda *given: calls.append(given[1]) or apply.apply(*given)
        )
        table.say(line)
    assert sum(not isinstance(entry, Rematch) for entry in calls) <= 4
    lines = enumerate(contents.write_record(table.saved[-1]).splitlines(), 1)
    assert read_record(lines, "again").history == table.table.history


def test_a_save_words_only_the_new_entry(monkeypatch):
    table, writer, worded = Sitting(*WHOLE_PLAY), Writer(), []
    writer.write(table.saved[-1])
    table.say("hand")
    monkeypatch.setattr(contents, "write_step", lambda step: worded.append(step) or "hand")
    writer.write(table.saved[-1])
    assert worded == [table.table.history.steps.last]
