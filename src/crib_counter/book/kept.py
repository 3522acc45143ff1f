"""The one place for whatever leaves the book, whether it was deleted, replaced or undone.

A hidden file beside each kept record says what it is, since any name may be a user's own.
"""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.games import read_records
from crib_counter.book.summaries import Summary
from crib_counter.errors import FileProblem
from crib_counter.files import cause_and_mend
from crib_counter.record.file import GameFile, holding
from crib_counter.record.folder import ENDING, Book, as_not_saved, unused_paths
from crib_counter.record.old_books import REPLACED_BY_1_2, old_label

KEPT = "deleted"  # its folder, within the book's. Games that left together share a folder in it
# A kept file is a whole record, or the version of one before a correction, or the original bytes
# of one that wasn't UTF-8. The last two come back in the place of the record as it is now.
WHOLE, REPLACED, ORIGINAL = "whole", "replaced", "original"


class Label(NamedTuple):
    kind: str = WHOLE
    record: str = ""  # the name, without its ending, of the record that this is a version of


def _label_path(kept: Path) -> Path:
    return kept.with_name(f".{kept.stem}.label")


def is_from_an_earlier_release(kept: Path) -> bool:
    """Return whether a file has no label, and didn't leave the book in a folder with others."""
    return kept.parent.name == KEPT and not os.path.exists(_label_path(kept))


def label_of(kept: Path) -> Label:
    if is_from_an_earlier_release(kept):
        return Label(*old_label(kept))
    with suppress(OSError, ValueError, TypeError):
        return Label(*json.loads(_label_path(kept).read_bytes()))
    return Label()


def _write_label(kept: Path, label: Label) -> None:
    if kept.parent.name == KEPT:  # games that leave together are all whole records
        with as_not_saved(kept):
            _label_path(kept).write_text(json.dumps(label), encoding="utf-8")


def kept_games(book: Book) -> list[Summary]:
    folders = (book.folder / KEPT, book.folder / REPLACED_BY_1_2)
    paths = [str(path) for each in folders for path in each.rglob("*") if _is_record(path)]
    return read_records(folders[0], paths).games if paths else []


def deleted_games(book: Book, saved: Sequence[Summary]) -> list[Summary]:
    """Return, once each, the kept games that aren't among the book's `saved` games in any form."""
    present, deleted = {game.identity for game in saved}, dict[str, Summary]()
    for game in kept_games(book):
        if game.identity not in present:
            deleted.setdefault(game.identity, game)
    return list(deleted.values())


def find_kept(book: Book, name: str) -> list[Path]:
    """Return the kept record of this name, or all those in the folder of this name."""
    folders = (book.folder / KEPT, book.folder / REPLACED_BY_1_2)
    for folder in (*folders, book.folder):
        for path in (folder / name, folder / f"{name}{ENDING}"):
            path = Path(os.path.normpath(path))
            if not set(folders).isdisjoint(path.parents):
                found = sorted(filter(_is_record, path.glob("*"))) if path.is_dir() else [path]
                if found and os.path.lexists(found[0]):
                    return found
    raise FileProblem(f"There is no {name} in {book.folder / KEPT}. Give a name from that folder.")


def _is_record(path: Path) -> bool:
    return path.suffix == ENDING and path.name[0] != "."


def way_back(book: Book, kept: Path) -> str:
    return book.command_line("delete", "--undo", kept.relative_to(book.folder / KEPT).as_posix())


def place_for(book: Book, games: int, name: str) -> Path:
    """Return the folder for games that leave together. Several get their own, with this name."""
    return next(unused_paths(book.folder / KEPT, name, "")) if games > 1 else book.folder / KEPT


def free_path(folder: Path, stem: str) -> Path:
    with as_not_saved(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return next(unused_paths(folder, stem))


def move_out(path: Path, to: Path) -> Path:
    """Move a whole record out of the book."""
    _write_label(to, Label())
    return _move(path, to)


def move_back(book: Book, kept: Path, stem: str) -> Path:
    """Move a kept record into the book, under this name or the next that is free."""
    back = _move(kept, free_path(book.folder, stem))
    remove(kept)
    return back


def remove(kept: Path) -> None:
    """Remove a kept file and its label, now that the book has all that it held."""
    kept.unlink(missing_ok=True)
    _label_path(kept).unlink(missing_ok=True)


def _move(path: Path, to: Path) -> Path:
    try:
        shutil.move(path, to)
    except OSError as error:
        if os.path.lexists(path):
            to.unlink(missing_ok=True)  # it is a copy, as the file itself couldn't be removed
        raise FileProblem(f"Not moved: {cause_and_mend(path, error)}") from None
    return to


def keep_copy(of: GameFile, data: bytes, to: Path, kind: str) -> Path:
    """Save what a file is about to lose, with the file's time."""
    _write_label(to, Label(kind, of.path.stem))
    with holding(to) as copy:
        copy.write(data)
    with suppress(OSError):
        os.utime(to, ns=(of.path.stat().st_mtime_ns,) * 2)
    return to


def path_for_replaced(book: Book, record: Path) -> Path:
    return free_path(book.folder / KEPT, f"{record.stem}-{REPLACED}")


def swap_in(book: Book, earlier: Path, file: GameFile) -> Path:
    """Put a kept version of a record back in its file. Return where the later version is kept."""
    later = keep_copy(file, file.read(), path_for_replaced(book, file.path), REPLACED)
    file.write(earlier.read_bytes(), keep_time=True)
    remove(earlier)
    return later


def keep_original(book: Book, file: GameFile) -> str | None:
    """Copy a record that isn't UTF-8, since a save would lose any misread letter. Say where to."""
    data, stem = file.read(), f"{file.path.stem}-{ORIGINAL}"
    if data.decode(errors="replace").encode() == data:
        return None
    copy = book.folder / KEPT / (stem + ENDING)
    if not (copy.is_file() and copy.read_bytes() == data and label_of(copy).kind == ORIGINAL):
        copy = keep_copy(file, data, free_path(copy.parent, stem), ORIGINAL)
    kept = f"{file.path.name} isn't UTF-8, so its original is kept as {copy}."
    return f"{kept} To bring it back: {way_back(book, copy)}"
