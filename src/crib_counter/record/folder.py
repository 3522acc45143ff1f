"""Where games are kept, and which they are."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import count
from operator import itemgetter
from pathlib import Path

from crib_counter.errors import FileProblem, Unreadable
from crib_counter.files import cause_of
from crib_counter.record.lock import clear_lock
from crib_counter.text import quoted, tidy, unaccented

ENDING = ".crib"
RECORD_LIMIT = 1 << 20  # bytes
# The paths of games saved outside the folder, one a line.
_ELSEWHERE = "elsewhere.txt"
SHELF = "books"
# What every system takes as one folder's name. Windows keeps some names for its devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d) *(\.|$))\w[^/\\:*?\"<>|]{0,39}(?<!\.)")


@dataclass(frozen=True)
class Book:
    """A set of saved games in one folder, such as the club's. The usual book has no name."""

    name: str = ""

    @cached_property
    def folder(self) -> Path:
        if chosen := os.environ.get("CRIB_HOME"):
            usual = os.path.expanduser(chosen)
        else:
            from platformdirs import user_data_dir

            usual = user_data_dir("crib", appauthor=False)
        return Path(os.path.realpath(os.path.join(usual, SHELF, self.name) if self.name else usual))

    def command_line(self, *words: object) -> str:
        """Return a crib command that acts on this book, quoted for this system's shells."""
        flag = ("--book", self.name) if self.name else ()
        quote = quoted_for_windows if os.name == "nt" else shlex.quote
        return " ".join(quote(str(word)) for word in ("crib", *flag, *words))

    def with_flag(self, command: str) -> str:
        """Return the command with this book's --book flag, unless it has one already."""
        return re.sub("^crib(?= (?!--book))", lambda _: self.command_line(), command)


def quoted_for_windows(word: str) -> str:
    """Quote a word for cmd and PowerShell. `list2cmdline` would leave & and ( unquoted."""
    return word if re.fullmatch(r"[\w.:/\\+-]+", word) else f'"{word}"'


def new_paths(book: Book, players: tuple[str, ...], date: datetime) -> Iterator[Path]:
    """Names for a new game that no file has yet. The caller takes the first that it can lock."""
    folder = book.folder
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


def locate(book: Book, name: str) -> Path:
    """The file that a user names. A bare name, as `history` lists it, may be in the folder."""
    kept = book.folder / name
    return kept if name and not os.path.lexists(name) and os.path.isfile(kept) else Path(name)


def remember(book: Book, path: Path) -> bool:
    """Let plain `resume`, `history` and `stats` find a game. False if that can't be done."""
    folder, books = book.folder, (Book(name).folder for name in ("", *named_books()))
    # A game in the folder of any book is that book's alone.
    if _is_record(path.name) and any(_same(path.parent, each) for each in books):
        return True
    if any(_same(path, each) for each in _elsewhere(book)):
        return True
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / _ELSEWHERE).open("ab") as file:
            file.write(os.fsencode(path) + b"\n")
    except OSError:
        return False
    return True


def saved_games(book: Book) -> list[str]:
    """The path of every record, the last changed first. Text, since thousands of Paths are slow."""
    inside = f"{book.folder}{os.sep}"
    paths = [inside + name for name in _names(book) if _is_record(name)]
    # By the file itself: links, and on Windows and macOS letter case, give one file many paths.
    files: dict[tuple[int, int, int | str], str] = {}
    for path in paths + _elsewhere(book):
        try:
            found = os.stat(path)
        except (OSError, ValueError):
            continue  # moved or deleted since it was listed
        files.setdefault((found.st_mtime_ns, found.st_dev, found.st_ino or path), path)
    return [files[key] for key in sorted(files, key=itemgetter(0), reverse=True)]


def clear_locks(book: Book) -> None:
    """Those that no crib holds, such as one that was killed leaves."""
    with suppress(FileProblem):
        locked = [name[1:].removesuffix(".lock") for name in _names(book) if name[0] == "."]
        for game in [*(name for name in locked if name.endswith(ENDING)), *_elsewhere(book)]:
            clear_lock(book.folder / game)


def _is_record(name: str) -> bool:
    return name.lower().endswith(ENDING) and name[0] != "."


def _names(book: Book) -> list[str]:
    try:
        return os.listdir(book.folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise FileProblem(
            f"{book.folder} can't be read: {cause_of(error)}. Check CRIB_HOME."
        ) from None


def _same(one: Path, other: Path | str) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _elsewhere(book: Book) -> list[str]:
    try:
        return [os.fsdecode(line) for line in (book.folder / _ELSEWHERE).read_bytes().splitlines()]
    except OSError:
        return []


def read_book_name(text: str) -> str:
    """In small letters, so that Club and club are one book on every system."""
    name = tidy(text).lower()
    if not (_NAME.fullmatch(name) and name.isprintable()):
        raise Unreadable(
            f"{quoted(text)} can't name a book. Use a plain name of up to 40 letters, not a path: "
            "--book club."
        )
    return name


def named_books() -> list[str]:
    return sorted(next(os.walk(Book().folder / SHELF), ("", list[str]()))[1])
