"""All that the book needs to know of each game, and the cache that saves working it out again.

The cache is only ever a copy of what the records say, so it can be deleted or damaged at no cost.
"""

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import crib_counter
from crib_counter.book.provenance import Origin, Rename
from crib_counter.errors import CribError
from crib_counter.notation.names import folded
from crib_counter.record.folder import RECORD_LIMIT

CACHE = ".summaries"
# For each record, the cache has its summaries without their file and time, or why it is damaged.
Cached = dict[str, list[Any] | str]
# These are the means that are kept, each with its usual value among two good players.
USUAL = {
    "hand_as_dealer": 8.0,
    "hand_as_pone": 8.0,
    "crib": 4.7,
    "pegging_as_dealer": 3.5,
    "pegging_as_pone": 2.1,
}
BEST_KEPT = 3  # hands, for each player


class Side(NamedTuple):
    partners: list[str]
    score: int | None  # None where only the winner was entered
    skunk: int
    game_points: int
    spread: int

    @property
    def name(self) -> str:
        return " & ".join(self.partners)


class BestHand(NamedTuple):
    total: int
    hand: list[str]
    starter: str
    crib: bool
    faces: str


class Figures(NamedTuple):
    """What one player's cards came to in one game."""

    sums: dict[str, tuple[float, int]]  # for each key of USUAL: a total, and how many deals it sums
    luck: tuple[float, int]
    missed: int
    best: list[BestHand]


class Summary(NamedTuple):
    """One game, in plain values that the cache can keep."""

    file: str
    changed: int  # when the file was last written, in nanoseconds
    order: int  # its record's, or 0
    number: int  # of this game, within its record
    games: int  # in its record
    written_date: str | None
    players: list[str]
    target: int
    sides: list[Side]
    winner: int | None  # a side
    figures: list[Figures]  # by seat
    standing: dict[str, Any]  # as `replay --json` gives it
    origin: Origin | None  # if it was imported
    renames: list[Rename]  # oldest first
    slot: int  # its number in its match, counting any games that have been deleted from that

    @property
    def identity(self) -> str:
        """Text that stays the same when the game is renamed, corrected, deleted or added again.

        An imported game may have the order of one that it replaced, so its row's mark is needed.
        """
        if self.origin and self.origin.again:
            return self.origin.again
        record = self.order or Path(self.file).stem
        return f"{record}:{self.slot}:{self.origin.mark if self.origin else ''}"

    def names_of(self, seat: int) -> list[str]:
        """Return a player's name, and then any others that they have had in this game."""
        names = [self.players[seat]]
        for rename in reversed(self.renames):
            if folded(rename.new) == folded(names[-1]):
                names.append(rename.old)
        if self.origin:
            names += self.origin.names[seat : seat + 1]
        return list(dict.fromkeys(names))

    @property
    def date(self) -> datetime:
        if self.written_date:
            return datetime.fromisoformat(self.written_date)
        return datetime.fromtimestamp(self.changed // 10**9)

    @property
    def skunk(self) -> int:
        return max(side.skunk for side in self.sides)

    @property
    def place(self) -> tuple[datetime, int, int, int, str, int]:
        """A key that sorts games oldest first. The file's length puts NAME-10 after NAME-9."""
        when = self.date.replace(tzinfo=None)
        return when, self.order, self.changed, len(self.file), self.file, self.number

    def has(self, names: list[str]) -> bool:
        return set(map(folded, names)) <= set(map(folded, self.players))


class Summaries(NamedTuple):
    games: list[Summary]  # newest first, as `history` numbers them
    damaged: list[str]  # a message for each record that can't be read


def summarized(
    folder: Path,
    paths: Iterable[str],
    summarize: Callable[[Path], list[Summary]],
    most_read: int | None = None,
) -> Summaries:
    """Return the games in these records, calling `summarize` on any that the cache lacks.

    For a glance at a big book, such records are left out once `most_read` of them have been read.
    """
    cached, book, read = _load(folder / CACHE), Summaries([], []), 0
    before, used = set(cached), set()
    try:
        for path in paths:
            key, changed = _identify(path)
            if key not in cached:
                if read == most_read:
                    continue
                read += 1
            rows = cached[key] if key in cached else _rows(path, summarize)
            # A record that was written to while it was being read is read again next time.
            if key and (key in cached or _identify(path)[0] == key):
                cached[key] = rows
                used.add(key)
            if isinstance(rows, str):
                book.damaged.append(rows)
            else:
                book.games.extend(_summary_from(path, changed, row) for row in rows)
        if most_read is None:
            cached = {key: cached[key] for key in used}
    finally:  # so that Ctrl-C doesn't waste a long first read
        if cached.keys() != before:
            _save(folder / CACHE, cached)
    book.games.sort(key=lambda game: game.place, reverse=True)
    return book


def _identify(path: str) -> tuple[str, int]:
    """Return a record's key and time. The key covers every byte, as an edit may keep the time."""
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


def _summary_from(file: str, changed: int, row: list[Any]) -> Summary:
    """Return the summary that a cached row stands for. JSON gives its tuples back as lists."""
    plain = Summary(file, changed, *row)
    figures = [
        Figures(sums, luck, missed, [BestHand(*hand) for hand in best])
        for sums, luck, missed, best in plain.figures
    ]
    return plain._replace(
        sides=[Side(*side) for side in plain.sides],
        figures=figures,
        origin=Origin(*plain.origin) if plain.origin else None,
        renames=[Rename(*rename) for rename in plain.renames],
    )


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _seal(body: bytes) -> bytes:
    """Return a seal that fits only these bytes, and only while no file of crib's own changes."""
    files = []
    for folder, _, names in os.walk(crib_counter.__path__[0]):
        if not folder.endswith("__pycache__"):
            files += [os.stat(os.path.join(folder, name)) for name in names]
    code = sorted((file.st_size, file.st_mtime_ns) for file in files)
    return _digest(f"{crib_counter.__version__} {code}".encode() + body).encode()


def _load(path: Path) -> Cached:
    with suppress(OSError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal == _seal(body):
            return dict(json.loads(body))
    return {}


def _save(path: Path, cached: Cached) -> None:
    """Write the cache, with no lock or sync. Whatever a crash spoils then fails the seal."""
    body = json.dumps(cached, separators=(",", ":")).encode()
    with suppress(OSError):  # a book that can't be written can still be read
        path.write_bytes(_seal(body) + b"\n" + body)
