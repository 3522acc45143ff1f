"""The one place for whatever leaves the book, whether it was deleted, replaced or undone."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from crib_counter.book.games import read_records
from crib_counter.book.summaries import Summary
from crib_counter.errors import FileProblem
from crib_counter.files import cause_and_mend
from crib_counter.record.file import GameFile, holding
from crib_counter.record.folder import ENDING, Book, as_not_saved, unused_paths

KEPT = "deleted"  # its folder, within the book's. Games that left together share a folder in it
KEPT_BY_1_2 = "replaced"
# These end the name of a record's earlier version, which comes back in the place of the later one.
REPLACED, ORIGINAL = "-replaced", "-original"


def kept_games(book: Book) -> list[Summary]:
    folders = (book.folder / KEPT, book.folder / KEPT_BY_1_2)
    paths = [str(path) for each in folders for path in each.rglob("*") if _is_record(path)]
    return read_records(folders[0], paths).games if paths else []


def find_kept(book: Book, name: str) -> list[Path]:
    """Return the kept record of this name, or all those in the folder of this name."""
    for folder in (book.folder / KEPT, book.folder / KEPT_BY_1_2, book.folder):
        for path in (folder / name, folder / f"{name}{ENDING}"):
            within = Path(os.path.normpath(path)).parents
            if book.folder / KEPT in within or book.folder / KEPT_BY_1_2 in within:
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


def move(path: Path, to: Path) -> Path:
    try:
        shutil.move(path, to)
    except OSError as error:
        if os.path.lexists(path):
            to.unlink(missing_ok=True)  # it is a copy, as the file itself couldn't be removed
        raise FileProblem(f"Not moved: {cause_and_mend(path, error)}") from None
    return to


def keep_copy(of: GameFile, data: bytes, to: Path) -> Path:
    """Save what a file is about to lose, with the file's time."""
    with holding(to) as copy:
        copy.write(data)
    with suppress(OSError):
        os.utime(to, ns=(of.path.stat().st_mtime_ns,) * 2)
    return to


def swap_in(book: Book, earlier: Path, file: GameFile, stem: str) -> Path:
    """Put a kept version of a record back in its file. Return where the later version is kept."""
    later = keep_copy(file, file.read(), free_path(book.folder / KEPT, stem + REPLACED))
    file.write(earlier.read_bytes(), keep_time=True)
    earlier.unlink()
    return later


def keep_original(book: Book, file: GameFile) -> str | None:
    """Copy a record that isn't UTF-8, since a save would lose any misread letter. Say where to."""
    data, stem = file.read(), file.path.stem + ORIGINAL
    if data.decode(errors="replace").encode() == data:
        return None
    copy = book.folder / KEPT / (stem + ENDING)
    if not (copy.is_file() and copy.read_bytes() == data):
        copy = keep_copy(file, data, free_path(copy.parent, stem))
    kept = f"{file.path.name} isn't UTF-8, so its original is kept as {copy}."
    return f"{kept} To bring it back: {way_back(book, copy)}"
