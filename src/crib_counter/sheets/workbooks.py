"""Turns the tabs of an Excel or OpenDocument workbook into CSV.

The workbook is read by `workbook_reader`, in a process of its own, with limits on time and memory.
A file of 5 KB with one far-off cell can make calamine ask for gigabytes, and then abort whatever
process it is in.
"""

import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any, Literal, NamedTuple

import psutil

from crib_counter.errors import FileProblem
from crib_counter.text import listed, quoted

_MOST_SECONDS = 20
_MOST_MEGABYTES = 500
_Failure = Literal["too slow", "too large", "unreadable"]


class Tabs(NamedTuple):
    texts: dict[str, str | None]  # each tab's CSV, or None if it wasn't wanted
    unsearched: list[str]  # the tabs that were read, but couldn't be searched for unsaved formulas


def tabs_as_csv(workbook: bytes, name: str, wanted: Sequence[str]) -> Tabs:
    """Return the wanted tabs or, if none is named, the first that has rows."""
    failure, answer = _run_reader(workbook, "read", wanted)
    if not failure:
        return Tabs(*answer)
    if failure == "unreadable":
        raise FileProblem(
            f"{name} can't be read as a workbook. It is damaged, has a password, or is of another "
            "kind. Copy its rows to a new .xlsx file."
        )
    if failure == "too large" and (strays := _run_reader(workbook, "strays", wanted)[1]):
        tab, cells = strays
        they = "a stray cell" if len(cells) == 1 else "stray cells"
        raise FileProblem(
            f"{name} is sound, but its tab {quoted(tab)} has {they} far from the rest, at "
            f"{listed(cells)}. That makes the tab too large to read. Delete what is there, and "
            "save the workbook again."
        )
    raise FileProblem(
        f"{name} is too large to read. The limits are 5 million cells in a tab, "
        f"{_MOST_MEGABYTES} MB of memory and {_MOST_SECONDS} seconds. Split it."
    )


def _run_reader(workbook: bytes, job: str, wanted: Sequence[str]) -> tuple[_Failure | None, Any]:
    """Return why the reader failed, if it did, and its answer if it didn't."""
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_reader", job, *wanted]
    reader = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    with reader, ThreadPoolExecutor() as threads:
        stopped = threads.submit(_stop_at_a_limit, reader)
        answer, complaint = reader.communicate(workbook)
    if stopped.result():
        return stopped.result(), None
    if reader.returncode:
        # Python and calamine have only their words to tell a lack of room from damage.
        lacked_room = b"memory" in complaint.lower() or b"Cell limit exceeded" in complaint
        return "too large" if lacked_room else "unreadable", None
    return None, json.loads(answer)


def _stop_at_a_limit(reader: Popen[bytes]) -> _Failure | None:
    """Watch the reader until it ends. If it has to be stopped, return the reason."""
    deadline = time.monotonic() + _MOST_SECONDS
    while reader.poll() is None:
        with suppress(psutil.NoSuchProcess):
            # In a virtual environment on Windows, Python is a launcher and its child.
            launcher = psutil.Process(reader.pid)
            family = [*launcher.children(), launcher]
            is_too_large = sum(each.memory_info().rss for each in family) > _MOST_MEGABYTES * 1e6
            if is_too_large or time.monotonic() > deadline:
                for each in family:
                    each.kill()
                return "too large" if is_too_large else "too slow"
        time.sleep(0.02)
    return None
