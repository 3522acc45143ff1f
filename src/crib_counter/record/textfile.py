"""Lines from a file or a pipe, however it was saved, in constant memory."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.text import LINE_LIMIT, tidy

_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
# A spreadsheet's error cell stands where something was lost, so it mustn't pass as a comment.
_COMMENT = re.compile(r"#(?!N/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0)!)")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
# Less than a saved game's header, so that damage further on is reported by its line.
_SNIFFED = 64


@contextmanager
def opened(path: Path) -> Iterator[BufferedIOBase]:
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


def numbered_lines(stream: BufferedIOBase, name: str) -> Iterator[tuple[int, str]]:
    """Each line as soon as it arrives. One over the limit is cut short, but stays over it."""
    number, rest, after_cr, skipping = 0, "", False, False
    for text in _decoded(stream, name):
        if text:
            text, after_cr = text.removeprefix("\n" * after_cr), text.endswith("\r")
        *lines, rest = _LINE_END.split(rest + text)
        if skipping:
            lines, rest, skipping = lines[1:], rest if lines else "", not lines
        if len(rest) > LINE_LIMIT:
            lines, rest, skipping = [*lines, rest], "", True
        for line in lines:
            number += 1
            yield number, _as_windows_1252(line[: LINE_LIMIT + 1])
    if rest:
        yield number + 1, _as_windows_1252(rest)


def split_comment(line: str) -> tuple[str, str]:
    """What a line says, without a spreadsheet's quotes and spare separators; and its comment."""
    line = tidy(line)
    said = _COMMENT.split(line, maxsplit=1)[0]
    return tidy(said.replace('"', " ")).strip(",; \x1a"), line[len(said) :]


def _decoded(stream: BufferedIOBase, name: str) -> Iterator[str]:
    chunk = stream.read1(_CHUNK)
    # A pipe may deliver a byte-order mark in pieces.
    while 0 < len(chunk) < 4 and chunk[0] in b"\x00\xef\xfe\xff" and (more := stream.read1(1)):
        chunk += more
    encoding = _encoding(chunk)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    text = decoder.decode(chunk)
    if _NOT_TEXT.search(text[:_SNIFFED]):
        raise FileProblem(f"{name} is not a text file. Save it as plain text, a line at a time.")
    while chunk:
        yield text
        chunk = stream.read1(_CHUNK)
        text = decoder.decode(chunk, final=not chunk)
    yield text


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 with no mark shows as a zero in nearly every other byte.
    even, odd = start[0:_SNIFFED:2], start[1:_SNIFFED:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and 0 not in low:
            return encoding
    return "utf-8"


def _as_windows_1252(line: str) -> str:
    """A line that isn't UTF-8 is taken to be from Windows."""
    if line.isascii() or not _NOT_UTF8.search(line):
        return line
    return line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
