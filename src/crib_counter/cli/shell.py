"""Standard input, the clock, and command lines written to be pasted."""

import os
import re
import shlex
import sys
from datetime import datetime

from crib_counter.record.books import BOOK
from crib_counter.record.textfile import Lines, lines_of, numbered_lines

STANDARD_INPUT = "Standard input"


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def at_terminal() -> bool:
    return sys.stdin is not None and not sys.stdin.closed and sys.stdin.isatty()


def input_lines() -> Lines:
    if sys.stdin is None:
        return iter(())
    return (
        lines_of(sys.stdin) if at_terminal() else numbered_lines(sys.stdin.buffer, STANDARD_INPUT)
    )


def command_line(*words: object) -> str:
    """In the book that is open, and quoted for this system's shells."""
    book = ("--book", BOOK.get()) if BOOK.get() else ()
    quote = quoted_for_windows if os.name == "nt" else shlex.quote
    return " ".join(quote(str(word)) for word in ("crib", *book, *words))


def in_book(command: str) -> str:
    """A command line that may have been written with no thought of books."""
    return re.sub("^crib(?= (?!--book))", lambda _: command_line(), command)


def quoted_for_windows(word: str) -> str:
    """For cmd and PowerShell, where & and ( mean something. `list2cmdline` minds only spaces."""
    return word if re.fullmatch(r"[\w.:/\\+-]+", word) else f'"{word}"'
