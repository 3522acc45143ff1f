"""The way in. It runs one command, and turns any error into a message and an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import typer

from crib_counter import __version__
from crib_counter.cli.app import COMMAND_NAMES, OPTIONS, help_lines, run_command
from crib_counter.display import output
from crib_counter.display.output import DONE, INTERRUPTED, OWN_FAULT, PIPE_CLOSED, REFUSED, complain
from crib_counter.errors import Ambiguous, CribError, Unreadable

_CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL)  # the second is what Windows says


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `crib` with these arguments, or with the process's own. Return the exit status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell, as with >&-
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    try:
        return _answer(list(sys.argv[1:] if arguments is None else arguments))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except OSError as error:
        from crib_counter.files import cause_and_mend

        _drop_output()
        if error.errno in _CLOSED_PIPE_ERRORS and not error.filename:
            return PIPE_CLOSED
        with suppress(OSError):
            complain(f"Stopped: {cause_and_mend(error.filename or 'input or output', error)}")
        return REFUSED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(
            f"crib met a fault of its own: {error!r}. A game is safe as it was last saved. "
            "Please report this; PYTHONDEVMODE=1 shows the details."
        )
        return OWN_FAULT


def _answer(words: list[str]) -> int:
    """Run the command. If its input is refused, say why."""
    book = ""
    try:
        book, words = _take_book(words)
        if words and words[0] not in (*COMMAND_NAMES, *OPTIONS, "help", "-h"):
            from crib_counter.cli.welcome import implied_command

            if name := implied_command(words):
                words = [name, *words]
        result = _run(words, book)
    except CribError as error:
        from crib_counter.record.folder import Book

        paste = Book(book).with_flag(error.paste) if error.paste else None
        complain(error.at_command_line(), paste)
        return REFUSED
    except typer.TyperException as error:
        message = f"{error.format_message().rstrip('.')}. For the options, see:"
        complain(message, f"crib {words[0]} --help")
        return REFUSED
    sys.stdout.flush()
    return result


def _take_book(words: list[str]) -> tuple[str, list[str]]:
    """Return the name after --book, which may stand anywhere, and the other words."""
    flags = words[: words.index("--")] if "--" in words else words
    at = next((at for at, word in enumerate(flags) if word.partition("=")[0] == "--book"), None)
    if at is None:
        return "", words
    from crib_counter.notation.names import slip_remarks
    from crib_counter.record.folder import named_books, read_book_name

    _, equals, value = words[at].partition("=")
    rest = [value, *words[at + 1 :]] if equals else words[at + 1 :]
    if not rest or (at == 0 and _name_is_left_out(rest)):
        raise Unreadable("--book needs a name, and then the command: crib --book club history.")
    book = read_book_name(rest[0])
    another, words = _take_book([*words[:at], *rest[1:]])
    if another:
        raise Ambiguous("--book is given twice. Keep one.")
    for remark in slip_remarks([book], named_books(), "book"):
        complain(remark)
    return book, words


def _name_is_left_out(words: list[str]) -> bool:
    """Return whether the word after a leading --book is the command itself.

    A book may be called "stats", so "--book stats history" leaves nothing out.
    """
    command_follows = len(words) > 1 and words[1] in COMMAND_NAMES
    return words[0] in COMMAND_NAMES and not command_follows


def _run(words: list[str], book: str) -> int:
    """Run a command, or else give the help, the version or the welcome. Return the exit status."""
    if words[:1] == ["help"]:  # "help count" means "count --help"
        words = [*words[1:2], "--help"]
    match words:
        case ["-h" | "--help", *_]:
            output.show(help_lines(output.width()))
        case ["--version", *_]:
            print(f"crib {__version__}")
        case [name, *rest] if name in COMMAND_NAMES:
            return run_command(name, rest, book)
        case _:
            from crib_counter.cli.welcome import welcome
            from crib_counter.record.folder import Book

            return welcome(words, Book(book))
    return DONE


def _drop_output() -> None:
    """Send further output nowhere, or Python would report the same failure again as it exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
