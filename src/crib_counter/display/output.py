"""Writing answers out: in colour to a terminal, and plain to anything else."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TextIO, TypeVar

from crib_counter.display.lines import STYLES, Line, in_ascii, line, text_of, wrapped
from crib_counter.text import printable

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")
PLAIN_TERMINALS = ("dumb", "unknown")  # values of TERM that can't show styles or move the cursor
_USUAL_WIDTH = 80
_PATIENCE = 1.0  # seconds of work before a progress bar is shown

# The exit statuses.
DONE = 0
WRONG_CLAIM = 1
REFUSED = 2
OWN_FAULT = 70
# A shell reports these two for a program that was stopped by Ctrl-C, and by a closed pipe.
INTERRUPTED = 130
PIPE_CLOSED = 141


def ascii_only(stream: TextIO) -> bool:
    """Return whether the stream can't show ♥.

    In the C locale Python writes UTF-8 anyway, so the locale's own encoding is checked too.
    """
    encodings = [stream.encoding or "ascii"]
    if os.name == "posix" and sys.flags.utf8_mode and "PYTHONIOENCODING" not in os.environ:
        from locale import getencoding

        encodings += [] if os.environ.get("PYTHONUTF8") else [getencoding()]
    unicode = all(encoding.lower().startswith("utf") for encoding in encodings)
    return bool(os.environ.get("CRIB_ASCII")) or not unicode


def width(stream: TextIO | None = None) -> int:
    try:
        return os.get_terminal_size((stream or sys.stdout).fileno()).columns or _USUAL_WIDTH
    except (OSError, ValueError):
        return _USUAL_WIDTH


def show(lines: Iterable[Line], stream: TextIO | None = None) -> None:
    """Write the lines. On a terminal they are also wrapped and coloured."""
    stream = stream or sys.stdout
    if ascii_only(stream):
        lines = map(in_ascii, lines)
    if not stream.isatty():
        stream.write("".join([f"{text_of(each)}\n" for each in lines]))
        stream.flush()
        return
    columns = width(stream)
    rows = (row for each in lines for row in wrapped(each, columns))
    _write_styled(rows, stream)


def console(stream: TextIO) -> "Console":
    """Return rich's view of a terminal, which knows how many colours it has, if any."""
    from rich.console import Console  # slow to import, and a pipe never needs it

    return Console(file=stream)


def _write_styled(rows: Iterable[Line], stream: TextIO) -> None:
    """Write to a terminal. Segments are written as they are, with no markup and no wrapping."""
    from rich.segment import Segment, Segments
    from rich.style import Style

    spans = (span for row in rows for span in (*row, ("", "\n")))
    segments = (Segment(text, Style.parse(STYLES.get(style, ""))) for style, text in spans)
    console(stream).print(Segments(segments), crop=False)


def show_json(value: object) -> None:
    import json

    print(json.dumps(value), flush=True)


def complain(message: str, paste: str | None = None) -> None:
    """Write a message to standard error, with any command that would mend the trouble."""
    show([line(message)], sys.stderr)
    if paste:
        offer(paste, sys.stderr)


def offer(command: str, stream: TextIO | None = None) -> None:
    """Write a command for the user to paste. It is never wrapped or respelt in ASCII."""
    stream, text = stream or sys.stdout, f"  {printable(command)}"
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        stream.flush()
        stream.buffer.write(os.fsencode(text + os.linesep))  # as the file's name is stored
    else:
        if stream.isatty():
            _write_styled([(("strong", text),)], stream)
        else:
            stream.write(f"{text}\n")
    stream.flush()


def ask(prompt: str) -> None:
    """Write a question to standard error, so that it stays out of a command's answer."""
    spans = in_ascii(line(prompt)) if ascii_only(sys.stderr) else line(prompt)
    rows = wrapped(spans, width(sys.stderr)) if sys.stderr.isatty() else [spans]
    sys.stderr.write("\n".join(map(text_of, rows)))
    sys.stderr.flush()


def with_progress(things: Sequence[T], label: str) -> Iterator[T]:
    """Yield the things in order. If that takes a while, a terminal is shown a progress bar."""
    began = monotonic()
    for done, thing in enumerate(things):
        if monotonic() - began > _PATIENCE and sys.stderr.isatty():
            from rich.progress import Progress

            with Progress(
                console=console(sys.stderr), transient=True, redirect_stdout=False
            ) as bar:
                task = bar.add_task(label, total=len(things), completed=done)
                for later in things[done:]:
                    yield later
                    bar.advance(task)
            return
        yield thing


class Report(NamedTuple):
    """A feature's answer, as lines for people and as JSON for programs, with an exit status."""

    lines: list[Line]
    json: dict[str, object]
    status: int = DONE

    def send(self, as_json: bool) -> int:
        """Write the answer in one of its two forms, and return the exit status."""
        if as_json:
            show_json(self.json)
        else:
            show(self.lines)
        return self.status
