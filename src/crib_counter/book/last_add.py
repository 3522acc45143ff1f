"""Saving all that one `crib add` changes, so that it can be taken back.

The changes are written down first, as a plan, and a record that is to be corrected is copied.
Each file then changes in one step, so an add that is killed can be taken back, or run again.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time_ns

from crib_counter.book.changes import keep_copy
from crib_counter.book.games import read_book
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import now
from crib_counter.errors import FileProblem
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import GameFile, check_unused, holding, lock_path
from crib_counter.record.folder import Book, as_not_saved, made_folder, new_paths
from crib_counter.text import counted

Correction = tuple[Path, Callable[[Record], Record]]  # a file, and what to make of its record
# For each file, a plan has its copy's name ("" for a new file) and the outlines it may have.
Plan = dict[str, list[str]]
_UNDER_WAY, _LAST = ".adding", ".last-add"  # the plan's file, during an add and after it
_REPLACED = "replaced"  # the folder, within the book's, for those copies
_PATIENCE = 20  # seconds to wait for another add to end


def _outline(record: Record) -> str:
    """Return enough of a record to tell if it is played on later. A rename leaves it the same."""
    results = [(game.scores, game.winner) for game in record.history.games]
    return f"{record.order} {len(record.history.steps)} {results}"


@contextmanager
def adding_to(book: Book) -> Iterator[GameFile]:
    """Keep other adds out of the book, and yield the file for this add's plan."""
    with holding(made_folder(book) / _UNDER_WAY, _PATIENCE) as plan_file:
        with suppress(FileNotFoundError):  # a plan that is still here is a killed add's
            plan_file.path.replace(book.folder / _LAST)
        yield plan_file


def save_add(
    book: Book, plan_file: GameFile, records: Iterable[Record], corrections: Iterable[Correction]
) -> list[str]:
    """Save new records and correct old ones, all or none. Return their files' names."""
    plan, texts, free = Plan(), dict[str, str](), dict[object, Iterator[Path]]()
    first = max([time_ns(), *(game.order + 1 for game in read_book(book).games)])
    for order, record in enumerate(records, first):
        record, players = record._replace(order=order), record.history.rules.players
        date = record.history.start.date or now()
        paths = free.setdefault((players, date.date()), new_paths(book, players, date))
        name = next(p.name for p in paths if not (p.name in plan or lock_path(p).exists()))
        texts[name], plan[name] = write_record(record), ["", _outline(record)]
    try:
        for path, correct in corrections:
            with holding(path) as file:
                record = correct(old := file.load())
                copy = keep_copy(file, file.read(), book.folder / _REPLACED, path.stem).name
            name = str(file.path).removeprefix(f"{book.folder}{os.sep}")
            texts[name], plan[name] = write_record(record), [copy, _outline(old), _outline(record)]
        plan_file.write(json.dumps(plan).encode())
        for name in with_progress(list(plan), "Saving"):
            _put(book.folder / name, texts[name].encode(), bool(plan[name][0]), len(plan) == 1)
    except BaseException:
        _take_back(book, plan)
        plan_file.discard()
        raise
    plan_file.path.replace(book.folder / _LAST)
    read_book(book)  # so that the next game's glance at the book finds the new players
    return list(plan)


def _put(path: Path, data: bytes, replacing: bool, alone: bool) -> None:
    """Write one record. A sheet's new games aren't synced, for the sheet still has them."""
    if replacing or alone:
        with holding(path) as file:
            if replacing:
                file.read()
            file.write(data, keep_time=True)
    else:
        with as_not_saved(path):
            (draft := path.with_name(".draft")).write_bytes(data)
            check_unused(path)
            draft.rename(path)


def undo_last_add(book: Book) -> Report:
    """Take back the last add. A record that has been played on since is left, and named."""
    with adding_to(book):
        try:
            plan = json.loads((book.folder / _LAST).read_bytes())
        except (FileNotFoundError, ValueError):
            error = FileProblem("There is no add to take back. To delete a game, find its number:")
            raise error.with_paste("crib history") from None
        removed, restored, notes = _take_back(book, plan)
        (book.folder / _LAST).unlink()
    gone = f"removed {removed[0] if len(removed) == 1 else counted(len(removed), 'game')}"
    back = f"restored {counted(restored, 'game')}"
    done = f"{gone} and {back}" if removed and restored else back if restored else gone
    lines = [line(f"Took back the last add: {done}.", style="good")]
    lines += [line(note, style="alert") for note in notes]
    return Report(lines, {"removed": len(removed), "restored": restored, "notes": notes})


def _take_back(book: Book, plan: Plan) -> tuple[list[str], int, list[str]]:
    """Undo a plan. Return the files removed, the number restored, and a note on each one left."""
    removed, restored, notes = [], 0, []
    for name, (copied, *outlines) in with_progress(list(plan.items()), "Taking back"):
        path, copy = book.folder / name, book.folder / _REPLACED / copied
        if not path.exists() or (copied and not copy.exists()):
            continue  # it has been deleted since, or a crib that was killed had got this far
        with holding(path) as file:
            if _outline(file.load()) not in outlines:
                notes.append(f"{name} has changed since, so it is left as it is.")
            elif copied:
                file.write(copy.read_bytes(), keep_time=True)
                copy.unlink()
                restored += 1
            else:
                file.discard()
                removed.append(name)
    return removed, restored, notes
