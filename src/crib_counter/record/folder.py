"""Where games are kept, and which they are."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from operator import itemgetter
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.record.books import BOOK, folder_of, named_books
from crib_counter.record.lock import clear_lock
from crib_counter.record.textfile import cause_of
from crib_counter.text import unaccented

ENDING = ".crib"
RECORD_LIMIT = 1 << 20  # bytes
# The paths of games saved outside the folder, one a line.
_ELSEWHERE = "elsewhere.txt"


def home() -> Path:
    """The folder of the book that is open."""
    return folder_of(BOOK.get())


def new_paths(players: tuple[str, ...], date: datetime) -> Iterator[Path]:
    """Names for a new game that no file has yet. The caller takes the first that it can lock."""
    folder = home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem(
            f"The folder for games, {folder}, can't be made: {cause_of(error)}. "
            "Set CRIB_HOME to another, or use --save FILE."
        ) from None
    names = re.findall("[a-z0-9]+", unaccented(" ".join(players)).lower())
    return unused_paths(folder / f"{'-'.join([f'{date:%Y-%m-%d}', *names])}{ENDING}")


def unused_paths(wanted: Path) -> Iterator[Path]:
    for number in count(1):
        path = wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted
        if not os.path.lexists(path):
            yield path


def locate(name: str) -> Path:
    """The file that a user names. A bare name, as `history` lists it, may be in the folder."""
    kept = home() / name
    return kept if name and not os.path.lexists(name) and os.path.isfile(kept) else Path(name)


def remember(path: Path) -> bool:
    """Let plain `resume`, `history` and `stats` find a game. False if that can't be done."""
    folder, books = home(), map(folder_of, ("", *named_books()))
    # A game in the folder of any book is that book's alone.
    if _is_record(path.name) and any(_same(path.parent, each) for each in books):
        return True
    if any(_same(path, each) for each in _elsewhere()):
        return True
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / _ELSEWHERE).open("ab") as file:
            file.write(os.fsencode(path) + b"\n")
    except OSError:
        return False
    return True


def saved_games() -> list[str]:
    """The path of every record, the last changed first. Text, since thousands of Paths are slow."""
    inside = f"{home()}{os.sep}"
    paths = [inside + name for name in _names() if _is_record(name)]
    # By the file itself: links, and on Windows and macOS letter case, give one file many paths.
    files: dict[tuple[int, int, int | str], str] = {}
    for path in paths + _elsewhere():
        try:
            found = os.stat(path)
        except (OSError, ValueError):
            continue  # moved or deleted since it was listed
        files.setdefault((found.st_mtime_ns, found.st_dev, found.st_ino or path), path)
    return [files[key] for key in sorted(files, key=itemgetter(0), reverse=True)]


def clear_locks() -> None:
    """Those that no crib holds, such as one that was killed leaves."""
    with suppress(FileProblem):
        locked = [name[1:].removesuffix(".lock") for name in _names() if name[0] == "."]
        for game in [*(name for name in locked if name.endswith(ENDING)), *_elsewhere()]:
            clear_lock(home() / game)


def _is_record(name: str) -> bool:
    return name.lower().endswith(ENDING) and name[0] != "."


def _names() -> list[str]:
    try:
        return os.listdir(home())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise FileProblem(f"{home()} can't be read: {cause_of(error)}. Check CRIB_HOME.") from None


def _same(one: Path, other: Path | str) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _elsewhere() -> list[str]:
    try:
        return [os.fsdecode(line) for line in (home() / _ELSEWHERE).read_bytes().splitlines()]
    except OSError:
        return []
