"""What a command takes from its surroundings: standard input, answers, and the clock."""

import sys
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypeVar

from crib_counter.display.output import ask, complain
from crib_counter.errors import CribError, Unreadable
from crib_counter.files import Lines, lines_of, numbered_lines
from crib_counter.text import listed

T = TypeVar("T")
STANDARD_INPUT = "Standard input"


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def in_local_zone(when: datetime) -> datetime:
    """Return a time that has a zone as the clock here showed it. Any other is left as it is."""
    try:
        return when.astimezone() if when.tzinfo else when
    except (OSError, OverflowError, ValueError):  # the system knows no zone for so early a year
        return when


def at_terminal() -> bool:
    """Return whether a person is typing, rather than a pipe or a file being read."""
    return sys.stdin is not None and not sys.stdin.closed and sys.stdin.isatty()


def input_lines() -> Lines:
    """Return the lines of standard input, whether they are typed or piped."""
    if sys.stdin is None:
        return iter(())
    return (
        lines_of(sys.stdin) if at_terminal() else numbered_lines(sys.stdin.buffer, STANDARD_INPUT)
    )


def agreed(question: str, unasked: str) -> bool:
    """Ask a question that takes yes or no. `unasked` says what to do if no answer can be given."""
    ask(f"{question} (y/n) ")
    answer = next(input_lines(), None)
    if answer is None:
        raise _no_answer(unasked)
    return answer[1].strip().lower() in ("y", "yes")


def chosen(question: str, choices: Sequence[str], unasked: str) -> str:
    """Ask until one of the choices is typed, for a question that has no safe default."""

    def read(typed: str) -> str:
        word = typed.strip().lower()
        word = {"yes": "y", "no": "n"}.get(word, word)
        if word not in choices:
            raise Unreadable(f"Type {listed(choices, 'or')}.")
        return word

    try:
        return ask_until(f"{question} ({'/'.join(choices)}) ", read, input_lines())
    except EOFError:
        raise _no_answer(unasked) from None


def _no_answer(unasked: str) -> Unreadable:
    return Unreadable(f"No answer came, so nothing was changed. {unasked}")


def ask_until(prompt: str, read: Callable[[str], T], lines: Lines) -> T:
    """Ask until `read` takes an answer, and return what it makes of it.

    An answer that `read` refuses is explained, and the question is asked again. A pipe is shown no
    prompt. The end of the input raises EOFError.
    """
    while True:
        if at_terminal():
            ask(prompt)
        answer = next(lines, None)
        if answer is None:
            raise EOFError
        try:
            return read(answer[1])
        except CribError as error:
            complain(error.at_command_line(), error.paste)
