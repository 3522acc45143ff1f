"""What a book remembers of its imports, beyond their records, so that nothing is asked twice.

Each import that has anything to remember writes one file. If that is lost, crib only asks again.
"""

import json
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from crib_counter.book.provenance import Origin, origin_from
from crib_counter.record.file import write_whole
from crib_counter.record.folder import Book, as_not_saved, unused_paths

_FOLDER = "imports"


class ImportAnswers(NamedTuple):
    """Games are given here by their identity, as `Summary.identity` has it."""

    same: list[tuple[str, Origin]]  # a game, and a row that was found or said to be that game
    kept: set[tuple[str, str]]  # a game, and the series of a sheet that isn't to take it out
    players: dict[tuple[str, str, str], bool]  # by file, tab and title: is the column a player's?

    def as_bytes(self) -> bytes:
        same = [(game, origin.fields()) for game, origin in self.same]
        players = [(*column, answer) for column, answer in self.players.items()]
        return json.dumps({"same": same, "kept": sorted(self.kept), "players": players}).encode()


def read_answers(book: Book) -> ImportAnswers:
    """Return all that the book remembers. A file that can't be read is passed over."""
    answers = ImportAnswers([], set(), {})
    for path in sorted(book.folder.glob(f"{_FOLDER}/*.json")):
        with suppress(OSError, ValueError, TypeError, KeyError):
            said = json.loads(path.read_bytes())
            answers.same.extend((game, origin_from(fields)) for game, fields in said["same"])
            answers.kept.update((game, series) for game, series in said["kept"])
            for file, tab, title, answer in said["players"]:
                answers.players[file, tab, title] = answer
    return answers


def new_answers_path(book: Book) -> Path:
    return next(unused_paths(book.folder / _FOLDER, str(time_ns()), ".json"))


def save_answers(path: Path, answers: bytes) -> None:
    with as_not_saved(path):
        path.parent.mkdir(exist_ok=True)
    write_whole(path, answers)
