"""Saving all that one `crib add` changes, so that it can be taken back.

An add's first act is to write an empty plan, which it fills in before it changes any record. Each
file then changes in one step, so an add that is killed can be taken back, or run again.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time_ns

from crib_counter.book import kept
from crib_counter.book.games import read_book
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import now
from crib_counter.errors import CribError, FileProblem
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import GameFile, check_unused, holding, load, lock_path
from crib_counter.record.folder import Book, as_not_saved, made_folder, new_paths
from crib_counter.text import counted, listed

# For each file, a plan has its kept copy ("" for a new file) and the outlines that it may have.
Plan = dict[str, list[str]]
_UNDER_WAY, _LAST = ".adding", ".last-add"  # the plan's file, during an add and after it
_PATIENCE = 20  # seconds to wait for another add to end


def _outline(record: Record) -> str:
    """Return enough of a record to tell if it is played on later. A rename leaves it the same."""
    results = [(game.scores, game.winner) for game in record.history.games]
    return f"{record.order} {len(record.history.steps)} {results}"


@contextmanager
def _holding_the_plan(book: Book) -> Iterator[GameFile]:
    """Lock the file for an add's plan. A plan still in it, from an interrupted add, is the last."""
    with holding(made_folder(book) / _UNDER_WAY, _PATIENCE) as plan_file:
        with suppress(FileNotFoundError):
            plan_file.path.replace(book.folder / _LAST)
        yield plan_file


@contextmanager
def adding_to(book: Book) -> Iterator[GameFile]:
    """Keep other adds out of the book, and yield the file for this add's plan.

    An add that is refused or changes nothing leaves no plan. One that is interrupted does.
    """
    try:
        with _holding_the_plan(book) as plan_file:
            plan_file.write(b"{}")
            try:
                yield plan_file
            except CribError:
                plan_file.discard()
                raise
            plan_file.discard()
    finally:
        with suppress(OSError):
            book.folder.rmdir()  # only if it is empty: a book is made with its first game


def save_games(
    book: Book, plan_file: GameFile, records: Iterable[Record], out: Sequence[Path] = ()
) -> tuple[list[str], Path | None]:
    """Save new records, and take others out. Return the new names, and where the others went."""
    plan, texts, free = Plan(), dict[str, str](), dict[object, Iterator[Path]]()
    first = max([time_ns(), *(game.order + 1 for game in read_book(book).games)])
    for order, record in enumerate(records, first):
        record, players = record._replace(order=record.order or order), record.history.rules.players
        date = record.history.start.date or now()
        paths = free.setdefault((players, date.date()), new_paths(book, players, date))
        name = next(p.name for p in paths if not (p.name in plan or lock_path(p).exists()))
        texts[name], plan[name] = write_record(record), ["", _outline(record)]
    folder = kept.place_for(book, len(out), f"replaced-{now().date()}")
    moves = {path: kept.free_path(folder, path.stem) for path in out}
    for path, copy in moves.items():
        plan[path.name] = [str(copy.relative_to(book.folder)), _outline(load(path))]
    with _following(book, plan_file, plan):
        for name in with_progress(list(texts), "Saving"):
            _put(book.folder / name, texts[name].encode(), alone=len(texts) == 1)
        for path, copy in moves.items():
            with holding(path):
                kept.move(path, copy)
    return list(texts), folder if len(out) > 1 else next(iter(moves.values()), None)


def save_correction(
    book: Book, plan_file: GameFile, path: Path, correct: Callable[[Record], Record]
) -> Path:
    """Put a corrected record in the place of the one in a file, and return where that is kept."""
    with holding(path) as file:
        record = correct(old := file.load())
    copy = kept.free_path(book.folder / kept.KEPT, path.stem + kept.REPLACED)
    outlines = [str(copy.relative_to(book.folder)), _outline(old), _outline(record)]
    plan = {str(file.path).removeprefix(f"{book.folder}{os.sep}"): outlines}
    with _following(book, plan_file, plan), holding(path) as file:
        kept.keep_copy(file, file.read(), copy)
        file.write(write_record(record).encode(), keep_time=True)
    return copy


@contextmanager
def _following(book: Book, plan_file: GameFile, plan: Plan) -> Iterator[None]:
    """Write a plan down, and take it back if the work that it describes fails."""
    plan_file.write(json.dumps(plan).encode())
    try:
        yield
    except BaseException:
        _take_back(book, plan)
        raise
    plan_file.path.replace(book.folder / _LAST)
    read_book(book)  # so that the next game's glance at the book finds the new players


def _put(path: Path, data: bytes, alone: bool) -> None:
    """Write a new record. A sheet's games aren't synced, for the sheet still has them."""
    if alone:
        with holding(path) as file:
            file.write(data)
    else:
        with as_not_saved(path):
            (draft := path.with_name(".draft")).write_bytes(data)
            check_unused(path)
            draft.rename(path)


def undo_last_add(book: Book) -> Report:
    """Take back the last add. A record that has been played on since is left, and named."""
    with _holding_the_plan(book):
        try:
            plan = json.loads((book.folder / _LAST).read_bytes())
        except (FileNotFoundError, ValueError):
            error = FileProblem("There is no add to take back. To delete a game, find its number:")
            raise error.with_paste("crib history") from None
        gone, restored, notes = _take_back(book, plan)
        (book.folder / _LAST).unlink()
    done, undo = [], None
    if gone:
        done.append(f"removed {gone[0].name if len(gone) == 1 else counted(len(gone), 'game')}")
        has_own_folder = gone[0].parent.name != kept.KEPT
        undo = kept.way_back(book, gone[0].parent if has_own_folder else gone[0])
    if restored:
        done.append(f"restored {counted(restored, 'game')}")
    nothing = (
        "Nothing was taken back: the last add saved nothing that is still in the book as it was."
    )
    lines = [line(f"Took back the last add: {listed(done)}." if done else nothing, style="good")]
    lines += [line(note, style="alert") for note in notes]
    lines += [line(f"To bring back what it had added: {undo}", style="quiet")] if undo else []
    removed = max(0, len(gone) - restored)
    return Report(lines, {"removed": removed, "restored": restored, "notes": notes, "undo": undo})


def _take_back(book: Book, plan: Plan) -> tuple[list[Path], int, list[str]]:
    """Undo a plan. Return where its games are now kept, the number restored, and any notes."""
    gone, restored, notes = [], 0, []
    folder = kept.place_for(
        book, sum(not each[0] for each in plan.values()), f"undone-{now().date()}"
    )
    for name, (copied, *outlines) in with_progress(list(plan.items()), "Taking back"):
        path = book.folder / name
        copy = book.folder / (
            copied if Path(copied).parent.name else f"{kept.KEPT_BY_1_2}/{copied}"
        )
        if copied and not (copy.exists() and _outline(load(copy)) == outlines[0]):
            continue  # it has been brought back since, or the add was stopped before this
        if copied and len(outlines) == 1:
            kept.move(copy, kept.free_path(book.folder, path.stem))
            restored += 1
        elif path.exists():
            with holding(path) as file:
                if _outline(file.load()) not in outlines:
                    notes.append(f"{name} has changed since, so it is left as it is.")
                elif copied:
                    gone.append(kept.swap_in(book, copy, file, path.stem))
                    restored += 1
                else:
                    gone.append(kept.move(path, kept.free_path(folder, path.stem)))
    return gone, restored, notes
