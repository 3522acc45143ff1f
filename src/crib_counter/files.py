"""Opens files and pipes, and reads their lines in constant memory, however they were saved."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import BinaryIO, TextIO

from crib_counter.errors import FileProblem
from crib_counter.text import LINE_LIMIT, tidy

Lines = Iterator[tuple[int, str]]  # each line comes with its number
# Without "ascii" in this list, chardet may take the plain start of a UTF-8 pipe for Windows-1252.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252".split()
_LOOKED_AT = 1 << 20  # bytes that the encoding is told from, which is the whole of any saved game
_HEADER = 64  # bytes: less than a saved game's header, so that later damage is reported by its line
# A spreadsheet's error cell stands where something was lost, so it mustn't pass as a comment.
_ERROR_CELL = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]{3,7}!)")
_COMMENT = re.compile(rf"(?!{_ERROR_CELL.pattern})#")
NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
_MENDS = {
    (errno.ENOSPC, errno.EDQUOT): "Free some space",
    (errno.EACCES, errno.EPERM): "Check the permissions, or close any program that has it open",
    (errno.EROFS,): "Make the drive writable, or use another",
    (errno.ENAMETOOLONG,): "Choose a shorter name",
    (errno.EINVAL, errno.EILSEQ): "Choose a name that this drive allows",
    (errno.ENOENT, errno.ENODEV, errno.ESTALE): "Put back its folder or its drive",
    (errno.ENOTDIR, errno.EEXIST, errno.EISDIR): "Move what is in its way",
    (errno.EFBIG,): "Raise the limit on a file's size",
    (errno.EMFILE, errno.ENFILE, errno.ENOMEM): "Close some other programs",
    (errno.EBADF,): "Check the command's < and >",
}


def typed_path(text: str) -> Path:
    """Return a path that someone typed, with a leading ~ expanded, as not every shell does that."""
    return Path(os.path.expanduser(text))


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open a file to read its bytes, or refuse with the reason that it can't be opened."""
    try:
        if path.is_dir():
            raise FileProblem(f"{path} is a folder. Name a file in it.")
        file = path.open("rb")
    except FileNotFoundError:
        raise FileProblem(f"There is no file {path}. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        raise FileProblem(f"{path} can't be read: {cause_of(error)}. Check the file.") from None
    with file:
        yield file


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def numbered_lines(stream: BinaryIO, name: str) -> Lines:
    """Yield each line of a file or pipe as soon as it arrives. `name` is for messages."""
    yield from lines_of(decoded(peekable(stream), name))


def peekable(stream: BinaryIO) -> BufferedReader:
    """Return a reader that can look at a file's start, or at what a pipe has sent so far."""
    return BufferedReader(getattr(stream, "raw", stream), _LOOKED_AT)  # type: ignore[arg-type]


def decoded(data: BufferedReader, name: str) -> TextIOWrapper:
    """Return the bytes as text, in the encoding that their start suggests."""
    import chardet  # slow to import

    start = data.peek()
    encoding = chardet.detect(start, max_bytes=_LOOKED_AT, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None and 0 in start[:_HEADER]:
        raise FileProblem(f"{name} is not a text file, or is damaged. Check that it is the one.")
    return TextIOWrapper(data, "utf-8" if encoding in (None, "ascii") else encoding, "replace")


def lines_of(text: TextIO) -> Lines:
    """Yield the lines of a text. One that is over the limit is cut short, but stays over it."""
    read = partial(text.readline, LINE_LIMIT + 1)
    for number, line in enumerate(iter(read, ""), 1):
        yield number, line.removesuffix("\n")
        while len(line) > LINE_LIMIT and not line.endswith("\n"):
            line = read()


def split_comment(line: str) -> tuple[str, str]:
    """Return what a line says, without a spreadsheet's quotes and commas, and its comment."""
    line = tidy(line)
    said = _COMMENT.split(line, maxsplit=1)[0]
    return tidy(said.replace('"', " ")).strip(",; \x1a"), line[len(said) :]


def cause_and_mend(what: object, error: OSError) -> str:
    """Return the end of a message about a failed read or write: why, with what, and the mend."""
    mends = (mend for causes, mend in _MENDS.items() if error.errno in causes)
    return f"{cause_of(error)} ({what}). {next(mends, 'Check the device')}, then try again."
