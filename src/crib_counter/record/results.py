"""Results as records: one for each game, and many put in the book together."""

import os
import shutil
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from time import time_ns

from crib_counter.errors import FileProblem
from crib_counter.game.entries import SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.notation.names import folded
from crib_counter.notation.results import Result
from crib_counter.record import folder
from crib_counter.record.contents import Record, write_record
from crib_counter.record.grammar import seat_names
from crib_counter.record.troubles import trouble_with
from crib_counter.rules import Rules

_IMPORTED = "# Imported from a sheet:"
_DRAFTS = ".import"


def record_of(result: Result, when: datetime, mark: str | None = None) -> Record:
    history = History.begin(Rules(seat_names(result.players), target=result.target), when)
    if result.scores is None:
        history = history.then(SetWinner(result.winner))
    for side, score in sorted(enumerate(result.scores or ()), key=lambda each: each[1]):
        history = history.then(SetPeg(side, score))
    return Record(history, ((0, f"{_IMPORTED} {mark}"),) if mark else ())


def mark_for(result: Result, day: date | None) -> str:
    """The same for the same game on the same day, in whatever order and case it is written."""
    sides = sorted(
        (
            sorted(map(folded, partners)),
            result.scores and result.scores[side],
            side == result.winner,
        )
        for side, partners in enumerate(result.sides)
    )
    return sha256(ascii((str(day), sides)).encode()).hexdigest()[:12]


def mark_of(record: Record) -> str | None:
    """Of the row that it came from. It outlasts a rename or a mended score."""
    marks = (comment.split()[-1] for _, comment in record.comments if comment.startswith(_IMPORTED))
    return next(marks, None)


def add_all(records: Iterable[Record]) -> None:
    """All are written before any is put in the book, and a failure takes them all out again.

    The caller holds the book's lock for imports. Nothing is synced, for the sheet is still there.
    """
    drafts, began = folder.home() / _DRAFTS, time_ns()
    names: dict[tuple[object, ...], Iterator[Path]] = {}
    waiting, added = [], []
    try:
        shutil.rmtree(drafts, ignore_errors=True)
        drafts.mkdir()
        for number, record in enumerate(records):
            draft, start = drafts / str(number), record.history.start
            draft.write_bytes(write_record(record).encode())
            # Games of one day are in the order of their files' times.
            os.utime(draft, ns=(began, began + number * 1000))
            assert start.date
            key = (start.rules.players, start.date.date())
            if key not in names:
                names[key] = folder.new_paths(start.rules.players, start.date)
            waiting.append((draft, names[key]))
        for draft, paths in waiting:
            added.append(next(paths))
            draft.rename(added[-1])
        added.clear()
    except OSError as error:
        raise FileProblem(f"Nothing was added: {trouble_with(folder.home(), error)}") from None
    finally:
        for path in added:
            path.unlink(missing_ok=True)
        shutil.rmtree(drafts, ignore_errors=True)
