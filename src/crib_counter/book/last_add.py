"""Saving all that one `crib add` changes, so that it can be taken back.

An add's first act is to write an empty plan, which it fills in before it changes any record. Each
file then changes in one step, so an add that is killed can be taken back, or run again.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from crib_counter.book import kept
from crib_counter.book.answers import new_answers_path, save_answers
from crib_counter.book.games import read_book
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import now
from crib_counter.errors import CribError, FileProblem
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import GameFile, check_unused, holding, load, lock_path
from crib_counter.record.folder import Book, as_not_saved, made_folder, new_paths
from crib_counter.record.old_books import old_changes
from crib_counter.text import counted, listed

_UNDER_WAY, _LAST = ".adding", ".last-add"  # the plan's file, during an add and after it
_PATIENCE = 20  # seconds to wait for another add to end


class FileChange(NamedTuple):
    """What an add does to one file. Its paths are from the book's folder."""

    kind: str  # "added", "taken out", "corrected" or "answered"
    file: str
    copy: str  # where the record is kept as it was, if it was taken out or corrected
    outlines: list[str]  # that the record may have, the earlier first


Plan = list[FileChange]


def _outline(record: Record) -> str:
    """Return enough of a record to tell if it is played on later. A rename leaves it the same."""
    results = [(game.scores, game.winner) for game in record.history.games]
    return f"{record.order} {len(record.history.steps)} {results}"


@contextmanager
def _holding_the_plan(book: Book) -> Iterator[GameFile]:
    """Lock the file for an add's plan. A plan still in it, from an interrupted add, is the last."""
    with holding(made_folder(book) / _UNDER_WAY, _PATIENCE) as undo_file:
        with suppress(FileNotFoundError):
            undo_file.path.replace(book.folder / _LAST)
        yield undo_file


@contextmanager
def adding_to(book: Book) -> Iterator[GameFile]:
    """Keep other adds out of the book, and yield the file for this add's plan.

    An add that is refused or changes nothing leaves no plan. One that is interrupted does.
    """
    try:
        with _holding_the_plan(book) as undo_file:
            undo_file.write(b"[]")
            try:
                yield undo_file
            except CribError:
                undo_file.discard()
                raise
            undo_file.discard()
    finally:
        with suppress(OSError):
            book.folder.rmdir()  # only if it is empty: a book is made with its first game


def next_order(book: Book) -> int:
    """Return an order that is later than that of every game in the book."""
    return max([time_ns(), *(game.order + 1 for game in read_book(book).games)])


def save_games(
    book: Book,
    undo_file: GameFile,
    records: Iterable[Record],
    out: Sequence[Path] = (),
    answers: bytes | None = None,
) -> tuple[list[str], Path | None]:
    """Save new records and an import's answers, and take other records out.

    Return the names of the new records, and where the others went.
    """
    plan, texts, free = Plan(), dict[str, str](), dict[object, Iterator[Path]]()
    for record in records:
        players, date = record.history.rules.players, record.history.start.date or now()
        paths = free.setdefault((players, date.date()), new_paths(book, players, date))
        name = next(p.name for p in paths if not (p.name in texts or lock_path(p).exists()))
        texts[name] = write_record(record)
        plan.append(FileChange("added", name, "", [_outline(record)]))
    folder = kept.place_for(book, len(out), f"replaced-{now().date()}")
    moves = {path: kept.free_path(folder, path.stem) for path in out}
    for path, copy in moves.items():
        plan.append(FileChange("taken out", path.name, _within(book, copy), [_outline(load(path))]))
    answers_path = new_answers_path(book)
    if answers:
        plan.append(FileChange("answered", _within(book, answers_path), "", []))
    with _following(book, undo_file, plan):
        # Games leave first. Were the new ones all there, a second run would see nothing to do.
        for path, copy in moves.items():
            with holding(path):
                kept.move_out(path, copy)
        for name in with_progress(list(texts), "Saving"):
            _put(book.folder / name, texts[name].encode(), alone=len(texts) == 1)
        if answers:
            save_answers(answers_path, answers)
    return list(texts), folder if len(out) > 1 else next(iter(moves.values()), None)


def save_correction(
    book: Book, undo_file: GameFile, path: Path, correct: Callable[[Record], Record]
) -> Path:
    """Put a corrected record in the place of the one in a file, and return where that is kept."""
    with holding(path) as file:
        record = correct(old := file.load())
    copy, outlines = kept.path_for_replaced(book, path), [_outline(old), _outline(record)]
    change = FileChange("corrected", _within(book, file.path), _within(book, copy), outlines)
    with _following(book, undo_file, [change]), holding(path) as file:
        kept.keep_copy(file, file.read(), copy, kept.REPLACED)
        file.write(write_record(record).encode(), keep_time=True)
    return copy


def _within(book: Book, path: Path) -> str:
    """Return a path from the book's folder, or the whole path of a file that is elsewhere."""
    return str(path).removeprefix(f"{book.folder}{os.sep}")


@contextmanager
def _following(book: Book, undo_file: GameFile, plan: Plan) -> Iterator[None]:
    """Write a plan down, and take it back if the work that it describes fails."""
    undo_file.write(json.dumps(plan).encode())
    try:
        yield
    except BaseException:
        _take_back(book, plan)
        raise
    undo_file.path.replace(book.folder / _LAST)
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


@dataclass
class _Undone:
    gone: list[Path] = field(default_factory=list)  # where the add's games are now kept
    restored: int = 0  # games
    forgot_answers: bool = False
    notes: list[str] = field(default_factory=list)


def undo_last_add(book: Book) -> Report:
    """Take back the last add. A record that has been played on since is left, and named."""
    with _holding_the_plan(book):
        undone = _take_back(book, _last_plan(book))
        (book.folder / _LAST).unlink()
    gone, done, undo = undone.gone, [], None
    if gone:
        done.append(f"removed {gone[0].name if len(gone) == 1 else counted(len(gone), 'game')}")
        has_own_folder = gone[0].parent.name != kept.KEPT
        undo = kept.way_back(book, gone[0].parent if has_own_folder else gone[0])
    if undone.restored:
        done.append(f"restored {counted(undone.restored, 'game')}")
    if undone.forgot_answers:
        done.append("forgot what was settled about its sheet")
    nothing = (
        "Nothing was taken back: the last add saved nothing that is still in the book as it was."
    )
    lines = [line(f"Took back the last add: {listed(done)}." if done else nothing, style="good")]
    lines += [line(note, style="alert") for note in undone.notes]
    if undo:
        lines.append(line(f"To bring back what it had added: {undo}", style="quiet"))
    counts = {"removed": max(0, len(gone) - undone.restored), "restored": undone.restored}
    return Report(lines, {**counts, "notes": undone.notes, "undo": undo})


def _last_plan(book: Book) -> Plan:
    try:
        written = json.loads((book.folder / _LAST).read_bytes())
    except (FileNotFoundError, ValueError):
        error = FileProblem("There is no add to take back. To delete a game, find its number:")
        raise error.with_paste("crib history") from None
    changes = old_changes(written) if isinstance(written, dict) else written
    return [FileChange(*change) for change in changes]


def _take_back(book: Book, plan: Plan) -> _Undone:
    """Undo as much of a plan as was carried out, and still stands."""
    undone, added = _Undone(), [change for change in plan if change.kind == "added"]
    folder = kept.place_for(book, len(added), f"undone-{now().date()}")
    for change in with_progress(plan, "Taking back"):
        path, copy = book.folder / change.file, book.folder / change.copy
        if change.copy and not (copy.exists() and _outline(load(copy)) == change.outlines[0]):
            continue  # it has been brought back since, or the add was stopped before this
        if change.kind == "taken out":
            kept.move_back(book, copy, path.stem)
            undone.restored += 1
        elif change.kind == "answered" and path.exists():
            path.unlink()
            undone.forgot_answers = True
        elif path.exists():
            with holding(path) as file:
                if _outline(file.load()) not in change.outlines:
                    undone.notes.append(f"{change.file} has changed since, so it is left as it is.")
                elif change.kind == "corrected":
                    undone.gone.append(kept.swap_in(book, copy, file))
                    undone.restored += 1
                else:
                    undone.gone.append(kept.move_out(path, kept.free_path(folder, path.stem)))
    return undone
