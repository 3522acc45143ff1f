"""The folder that a book's games are kept in, and the files that it holds."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import count
from operator import itemgetter
from pathlib import Path

from crib_counter.errors import FileProblem, Unreadable
from crib_counter.files import cause_and_mend, cause_of, typed_path
from crib_counter.record.old_books import copy_windows_book
from crib_counter.shell import command_line
from crib_counter.text import printable, quoted, tidy, unaccented

ENDING = ".crib"
RECORD_LIMIT = 1 << 20  # bytes
ELSEWHERE = "elsewhere.txt"  # lists the paths of games saved outside the folder, one a line
SHELF = "books"  # holds a folder for each named book
# A book's name must be one folder's name on every system. Windows keeps some for its devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d) *(\.|$))\w[^/\\:*?\"<>|]{0,39}(?<!\.)")


@dataclass(frozen=True)
class Book:
    """A set of saved games in one folder, such as the club's. The usual book has no name."""

    name: str = ""

    @cached_property
    def folder(self) -> Path:
        if home := os.environ.get("CRIB_HOME"):
            usual = os.path.expanduser(home)
        elif sys.platform == "win32":
            usual = str(_outside_app_data())
        else:
            from platformdirs import user_data_dir

            usual = user_data_dir("crib", appauthor=False)
        return Path(os.path.realpath(os.path.join(usual, SHELF, self.name) if self.name else usual))

    def command_line(self, *words: object) -> str:
        """Return a crib command that acts on this book, quoted for this system's shells."""
        flag = ("--book", self.name) if self.name else ()
        return command_line(*flag, *words)

    def with_flag(self, command: str) -> str:
        """Return the command with this book's --book flag, unless it has one already."""
        return re.sub("^crib(?= (?!--book))", lambda _: self.command_line(), command)


def _outside_app_data() -> Path:
    """Return the usual folder on Windows.

    Python from the Microsoft Store keeps AppData in a private folder, which is deleted with it.
    """
    folder = Path.home() / ".crib"
    with as_not_saved(folder):
        copy_windows_book(folder)
    return folder


@contextmanager
def as_not_saved(path: Path) -> Iterator[None]:
    """Turn the system's errors about this path into a refusal that gives the mend."""
    try:
        yield
    except OSError as error:
        raise FileProblem(f"Not saved: {cause_and_mend(path, error)}") from None


def made_folder(book: Book) -> Path:
    """Return the book's folder, which is made if it is missing."""
    try:
        book.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem(
            f"The folder for games, {book.folder}, can't be made: {cause_of(error)}. "
            "Set CRIB_HOME to another, or use --save FILE."
        ) from None
    return book.folder


def new_paths(book: Book, players: tuple[str, ...], date: datetime) -> Iterator[Path]:
    """Yield the paths that a new game could take, such as 2026-12-25-ann-bob.crib."""
    names = re.findall("[a-z0-9]+", unaccented(" ".join(players)).lower())
    return unused_paths(made_folder(book), "-".join([f"{date:%Y-%m-%d}", *names]))


def unused_paths(folder: Path, stem: str, ending: str = ENDING) -> Iterator[Path]:
    """Yield those of STEM.crib, STEM-2.crib and so on that no file has."""
    for number in count(1):
        path = folder / (f"{stem}-{number}{ending}" if number > 1 else stem + ending)
        if not os.path.lexists(path):
            yield path


def locate(book: Book, name: str) -> Path:
    """Return the file that someone names. A name from `history` is looked for in the folder."""
    typed, kept = typed_path(name), book.folder / name
    return kept if name and not os.path.lexists(typed) and os.path.isfile(kept) else typed


def remember(book: Book, path: Path, order: int) -> bool:
    """List a game that is kept elsewhere, so the book finds it. Return whether that worked."""
    # A game in the folder of any book is that book's alone.
    books = (Book(name).folder for name in ("", *named_books()))
    in_a_book = _is_record(path.name) and _is_among(path.parent, books)
    listed = [each for each, its_order in elsewhere(book.folder).items() if its_order == order]
    if in_a_book or _is_among(path, listed):
        return True
    if has_line_break(str(path)):
        return False
    try:
        with (made_folder(book) / ELSEWHERE).open("ab") as file:
            file.write(elsewhere_line(str(path), order))
    except (OSError, FileProblem):
        return False
    return True


def has_line_break(path: str) -> bool:
    return "".join(path.splitlines()) != path


def is_a_game(book: Book, path: Path) -> bool:
    """Return whether a path is, or would be taken for, a saved game of this book or any other."""
    if os.path.realpath(path).lower().endswith(ENDING):
        return True
    books = (Book(name).folder for name in ("", book.name, *named_books()))
    return any(_is_among(path, elsewhere(folder)) for folder in books)


def saved_games(folder: Path) -> list[str]:
    """Return the path of every record, the last changed first. Thousands of Paths would be slow."""
    try:
        paths = [f"{folder}{os.sep}{name}" for name in os.listdir(folder) if _is_record(name)]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise FileProblem(f"{folder} can't be read: {cause_of(error)}. Check CRIB_HOME.") from None
    # Each file counts once, though links, and letter case on some systems, give it many paths.
    files: dict[tuple[int, int, int | str], str] = {}
    for path in [*paths, *elsewhere(folder)]:
        try:
            found = os.stat(path)
        except (OSError, ValueError):
            continue  # it was moved or deleted after it was listed
        files.setdefault((found.st_mtime_ns, found.st_dev, found.st_ino or path), path)
    return [files[key] for key in sorted(files, key=itemgetter(0), reverse=True)]


def _is_record(name: str) -> bool:
    return name.lower().endswith(ENDING) and name[0] != "."


def _is_among(path: Path, others: Iterable[Path | str]) -> bool:
    """Return whether any of the other paths leads to the same file or folder."""
    return os.path.exists(path) and any(os.path.exists(o) and path.samefile(o) for o in others)


def elsewhere(folder: Path) -> dict[str, int]:
    """Return the path of each game that is kept outside the folder, with its record's order or 0.

    The order tells that a file which has moved is the same game, once it is resumed.
    """
    try:
        lines = (folder / ELSEWHERE).read_bytes().splitlines()
    except OSError:
        return {}
    orders, path = {}, ""
    for line in filter(None, lines):
        if path and (found := re.fullmatch(rb"# Order: ([0-9]{1,20})", line)):
            orders[path] = int(found[1])
        else:
            path = os.fsdecode(line)
            orders[path] = 0
    return orders


def elsewhere_line(path: str, order: int) -> bytes:
    """Return a game's entry in the list: its path, and below that any order."""
    return os.fsencode(f"{path}\n# Order: {order}\n" if order else f"{path}\n")


def read_book_name(text: str) -> str:
    """Return a book's name in small letters, so that Club and club are one on every system."""
    name = tidy(text).lower()
    if not (_NAME.fullmatch(name) and printable(name) == name):
        raise Unreadable(
            f"{quoted(text)} can't name a book. Use a plain name of up to 40 letters, not a path: "
            "--book club."
        )
    return name


def named_books() -> list[str]:
    return sorted(path.name for path in Book().folder.glob(f"{SHELF}/*") if path.is_dir())
