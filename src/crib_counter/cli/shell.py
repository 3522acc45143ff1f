"""Standard input, and command lines written to be pasted."""

import os
import shlex
import sys
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from typing import cast

from crib_counter.record.textfile import numbered_lines

Lines = Iterator[tuple[int, str]]  # each with its number
STANDARD_INPUT = "Standard input"


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def input_lines() -> Lines:
    stream = cast(BufferedIOBase, sys.stdin.buffer) if sys.stdin else BytesIO()
    return numbered_lines(stream, STANDARD_INPUT)


def command_line(*words: object) -> str:
    parts = ["crib", *map(str, words)]
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(parts)
    return shlex.join(parts)
