"""Standard input, the clock, and command lines written to be pasted."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from crib_counter.files import Lines, lines_of, numbered_lines, opened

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


@contextmanager
def named_lines(file: str) -> Iterator[tuple[Lines, str]]:
    """Open a file, or standard input for "-". Yield its lines, and its name for messages."""
    if file == "-":
        yield input_lines(), STANDARD_INPUT
    else:
        with opened(Path(file)) as stream:
            yield numbered_lines(stream, file), file
