"""Saving all that one `crib add` changes, so that it can be taken back.

What is about to change is written down first, and a record that is to be corrected is copied.
Each file then changes in one step, so an add that is killed can be taken back, or run again.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from crib_counter.book.changes import keep_copy
from crib_counter.book.games import read_book
from crib_counter.book.listing import score_text
from crib_counter.book.opening import create_first_free
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.errors import FileProblem
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import GameFile, as_not_saved, holding
from crib_counter.record.folder import Book, made_folder, new_paths
from crib_counter.record.lock import lock_path
from crib_counter.text import counted

Correction = tuple[Path, Callable[[Record], Record]]  # a file, and what to make of its record
_UNDER_WAY, _LAST, _DRAFT = ".adding", ".last-add", ".adding.tmp"
_REPLACED = "replaced"  # the folder, within the book's, for records as they were before correction
_PATIENCE = 20  # seconds to wait for another add to end


class _Plan(NamedTuple):
    added: dict[str, str]  # the outline of each new record, by its order
    # For each corrected record, this has its path, its copy's name, and its outlines old and new.
    corrected: list[list[str]]


def _outline(record: Record) -> str:
    """Return enough of a record to tell that it has been played on. A rename leaves it the same."""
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
    book: Book, plan_file: GameFile, records: Iterable[Record], corrections: Sequence[Correction]
) -> list[Path]:
    """Save new records and correct old ones, all or none. Return the new records' paths."""
    first = max([time_ns(), *(game.order + 1 for game in read_book(book).games)])
    new = [record._replace(order=order) for order, record in enumerate(records, first)]
    plan, mended = _Plan({str(record.order): _outline(record) for record in new}, []), []
    paths: list[Path] = []
    try:
        for path, correct in corrections:
            with holding(path) as file:
                old = file.load()
                mended.append((path, record := correct(old)))
                copy = keep_copy(file, file.read(), book.folder / _REPLACED, path.stem)
            where = file.path.name if file.path.parent == book.folder else str(file.path)
            plan.corrected.append([where, copy.name, _outline(old), _outline(record)])
        plan_file.write(json.dumps(plan).encode())
        for path in _saving(book, new):
            paths.append(path)
        for path, record in with_progress(mended, "Correcting games"):
            with holding(path) as file:
                file.load()
                file.save(record, keep_time=True)
    except BaseException:
        for path in [*paths, book.folder / _DRAFT]:
            path.unlink(missing_ok=True)
        _take_back(book, plan)
        plan_file.discard()
        raise
    plan_file.path.replace(book.folder / _LAST)
    read_book(book)  # so that the next game's glance at the book finds the new players
    return paths


def _saving(book: Book, records: Sequence[Record]) -> Iterator[Path]:
    """Save each record, and yield its path. Only a lone one is synced: a sheet is still there."""
    free: dict[object, Iterator[Path]] = {}
    for record in with_progress(records, "Adding games"):
        players, date = record.history.rules.players, record.history.start.date
        assert date
        if (key := (players, date.date())) not in free:
            free[key] = new_paths(book, players, date)
        if len(records) == 1:
            with ExitStack() as locks:
                path = create_first_free(book, free[key], record, locks).path
        else:
            with as_not_saved(draft := book.folder / _DRAFT):
                draft.write_bytes(write_record(record).encode())
                path = next(path for path in free[key] if not lock_path(path).exists())
                draft.rename(path)
        yield path


def undo_last_add(book: Book) -> Report:
    """Take back the last add. A record that has been played on since is left, and named."""
    with adding_to(book):
        try:
            plan = _Plan(*json.loads((book.folder / _LAST).read_bytes()))
        except (OSError, ValueError, TypeError):
            error = FileProblem("There is no add to take back. To delete a game, find its number:")
            raise error.with_paste("crib history") from None
        removed, restored, changed = _take_back(book, plan)
        (book.folder / _LAST).unlink()
    done = [f"removed {removed[0] if len(removed) == 1 else counted(len(removed), 'game')}"]
    done = done if removed or not restored else []
    done += [f"restored {counted(restored, 'game')} that it had replaced"] if restored else []
    notes = [f"{name} has changed since it was added, so it is left as it is." for name in changed]
    lines = [line(f"Took back the last add, and {' and '.join(done)}.", style="good")]
    lines += [line(note, style="alert") for note in notes]
    return Report(lines, {"removed": len(removed), "restored": restored, "notes": notes})


def _take_back(book: Book, plan: _Plan) -> tuple[list[str], int, list[str]]:
    """Return the results removed, how many records were restored, and the names of those left."""
    removed, restored, changed = [], 0, []
    added = [g for g in read_book(book).games if g.number == 1 and str(g.order) in plan.added]
    for game in with_progress(added, "Removing games"):
        with holding(Path(game.file)) as file:
            if _outline(file.load()) == plan.added[str(game.order)]:
                file.discard()
                removed.append(f"{score_text(game)} of {game.date.date()}")
            else:
                changed.append(file.path.name)
    for where, name, *outlines in plan.corrected:
        if (copy := book.folder / _REPLACED / name).exists():
            with holding(book.folder / where) as file:
                if file.path.exists() and _outline(file.load()) in outlines:
                    file.write(copy.read_bytes(), keep_time=True)
                    copy.unlink()
                    restored += 1
                else:
                    changed.append(file.path.name)
    return removed, restored, changed
