"""The way in: it runs one command, and turns any error that is left into a message and a status."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context

import typer

from crib_counter import __version__
from crib_counter.cli import status
from crib_counter.cli.app import COMMANDS, build, help_lines
from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.render import output
from crib_counter.render.output import complain

_PIPE_CLOSED = (errno.EPIPE, errno.EINVAL)  # the second is what Windows says


def main(arguments: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell, as with >&-
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    try:
        # In a context of its own, so that a book is open for this run alone.
        return copy_context().run(_answer, list(sys.argv[1:] if arguments is None else arguments))
    except (KeyboardInterrupt, typer.Abort):
        return status.INTERRUPTED
    except OSError as error:
        from crib_counter.record.troubles import trouble_with

        _drop_output()
        if error.errno in _PIPE_CLOSED and not error.filename:
            return status.PIPE_CLOSED
        with suppress(OSError):
            complain(f"Stopped: {trouble_with(error.filename or 'input or output', error)}")
        return status.REFUSED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(
            f"crib met a fault of its own: {error!r}. A game is safe as it was last saved. "
            "Please report this; PYTHONDEVMODE=1 shows the details."
        )
        return status.OWN_FAULT


def _answer(words: list[str]) -> int:
    try:
        words = _open_book(words)
        result = _run(words)
    except CribError as error:
        from crib_counter.cli.shell import in_book
        from crib_counter.wording.refusals import worded

        complain(worded(error, "command"), error.paste and in_book(error.paste))
        return status.REFUSED
    except typer.TyperException as error:
        message = f"{error.format_message().rstrip('.')}. For the options, see:"
        complain(message, f"crib {words[0]} --help")
        return status.REFUSED
    sys.stdout.flush()
    return result


def _open_book(words: list[str]) -> list[str]:
    """The words without `--book NAME`, which may stand before the command or after it."""
    flags = words[: words.index("--")] if "--" in words else words
    at = next((at for at, word in enumerate(flags) if word.partition("=")[0] == "--book"), None)
    if at is None:
        return words
    from crib_counter.record.books import BOOK, named_books, read_book_name
    from crib_counter.wording.slips import slip_remarks

    if BOOK.get():
        raise Ambiguous("--book is given twice. Keep one.")
    rest = [*words[at].split("=", 1)[1:], *words[at + 1 :]]
    if not rest or (at == 0 and rest[0] in COMMANDS and not set(rest[1:2]) & set(COMMANDS)):
        raise Unreadable("--book needs a name, and then the command: crib --book club history.")
    BOOK.set(read_book_name(rest[0]))
    for remark in slip_remarks([BOOK.get()], named_books(), "book"):
        complain(remark)
    return _open_book([*words[:at], *rest[1:]])


def _run(words: list[str]) -> int:
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    match words:
        case ["-h" | "--help", *_]:
            output.show(help_lines(output.width()))
        case ["--version", *_]:
            print(f"crib {__version__}")
        case [name, *rest] if name in COMMANDS:
            try:
                return int(build(name)(rest, prog_name=f"crib {name}", standalone_mode=False))
            except SystemExit as leaving:
                # Typer gives a closed pipe the status of a wrong claim.
                raise leaving.__context__ or leaving from None
        case _:
            from crib_counter.cli.welcome import welcome

            return welcome(words)
    return status.DONE


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would report that failure too."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
