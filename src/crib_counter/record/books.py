"""Books: separate sets of games, such as the club's, each in a folder of its own."""

import os
import re
from contextvars import ContextVar
from pathlib import Path

from crib_counter.errors import Unreadable
from crib_counter.text import quoted, tidy

SHELF = "books"
# The book that this run is about. The usual one has no name.
BOOK = ContextVar("book", default="")
# What every system takes as one folder's name. Windows keeps some names for its devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d) *(\.|$))\w[^/\\:*?\"<>|]{0,39}(?<!\.)")


def read_book_name(text: str) -> str:
    """In small letters, so that Club and club are one book on every system."""
    name = tidy(text).lower()
    if not (_NAME.fullmatch(name) and name.isprintable()):
        raise Unreadable(
            f"{quoted(text)} can't name a book. Use a plain name of up to 40 letters, not a path: "
            "--book club."
        )
    return name


def folder_of(book: str) -> Path:
    if chosen := os.environ.get("CRIB_HOME"):
        usual = os.path.expanduser(chosen)
    else:
        from platformdirs import user_data_dir

        usual = user_data_dir("crib", appauthor=False)
    return Path(os.path.realpath(os.path.join(usual, SHELF, book) if book else usual))


def named_books() -> list[str]:
    return sorted(next(os.walk(folder_of("") / SHELF), ("", list[str]()))[1])
