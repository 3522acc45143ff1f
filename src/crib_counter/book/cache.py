"""Every record's summaries, worked out once. The cache is only ever a copy of what records say."""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import crib_counter
from crib_counter.book.summary import Summary, summary_from
from crib_counter.errors import CribError
from crib_counter.record.folder import RECORD_LIMIT

CACHE = ".summaries"
# For each record, its summaries less their file and its time; or why it can't be read.
Known = dict[str, list[Any] | str]


class Summaries(NamedTuple):
    games: list[Summary]  # newest first, so that a game's place is its number in `history`
    damaged: list[str]


def summarized(
    folder: Path,
    paths: Iterable[str],
    summarize: Callable[[Path], list[Summary]],
    most_read: int | None = None,
) -> Summaries:
    """`most_read` is for a glance at part of a book: further unread records are left out."""
    known, book, read = _load(folder / CACHE), Summaries([], []), 0
    before, used = set(known), set()
    try:
        for path in paths:
            key, changed = _identify(path)
            if key not in known:
                if read == most_read:
                    continue
                read += 1
            rows = known[key] if key in known else _rows(path, summarize)
            # A record that was written to while it was being read is read again next time.
            if key and (key in known or _identify(path)[0] == key):
                known[key] = rows
                used.add(key)
            if isinstance(rows, str):
                book.damaged.append(rows)
            else:
                book.games.extend(summary_from(path, changed, row) for row in rows)
        if most_read is None:
            known = {key: known[key] for key in used}
    finally:  # so that Ctrl-C doesn't waste a long first read
        if known.keys() != before:
            _save(folder / CACHE, known)
    book.games.sort(key=lambda game: game.when, reverse=True)
    return book


def _identify(path: str) -> tuple[str, int]:
    """By its name and every byte, since an edit needn't change a file's size or time."""
    try:
        with open(path, "rb") as file:
            status = os.fstat(file.fileno())
            data = file.read(min(status.st_size, RECORD_LIMIT) + 1)
    except OSError:
        return "", 0
    return _digest(os.fsencode(path) + b"\0" + data), status.st_mtime_ns


def _rows(path: str, summarize: Callable[[Path], list[Summary]]) -> list[Any] | str:
    try:
        return [game[2:] for game in summarize(Path(path))]
    except (CribError, OSError) as error:
        return str(error)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _seal(body: bytes) -> bytes:
    """It fits only these very bytes, and only this version and installation of crib."""
    crib = f"{crib_counter.__version__} {os.stat(__file__).st_mtime_ns} {Summary._fields}"
    return _digest(crib.encode() + body).encode()


def _load(path: Path) -> Known:
    with suppress(OSError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal == _seal(body):
            return dict(json.loads(body))
    return {}


def _save(path: Path, known: Known) -> None:
    """With no lock or sync: whatever a crash or a second crib spoils fails the seal."""
    body = json.dumps(known, separators=(",", ":")).encode()
    with suppress(OSError):  # a book that can't be written can still be read
        path.write_bytes(_seal(body) + b"\n" + body)
