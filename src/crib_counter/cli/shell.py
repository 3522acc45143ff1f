"""Standard input, and command lines written to be pasted."""

import os
import shlex
import sys

from crib_counter.record.textfile import Lines, lines_of, numbered_lines

STANDARD_INPUT = "Standard input"


def at_terminal() -> bool:
    return sys.stdin is not None and not sys.stdin.closed and sys.stdin.isatty()


def input_lines() -> Lines:
    if sys.stdin is None:
        return iter(())
    return (
        lines_of(sys.stdin) if at_terminal() else numbered_lines(sys.stdin.buffer, STANDARD_INPUT)
    )


def command_line(*words: object) -> str:
    parts = ["crib", *map(str, words)]
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(parts)
    return shlex.join(parts)
